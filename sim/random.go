package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// The purposes for which generators are derived from a battle's seed. The numbers are hashed, so
// changing one changes every battle.
const (
	forMap byte = iota
	forWorld
	forRenewal
	forObject
	forSeat
	forSystem
)

// deriveRand returns the generator for one purpose, tick and owner.
//
// A few outputs of a space.Rand reveal its state, and clients see many: the whole map, and where
// things spawn and land. Each generator is therefore derived with a one-way hash, so that knowing
// one reveals neither the seed nor any other generator.
func deriveRand(seed uint64, purpose byte, tick space.Tick, owner uint32) space.Rand {
	key := [17]byte{purpose}
	binary.LittleEndian.PutUint64(key[1:], seed)
	binary.LittleEndian.PutUint32(key[9:], uint32(tick))
	binary.LittleEndian.PutUint32(key[13:], owner)
	// The purposes before forObject have no owner. Its bytes are left out of the hash, because
	// including them would change the map that each seed gives.
	length := len(key)
	if purpose < forObject {
		length -= 4
	}
	sum := sha256.Sum256(key[:length])
	return space.Rand(binary.LittleEndian.Uint64(sum[:]))
}

// randomness holds a tick's random generators. Each object, seat and system has its own, because
// with a shared one a hidden event would change the next visible one. Snapshots do not store them:
// they follow from the seed, the tick and their owner.
type randomness struct {
	objects, seats []lazyRand
	system         lazyRand
	// owner says whose generator World.Rand returns.
	owner randOwner
	// round increases at the start and at the end of each step, which invalidates all generators.
	round uint64
	// newKeys holds the keys given to the objects that were spawned in this round.
	newKeys []uint32
}

// A lazyRand is seeded on its first use in a round, because most owners need no random numbers.
type lazyRand struct {
	rand  space.Rand
	round uint64
}

// A randOwner identifies the object, seat or system that a generator belongs to.
type randOwner struct {
	// purpose is forObject, forSeat or forSystem, or zero if there is no owner.
	purpose byte
	// index is the object's slot, the seat's number, or the system's phase and position.
	index uint32
}

func (t randOwner) isObjectOrSeat() bool { return t.purpose == forObject || t.purpose == forSeat }

func newRandomness(slots, seats int) randomness {
	return randomness{
		objects: make([]lazyRand, slots),
		seats:   make([]lazyRand, seats),
		round:   1,
		newKeys: make([]uint32, 0, slots),
	}
}

func (c *randomness) nextRound() {
	c.round++
	c.newKeys = c.newKeys[:0]
}

// Rand returns the random generator of whatever is acting: the current object of the outermost loop
// over a Table, the object that is being spawned, or the seat whose command is being applied.
// Otherwise it returns the generator of the running function that was given to On. In a loop over
// messages, use Dice.
func (w *World) Rand() *space.Rand {
	switch owner := w.random.owner; owner.purpose {
	case forObject:
		return w.seededRand(&w.random.objects[owner.index], forObject, w.objects[owner.index].randKey())
	case forSeat:
		return w.seededRand(&w.random.seats[owner.index], forSeat, owner.index)
	case forSystem:
		return w.seededRand(&w.random.system, forSystem, owner.index)
	}
	return &w.state.rand
}

// Dice returns an object's own random generator, which nothing else in the battle affects. If the
// object is gone, it returns Rand().
func (w *World) Dice(id ID) *space.Rand {
	if o := w.object(id); o != nil {
		return w.seededRand(&w.random.objects[id.Slot()], forObject, o.randKey())
	}
	return w.Rand()
}

func (w *World) seededRand(lazy *lazyRand, purpose byte, owner uint32) *space.Rand {
	if lazy.round != w.random.round {
		*lazy = lazyRand{rand: deriveRand(w.setup.Seed, purpose, w.state.tick, owner), round: w.random.round}
	}
	return &lazy.rand
}

// Due reports true for an object once in each period. The tick differs from object to object, which
// spreads their work over time.
func (w *World) Due(id ID, period space.Ticks) bool {
	o := w.object(id)
	return o != nil && (uint32(w.state.tick)+o.randKey()>>1)%uint32(period) == 0
}

// randKey distinguishes an object's generator without revealing anything about other objects. Only
// the initial objects can use their slot, because a later object's slot depends on every earlier
// spawn and removal.
func (o *object) randKey() uint32 {
	if o.spawnKey != 0 {
		return o.spawnKey
	}
	return uint32(o.id.Slot()) << 1
}

// newRandKey derives a key from when, where and for whom an object is spawned. The key is odd, so
// it never equals one that is made from a slot.
func (w *World) newRandKey(kind rules.Kind, origin *Origin) uint32 {
	var mixer space.Rand
	inputs := [...]int32{
		int32(w.state.tick), int32(kind), int32(origin.Party.Team), int32(origin.Party.Seat),
		int32(origin.At.X), int32(origin.At.Y),
	}
	for _, input := range inputs {
		mixed := mixer.Uint32()
		mixer += space.Rand(mixed)<<32 | space.Rand(uint32(input))
	}
	for {
		// Identical spawns, such as the pellets of one shot, take successive keys.
		if key := mixer.Uint32() | 1; !slices.Contains(w.random.newKeys, key) {
			w.random.newKeys = append(w.random.newKeys, key)
			return key
		}
	}
}
