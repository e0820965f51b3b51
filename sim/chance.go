package sim

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/fogline/fogline/space"
)

// The uses of a battle's seed.
const (
	forMap byte = iota
	forDice
	forRenewal
)

// stream returns one of the random sources that a seed stands for. A few
// outputs of a space.Rand give its state away, and clients see many: all of the
// map's, and some of the dice's in where things spawn and land. So the map and
// each tick have a source of their own, and a one-way hash keeps any of them
// from telling of the seed or of another.
func stream(seed uint64, use byte, tick space.Tick) space.Rand {
	key := [13]byte{use}
	binary.LittleEndian.PutUint64(key[1:], seed)
	binary.LittleEndian.PutUint32(key[9:], uint32(tick))
	sum := sha256.Sum256(key[:])
	return space.Rand(binary.LittleEndian.Uint64(sum[:]))
}
