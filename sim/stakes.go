package sim

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/internal/snapfile"
)

// A seat's stake is what its player has taken out of their account for this battle. It opens with a TransferIn and the
// Bring command that answers it, and ends with exactly one TransferHome: when the seat is settled, when its player
// leaves or forfeits, or when the battle ends.

// A Delivery is the items that a player brings.
type Delivery struct {
	// Key identifies the stake outside the battle.
	Key   string  `json:"key"`
	Items Amounts `json:"items,omitempty"`
}

// stakes holds the seats' stakes and all bags.
type stakes struct {
	Seats []seatStake
	// Bags has the objects' bags that are not empty.
	Bags map[ID][]Stack
	// block is the room for new bags.
	block []Stack

	// These last for one step.
	transfers []Transfer
	settling  []int
	changed   []int

	onBring, onAbandon []func(seat int)
}

// newStakes reserves room for the bags of a busy battle, so that its ticks do not allocate.
func newStakes(seats, slots int) stakes {
	const slotsPerBag = 32
	return stakes{
		Seats:   make([]seatStake, seats),
		Bags:    make(map[ID][]Stack, slots/slotsPerBag),
		changed: make([]int, 0, seats),
	}
}

// A seatStake is all that is private to a seat's holder. Snapshots store it as JSON.
type seatStake struct {
	// Asked is set from the TransferIn until the stake ends.
	Asked bool `json:"asked,omitempty"`
	// Key and Brought are those of the Delivery.
	Key     string  `json:"key,omitempty"`
	Brought []Stack `json:"brought,omitempty"`
	Bag     []Stack `json:"bag,omitempty"`
	Data    []byte  `json:"data,omitempty"`
	// Outcome is set once the seat is settled.
	Outcome string `json:"outcome,omitempty"`
}

func (s *seatStake) isOpen() bool { return s.Key != "" || len(s.Bag) > 0 }

func (s *stakes) beginStep() {
	s.transfers = s.transfers[:0]
	s.changed = s.changed[:0]
}

func (s *stakes) noteChange(seat int) {
	if !slices.Contains(s.changed, seat) {
		s.changed = append(s.changed, seat)
	}
}

// SeatData returns the JSON that the battle's creator gave for a seat's player, or nil. It is there from the first
// tick, and from the call of the OnHolder functions. No client is sent it. The caller must not modify it.
func (w *World) SeatData(seat int) []byte {
	if seat == Nobody {
		return nil
	}
	return w.stakes.Seats[seat].Data
}

// BringsItems reports whether the players of a mode take items into battle.
func (r *Rules) BringsItems(mode string) bool { return r.mode(mode).Bring.Any() }

// BringsItems reports whether the mode's players take items into battle.
func (w *World) BringsItems() bool { return w.mode.Bring.Any() }

// ItemsAtStake reports whether the mode's players can lose what they carry.
func (w *World) ItemsAtStake() bool { return w.mode.Bring.AtStake }

// OnBring registers a function that is called when the items that a player brings have arrived in their seat's bag.
// That is some ticks after the player has, and happens even if they bring none. Call it in Install.
func (w *World) OnBring(do func(seat int)) { w.stakes.onBring = append(w.stakes.onBring, do) }

// OnAbandon registers a function that is called when a player leaves or forfeits with items at stake. What it leaves in
// the seat's bag is destroyed. Call it in Install.
func (w *World) OnAbandon(do func(seat int)) { w.stakes.onAbandon = append(w.stakes.onAbandon, do) }

// askForItems opens a stake for each player who has just connected. An entrant who never comes risks nothing.
func (w *World) askForItems() {
	if !w.BringsItems() || w.state.finished {
		return
	}
	for seat := range w.seats {
		stake := &w.stakes.Seats[seat]
		if stake.Asked || !w.seats[seat].occupied || !w.isPlaying(seat) {
			continue
		}
		stake.Asked = true
		wanted := Payment{Items: w.mode.Bring.Limits(&w.rules.parsed.Economy)}
		w.stakes.transfers = append(w.stakes.transfers,
			Transfer{Kind: TransferIn, Seat: seat, Holder: w.seats[seat].holder, Payment: wanted})
	}
}

// deliver applies a Bring command. Items that come too late for their player go straight home.
func (w *World) deliver(c *Command) {
	delivery := c.Delivery
	stake := &w.stakes.Seats[c.Seat]
	if w.seats[c.Seat].holder != c.Holder || !w.isPlaying(c.Seat) || !stake.Asked || stake.Key != "" {
		w.stakes.transfers = append(w.stakes.transfers, Transfer{
			Kind: TransferHome, Seat: c.Seat, Holder: c.Holder,
			Stake: delivery.Key, Brought: delivery.Items, Payment: Payment{Items: delivery.Items},
		})
		return
	}
	stake.Key = delivery.Key
	for _, item := range slices.Sorted(maps.Keys(delivery.Items)) {
		count := int32(min(delivery.Items[item], MaxStack))
		stake.Brought = append(stake.Brought, Stack{Item: item, Count: count})
		w.SeatBag(c.Seat).put(item, count)
	}
	w.stakes.noteChange(c.Seat)
	for _, do := range w.stakes.onBring {
		do(c.Seat)
	}
}

