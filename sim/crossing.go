package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/sim/rules"
)

// A seat crosses from one zone to another by three commands, each in the log of the zone that applies it:
//
//  1. Depart, in the old zone, takes its objects off the map and keeps them as an outbound Crossing.
//  2. Arrive, in the new zone, has a copy of that Crossing, so that this log replays without the other.
//  3. Release, in the old zone, forgets the Crossing.
//
// Crossings are numbered for each seat, and a zone ignores one that it has had. So a repeated Arrive is harmless, and
// because no zone rejects an Arrive, a departure never has to be undone.

// A Crossing is a seat on its way between two zones. A Depart needs To, Battle and Gate, and a Release only Number.
type Crossing struct {
	// Number rises with each crossing of the seat, in whichever zone.
	Number uint64 `json:"number,omitempty"`
	Holder uint64 `json:"holder,string,omitempty"`
	From   string `json:"from,omitempty"`
	To     string `json:"to,omitempty"`
	// Battle is the id of the battle that has agreed to take the seat. The world only keeps it.
	Battle string `json:"battle,omitempty"`
	// Gate is the gate's position among those that lead from From to To, counted from 1. It is 0 for an operator's
	// order, after which the units appear where the team's units spawn.
	Gate int `json:"gate,omitempty"`
	// Parcel holds the seat's objects and cargo. Without one, the seat arrives as a newcomer's.
	Parcel []byte `json:"parcel,omitempty"`
}

// Reversed returns the Crossing that puts the seat back in front of the gate by which it left.
func (c Crossing) Reversed() Crossing {
	c.From, c.To = c.To, c.From
	return c
}

// Cargo is what goes home to a player's account if their Crossing never arrives. The fields are those of a Transfer.
type Cargo struct {
	Holder  uint64  `json:"holder,string"`
	Items   Amounts `json:"items,omitempty"`
	Stake   string  `json:"stake,omitempty"`
	Brought Amounts `json:"brought,omitempty"`
}

// Cargo returns nil if nothing is owed. It runs no game code, so it works for a zone that has failed.
func (c Crossing) Cargo() *Cargo {
	var header parcelHeader
	sections, err := snapfile.Read(c.Parcel)
	if err != nil || json.Unmarshal(sections["seat"].Bytes, &header) != nil || !header.Stake.isOpen() {
		return nil
	}
	stake := &header.Stake
	return &Cargo{Holder: c.Holder, Items: amountsOf(stake.Bag), Stake: stake.Key, Brought: amountsOf(stake.Brought)}
}

// Homecoming returns the transfer that sends a seat's cargo home.
func (c *Cargo) Homecoming(seat int) Transfer {
	return Transfer{
		Kind: TransferHome, Seat: seat, Holder: c.Holder,
		Stake: c.Stake, Brought: c.Brought, Payment: Payment{Items: c.Items},
	}
}

// ErrNoRoom means that a battle has too few free slots for the objects of a Crossing.
var ErrNoRoom = errors.New("the zone has no room for more objects")

// Through returns the Crossing that a Depart needs to send a seat through one of the Gates.
func (w *World) Through(gate int) Crossing {
	to := w.travel.gates[gate].To
	return Crossing{To: to, Gate: slices.Index(w.travel.zone.GatesTo(to), gate) + 1}
}

// Preview returns the Crossing that a Depart would make now, and changes nothing.
func (w *World) Preview(seat int, route Crossing) Crossing {
	return Crossing{
		Number: w.travel.Seats[seat].Crossings + 1,
		Holder: w.seats[seat].holder,
		From:   w.travel.Name,
		To:     route.To,
		Battle: route.Battle,
		Gate:   route.Gate,
		Parcel: w.pack(seat, w.travellers(seat)),
	}
}

// CheckArrival returns why a seat could not arrive whole at the moment, or nil if it could.
func (w *World) CheckArrival(seat int, c *Crossing) error {
	if seat < 0 || seat >= len(w.seats) || w.travel.Name == "" {
		return fmt.Errorf("the battle has no seat %d for another zone's player", seat)
	}
	p, err := w.openParcel(c.Parcel)
	if err != nil {
		return err
	}
	if p.missingKind != "" {
		return fmt.Errorf("the zone's rules have no kind %.70q", p.missingKind)
	}
	if !w.hasRoomFor(p) {
		return ErrNoRoom
	}
	return nil
}

