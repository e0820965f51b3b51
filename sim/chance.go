package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// The uses of a battle's seed.
const (
	forMap byte = iota
	forDice
	forRenewal
	forObject
	forSeat
	forSystem
)

// stream returns one of the random sources that a seed stands for. A few
// outputs of a space.Rand give its state away, and clients see many: all of the
// map's, and some of the dice's in where things spawn and land. So the map, and each
// owner of dice in each tick, has a source of its own, and a one-way hash keeps any
// of them from telling of the seed or of another.
func stream(seed uint64, use byte, tick space.Tick, owner uint32) space.Rand {
	key := [17]byte{use}
	binary.LittleEndian.PutUint64(key[1:], seed)
	binary.LittleEndian.PutUint32(key[9:], uint32(tick))
	binary.LittleEndian.PutUint32(key[13:], owner)
	// The first uses have no owner, and leaving it out keeps the map that a seed is known to give.
	length := len(key)
	if use < forObject {
		length -= 4
	}
	sum := sha256.Sum256(key[:length])
	return space.Rand(binary.LittleEndian.Uint64(sum[:]))
}

// chance holds the dice of a tick. Nothing shares them, because a draw in the fog would then change the next
// draw in sight. None of it is state: dice follow from the seed, the tick and their owner.
type chance struct {
	objects, seats []dice
	system         dice
	// turn says whose dice Rand returns.
	turn turn
	// round rises as a step begins and as it ends, which makes all dice stale.
	round uint64
	// newborn has the keys that were given out in this round.
	newborn []uint32
}

// dice are made on their first use in a round, since most owners draw nothing.
type dice struct {
	rand  space.Rand
	round uint64
}

// A turn names the owner of some dice. Its use is forObject, forSeat or forSystem, or else zero for nobody.
type turn struct {
	use   byte
	owner uint32
}

// personal reports whether the turn is an object's or a seat's.
func (t turn) personal() bool { return t.use == forObject || t.use == forSeat }

func newChance(slots, seats int) chance {
	return chance{objects: make([]dice, slots), seats: make([]dice, seats), round: 1, newborn: make([]uint32, 0, slots)}
}

func (c *chance) nextRound() {
	c.round++
	c.newborn = c.newborn[:0]
}

// Rand returns the dice of whoever has the turn: the object that the outermost loop over a table has come to, the
// object that is being spawned, or the seat whose command is being obeyed. Elsewhere they are the dice of the
// function that was given to On. In a loop over messages, use Dice.
func (w *World) Rand() *space.Rand {
	switch t := w.chance.turn; t.use {
	case forObject:
		return w.roll(&w.chance.objects[t.owner], forObject, w.objects[t.owner].diceKey())
	case forSeat:
		return w.roll(&w.chance.seats[t.owner], forSeat, t.owner)
	case forSystem:
		return w.roll(&w.chance.system, forSystem, t.owner)
	}
	return &w.clock.rand
}

// Dice returns an object's own dice, on which nothing else that happens has any bearing. For one that is gone it is Rand.
func (w *World) Dice(id ID) *space.Rand {
	if o := w.object(id); o != nil {
		return w.roll(&w.chance.objects[id.Slot()], forObject, o.diceKey())
	}
	return w.Rand()
}

func (w *World) roll(d *dice, use byte, owner uint32) *space.Rand {
	if d.round != w.chance.round {
		*d = dice{rand: stream(w.setup.Seed, use, w.clock.tick, owner), round: w.chance.round}
	}
	return &d.rand
}

// Due is true for an object once in a period, at a tick that differs from object to object, to spread out their work.
func (w *World) Due(id ID, period space.Ticks) bool {
	o := w.object(id)
	return o != nil && (uint32(w.clock.tick)+o.diceKey()>>1)%uint32(period) == 0
}

// diceKey tells an object from the others without telling of them. The slot will do only for
// what was there from the start: a later one's depends on every birth and death before it.
func (o *object) diceKey() uint32 {
	if o.key != 0 {
		return o.key
	}
	return uint32(o.id.Slot()) << 1
}

// newKey makes a key from the circumstances of an object's birth. It is odd, and so unlike any slot's.
func (w *World) newKey(kind rules.Kind, origin *Origin) uint32 {
	var mixer space.Rand
	facts := [...]int32{
		int32(w.clock.tick), int32(kind), int32(origin.Party.Team), int32(origin.Party.Seat),
		int32(origin.At.X), int32(origin.At.Y),
	}
	for _, fact := range facts {
		stirred := mixer.Uint32()
		mixer += space.Rand(stirred)<<32 | space.Rand(uint32(fact))
	}
	for {
		// Twins, such as the pellets of one shot, take the keys that follow.
		if key := mixer.Uint32() | 1; !slices.Contains(w.chance.newborn, key) {
			w.chance.newborn = append(w.chance.newborn, key)
			return key
		}
	}
}