func (w *World) homecoming(seat int) Transfer {
	stake := &w.stakes.Seats[seat]
	return Transfer{
		Kind: TransferHome, Seat: seat, Holder: w.seats[seat].holder,
		Stake: stake.Key, Brought: amountsOf(stake.Brought), Payment: Payment{Items: amountsOf(stake.Bag)},
	}
}

// closeStake empties a seat's bag, and returns the transfer that takes its items home.
func (w *World) closeStake(seat int) Transfer {
	home := w.homecoming(seat)
	w.SeatBag(seat).Clear()
	stake := &w.stakes.Seats[seat]
	*stake = seatStake{Data: stake.Data, Outcome: stake.Outcome}
	return home
}

// endStake closes a seat's stake. A bot has no account, so what it carried goes nowhere.
func (w *World) endStake(seat int, keeps bool) {
	isOwed := w.stakes.Seats[seat].isOpen() && w.isPlaying(seat)
	home := w.closeStake(seat)
	if !keeps {
		home.Items = nil
	}
	if isOwed {
		w.stakes.transfers = append(w.stakes.transfers, home)
	}
}

// abandonStake runs just before a seat's holder changes or forfeits.
func (w *World) abandonStake(seat int) {
	w.finishSettling()
	if w.ItemsAtStake() && len(w.stakes.Seats[seat].Bag) > 0 {
		for _, do := range w.stakes.onAbandon {
			do(seat)
		}
	}
	w.endStake(seat, !w.ItemsAtStake())
}

// finishStakes is the last thing that a step does.
func (w *World) finishStakes() {
	w.finishSettling()
	if !w.state.finished {
		return
	}
	keeps := !w.ItemsAtStake() || w.mode.Bring.AtEnd == ruleset.KeptAtEnd
	for seat := range w.seats {
		w.endStake(seat, keeps)
	}
}

// OpenStakes returns the transfers that would send every player home with what they carry. They are what a battle owes
// if it is stopped or fails now. It changes nothing.
func (w *World) OpenStakes() (transfers []Transfer) {
	for seat := range w.seats {
		if w.stakes.Seats[seat].isOpen() && w.isPlaying(seat) {
			transfers = append(transfers, w.homecoming(seat))
		}
	}
	return transfers
}

// recallStakes applies a Recall command.
func (w *World) recallStakes() {
	for seat := range w.seats {
		w.closeStake(seat)
	}
}

// Carried returns a seat's bag as its player is told of it, but for the battle's id.
func (w *World) Carried(seat int) protocol.Carried {
	economy := &w.rules.parsed.Economy
	carried := protocol.Carried{AtStake: w.ItemsAtStake(), Items: []protocol.CarriedItem{}}
	bag := w.SeatBag(seat)
	for number := range economy.Items {
		item := &economy.Items[number]
		if count := bag.Count(item.Name); count > 0 {
			carried.Items = append(carried.Items,
				protocol.CarriedItem{Name: item.Name, Title: item.Title, Number: number, Count: count})
		}
	}
	return carried
}

// storedStakes is the snapshot's section "stakes". A battle without any has no such section.
type storedStakes struct {
	Seats map[int]seatStake `json:"seats,omitempty"`
	Bags  map[ID][]Stack    `json:"bags,omitempty"`
}

func (s *stakes) save(out *snapfile.Writer) {
	var stored storedStakes
	for seat := range s.Seats {
		stake := &s.Seats[seat]
		if !stake.Asked && !stake.isOpen() && stake.Data == nil && stake.Outcome == "" {
			continue
		}
		if stored.Seats == nil {
			stored.Seats = map[int]seatStake{}
		}
		stored.Seats[seat] = *stake
	}
	if len(stored.Seats) > 0 || len(s.Bags) > 0 {
		stored.Bags = s.Bags
		text, _ := json.Marshal(stored) // Integers, strings and maps of them always encode.
		out.Bytes("stakes", text)
	}
}

func (l *loader) loadStakes() {
	section, found := l.sections["stakes"]
	var stored storedStakes
	if !found || !l.expect(json.Unmarshal(section.Bytes, &stored) == nil) {
		return
	}
	w := l.world
	for _, seat := range slices.Sorted(maps.Keys(stored.Seats)) {
		if l.expect(seat >= 0 && seat < len(w.seats) && isValidBag(stored.Seats[seat].Bag)) {
			w.stakes.Seats[seat] = stored.Seats[seat]
		}
	}
	for _, id := range slices.Sorted(maps.Keys(stored.Bags)) {
		if l.expect(isValidBag(stored.Bags[id])) {
			w.stakes.Bags[id] = stored.Bags[id]
		}
	}
}

func isValidBag(stacks []Stack) bool {
	for i, stack := range stacks {
		if stack.Count <= 0 || stack.Count > MaxStack || i > 0 && stacks[i-1].Item >= stack.Item {
			return false
		}
	}
	return true
}