// HasArrived reports whether the zone has applied a seat's crossing with a number, or a later one.
func (w *World) HasArrived(seat int, number uint64) bool {
	return w.travel.Seats[seat].HasArrived(number)
}

func (w *World) applyCrossing(c *Command) {
	known := w.travel.Seats[c.Seat]
	switch {
	case c.Crossing == nil || w.travel.Name == "":
	case c.Op == Depart && c.Crossing.To != "" && w.Held(c.Seat) && !w.Elsewhere(c.Seat):
		w.depart(c.Seat, *c.Crossing)
	case c.Op == Arrive && !w.HasArrived(c.Seat, c.Crossing.Number):
		w.arrive(c.Seat, c.Crossing)
	case c.Op == Release && known.Outbound != nil && known.Outbound.Number == c.Crossing.Number:
		known.Outbound = nil
		w.travel.Seats[c.Seat] = known
	}
}

// travellers lists the objects that go with a seat, starting with its own.
func (w *World) travellers(seat int) []ID {
	own := w.seatObject(seat)
	if own == 0 {
		return nil
	}
	ids := []ID{own}
	for _, list := range w.travel.onDepart {
		for _, id := range list(seat) {
			exists := w.Alive(id) || w.Withdrawn(id)
			if exists && int(w.objects[id.Slot()].party.Seat) == seat && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// seatObject returns the object that stands for a seat, which may be withdrawn, or 0. If the rules have given the mode
// another kind for seats since, it is the seat's oldest object.
func (w *World) seatObject(seat int) ID {
	var oldest *object
	for slot := range w.slotsUsed {
		o := &w.objects[slot]
		exists := o.live && !o.removing || o.withdrawn
		switch {
		case !exists || int(o.party.Seat) != seat:
		case o.kind == w.mode.Seat:
			return o.id
		case oldest == nil || o.rank() < oldest.rank():
			oldest = o
		}
	}
	if oldest == nil {
		return 0
	}
	return oldest.id
}

// depart removes a seat's units. Its own object is only withdrawn, so that it still refers to what stays behind, such
// as its structures, if the seat comes back.
func (w *World) depart(seat int, route Crossing) {
	crossing := w.Preview(seat, route)
	w.travel.Seats[seat] = Whereabouts{Crossings: crossing.Number, GoneTo: route.To, Outbound: &crossing}
	w.takeOffMap(seat)
	w.SeatBag(seat).Clear()
	w.stakes.Seats[seat] = seatStake{}
}

func (w *World) takeOffMap(seat int) {
	for i, id := range w.travellers(seat) {
		if i == 0 {
			w.Withdraw(id)
		} else {
			w.Remove(id)
		}
	}
	w.flushRemovals()
}

// arrive does nothing while the battle has no room for the parcel. The old zone keeps sending it until it has arrived.
func (w *World) arrive(seat int, c *Crossing) {
	p, err := w.openParcel(c.Parcel)
	if err != nil {
		p = &parcel{} // The player starts afresh, which is better than never arriving.
	}
	if !w.hasRoomFor(p) {
		return
	}
	s := &w.seats[seat]
	w.setHolder(seat, c.Holder)
	if len(p.objects) == 0 || w.seatObject(seat) == 0 {
		w.respawnSeat(seat)
	}
	w.travel.Seats[seat] = Whereabouts{Crossings: c.Number}
	if !s.occupied {
		s.leftAt = w.state.tick
	}
	if len(p.objects) > 0 {
		w.takeOffMap(seat)
		w.unpack(seat, p, w.gateFrom(c))
	}
}

// gateFrom returns the gate at which a crossing ends, or nil if there is none.
func (w *World) gateFrom(c *Crossing) *rules.Gate {
	if w.travel.zone == nil || c.Gate < 1 {
		return nil
	}
	gates := w.travel.zone.GatesTo(c.From)
	if len(gates) == 0 {
		return nil
	}
	return &w.travel.gates[gates[min(c.Gate, len(gates))-1]]
}
