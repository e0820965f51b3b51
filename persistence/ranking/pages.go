package ranking

import (
	"context"
	"encoding/binary"
	"sync"

	"github.com/fogline/fogline/internal/binread"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// encode returns a node as a page. Numbers are varints, and each text and list follows its length.
//
//	page   = items, branches
//	item   = key, value
//	branch = low, count, seq, oldest, changes
//	change = item, delta
func (n *node) encode() []byte {
	page := binary.AppendUvarint(nil, uint64(len(n.items)))
	for _, i := range n.items {
		page = appendText(appendText(page, i.key), i.value)
	}
	page = binary.AppendUvarint(page, uint64(len(n.branches)))
	for _, b := range n.branches {
		page = appendText(page, b.low)
		for _, number := range []uint64{uint64(b.count), b.seq, b.oldest, uint64(len(b.pending))} {
			page = binary.AppendUvarint(page, number)
		}
		for _, c := range b.pending {
			page = appendText(appendText(page, c.key), c.value)
			page = binary.AppendVarint(page, int64(c.delta))
		}
	}
	return page
}

func appendText(page []byte, text string) []byte {
	return append(binary.AppendUvarint(page, uint64(len(text))), text...)
}

// decodeNode reads what encode wrote. No bytes at all are an empty leaf.
func decodeNode(page []byte) (*node, error) {
	if len(page) == 0 {
		return &node{}, nil
	}
	in := binread.New(page)
	readItem := func() item { return item{key: string(in.Bytes()), value: string(in.Bytes())} }
	n := &node{items: make([]item, in.Count())}
	for i := range n.items {
		n.items[i] = readItem()
	}
	for range in.Count() {
		b := &branch{low: string(in.Bytes()), count: int(in.Uint32()), seq: in.Uint64(), oldest: in.Uint64()}
		b.pending = make([]change, in.Count())
		for i := range b.pending {
			b.pending[i] = change{item: readItem(), delta: int(in.Int32())}
		}
		n.branches = append(n.branches, b)
	}
	if in.Failed() || in.Len() > 0 {
		return nil, fencedlog.ErrDamaged
	}
	return n, nil
}

// storedPages keeps a table's pages as the records of one log.
type storedPages struct {
	log   *fencedlog.Log
	cache *pageCache
}

func (p storedPages) read(ctx context.Context, seq uint64) ([]byte, error) {
	if page := p.cache.get(seq); page != nil {
		return page, nil
	}
	record, err := p.log.From(ctx, seq)
	if err != nil {
		return nil, err
	}
	if record == nil || record.Seq != seq {
		return nil, errOutdated
	}
	p.cache.put(seq, record.Body)
	return record.Body, nil
}

// write needs no fence, because a page counts only once a stored root refers to it.
func (p storedPages) write(ctx context.Context, page []byte) (uint64, error) {
	return p.log.AppendUnfenced(ctx, fencedlog.Record{Kind: fencedlog.Entry, Body: page}, "")
}

// cachedPages is the size of each of a pageCache's two generations.
const cachedPages = 128

// A pageCache holds the pages that a process has read lately, of all tables, by Seq.
type pageCache struct {
	mutex        sync.Mutex
	recent, aged map[uint64][]byte
}

func (c *pageCache) get(seq uint64) []byte {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if page := c.aged[seq]; page != nil {
		c.addRecent(seq, page)
	}
	return c.recent[seq]
}

func (c *pageCache) put(seq uint64, page []byte) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.addRecent(seq, page)
}

func (c *pageCache) addRecent(seq uint64, page []byte) {
	if c.recent == nil || len(c.recent) >= cachedPages {
		c.aged = c.recent
		c.recent = map[uint64][]byte{}
	}
	c.recent[seq] = page
}
