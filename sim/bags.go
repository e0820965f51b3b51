package sim

import (
	"cmp"
	"slices"
)

// MaxStack is the most of one item that a [Bag] holds.
const MaxStack = 1_000_000_000

// A Stack is a number of one item.
type Stack struct {
	// Item names a counted item of the game's economy.
	Item  string `json:"item"`
	Count int32  `json:"count"`
}

// A Bag holds any of the economy's counted items, and costs memory and storage only for the sorts that are in it. It is
// saved with the battle. No client is sent a bag, except that a player is told what their own seat's holds.
//
// A Bag is a handle, so ask for it whenever you need it. The zero Bag is empty, and takes nothing.
type Bag struct {
	world *World
	// object is 0 for the bag of a seat.
	object ID
	seat   int
}

// SeatBag returns what a seat carries. The items that its player brings arrive in it, and what is in it when the seat
// is settled goes to their account. It outlives the seat's units. For Nobody it returns the zero Bag.
func (w *World) SeatBag(seat int) Bag {
	if seat == Nobody {
		return Bag{}
	}
	return Bag{world: w, seat: seat}
}

// BagOf returns what an object holds, such as a crate. The items vanish with the object.
func (w *World) BagOf(id ID) Bag {
	if w.object(id) == nil {
		return Bag{}
	}
	return Bag{world: w, object: id}
}

// Stacks lists the bag's items by name. The list is valid until the bag changes, and the caller must not modify it.
func (b Bag) Stacks() []Stack {
	switch {
	case b.world == nil:
		return nil
	case b.object != 0:
		return b.world.stakes.Bags[b.object]
	}
	return b.world.stakes.Seats[b.seat].Bag
}

func (b Bag) store(stacks []Stack) {
	all := &b.world.stakes
	switch {
	case b.object == 0:
		all.Seats[b.seat].Bag = stacks
		all.noteChange(b.seat)
	case len(stacks) == 0:
		delete(all.Bags, b.object)
	default:
		all.Bags[b.object] = stacks
	}
}

func findStack(stacks []Stack, item string) (index int, found bool) {
	return slices.BinarySearchFunc(stacks, item, func(s Stack, item string) int { return cmp.Compare(s.Item, item) })
}

// Count returns how many of an item the bag holds.
func (b Bag) Count(item string) int32 {
	stacks := b.Stacks()
	if i, found := findStack(stacks, item); found {
		return stacks[i].Count
	}
	return 0
}

// Add creates items, such as loot, and returns how many it added. That is fewer than count at MaxStack, and none if the
// economy has no such counted item.
func (b Bag) Add(item string, count int32) (added int32) {
	if b.world == nil || !b.world.rules.isCounted(item) {
		return 0
	}
	return b.put(item, count)
}

// put also takes an item that the rules have dropped since it entered the battle.
func (b Bag) put(item string, count int32) (added int32) {
	added = min(count, MaxStack-b.Count(item))
	if added <= 0 || b.world == nil || b.object != 0 && b.world.object(b.object) == nil {
		return 0
	}
	stacks := b.Stacks()
	i, found := findStack(stacks, item)
	if stacks == nil {
		stacks = b.world.stakes.newStacks()
	}
	if !found {
		stacks = slices.Insert(stacks, i, Stack{Item: item})
	}
	stacks[i].Count += added
	b.store(stacks)
	return added
}

// newStacks returns an empty list for a bag. Lists are cut from a shared block, so that a tick which drops or collects
// loot seldom allocates.
func (s *stakes) newStacks() []Stack {
	const perBag, perBlock = 2, 512
	if len(s.block) < perBag {
		s.block = make([]Stack, perBlock)
	}
	stacks := s.block[:0:perBag]
	s.block = s.block[perBag:]
	return stacks
}

// Take uses up count of an item. If the bag has fewer, it takes none and returns false.
func (b Bag) Take(item string, count int32) bool {
	stacks := b.Stacks()
	i, found := findStack(stacks, item)
	if !found || count < 0 || stacks[i].Count < count {
		return false
	}
	stacks[i].Count -= count
	if stacks[i].Count == 0 {
		stacks = slices.Delete(stacks, i, i+1)
	}
	b.store(stacks)
	return true
}

// Move passes up to count of an item to another bag, and returns how many it moved. It never makes or loses one.
func (b Bag) Move(to Bag, item string, count int32) (moved int32) {
	moved = to.put(item, min(count, b.Count(item)))
	b.Take(item, moved)
	return moved
}

// MoveAll passes to another bag all that fits in it.
func (b Bag) MoveAll(to Bag) {
	// Going backwards, the removal of a stack moves none that is still to come.
	for _, stack := range slices.Backward(b.Stacks()) {
		b.Move(to, stack.Item, stack.Count)
	}
}

// Clear destroys all that the bag holds.
func (b Bag) Clear() {
	if len(b.Stacks()) > 0 {
		b.store(nil)
	}
}

// Amounts returns a copy of what the bag holds, or nil if it is empty.
func (b Bag) Amounts() Amounts { return amountsOf(b.Stacks()) }

func amountsOf(stacks []Stack) Amounts {
	if len(stacks) == 0 {
		return nil
	}
	amounts := Amounts{}
	for _, stack := range stacks {
		amounts[stack.Item] = int64(stack.Count)
	}
	return amounts
}

// ChangedBags lists the seats whose bags changed in the last Step. It is valid until the next.
func (w *World) ChangedBags() []int { return w.stakes.changed }

// ItemName returns the item that a player's command means by a number, which is its place among the economy's items.
// It returns "" if there is no such item.
func (w *World) ItemName(number int32) string {
	if items := w.rules.parsed.Economy.Items; number >= 0 && int(number) < len(items) {
		return items[number].Name
	}
	return ""
}

func (r *Rules) isCounted(name string) bool {
	item := r.parsed.Economy.Item(name)
	return item != nil && item.Counted()
}
