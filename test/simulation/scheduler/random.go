package scheduler

import (
	"encoding/base32"
	"encoding/binary"

	"github.com/google/uuid"
)

// Uint64 implements platform.Runtime.
func (p *Process) Uint64() uint64 { return p.scheduler.Rand.Uint64() }

// Text implements platform.Runtime.
func (p *Process) Text() string {
	random := p.uuid(p.Uint64(), 4)
	return base32.StdEncoding.EncodeToString(random[:])[:26]
}

// NewID implements platform.Runtime.
func (p *Process) NewID() string { return p.uuid(p.Uint64(), 4).String() }

// NewTimeID implements platform.Runtime. As in production, one process's ids ascend.
func (p *Process) NewTimeID() string {
	p.lastTimeID = max(p.lastTimeID+1, uint64(p.Now().UnixMilli())<<12)
	millis := p.lastTimeID >> 12
	counter := p.lastTimeID & 0xfff
	return p.uuid(millis<<16|counter, 7).String()
}

// uuid returns an id with the given first half, and a random second half.
func (p *Process) uuid(high uint64, version byte) (id uuid.UUID) {
	binary.BigEndian.PutUint64(id[:], high)
	binary.BigEndian.PutUint64(id[8:], p.Uint64())
	id[6] = id[6]&0x0f | version<<4
	id[8] = id[8]&0x3f | 0x80
	return id
}
