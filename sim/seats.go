package sim

import (
	"cmp"
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Command is something that a player or an operator does. Commands are the battle's only input.
type Command struct {
	Seat int
	Op   Op
	// Generation numbers the connections that have held the seat.
	Generation uint32
	Input      protocol.Input
	// Vehicle, if set, is what a player asks for in the Sit of a new generation.
	Vehicle string
	// Holder, unless zero, tells the player who Sits from every other.
	Holder uint64
	// Kit, unless empty, names the kinds that the player who Sits brings. It may come with a later Sit of the same generation.
	Kit []string
	// Gift is what Give adds.
	Gift *Gift
}

// Op is the sort of a Command.
type Op uint8

const (
	// Act is input. It counts if it is of the seat's generation and its Seq is new.
	Act Op = iota
	// Sit gives the seat to a connection, if its generation is higher than the
	// last, or back to the last, whose input then counts on from where it was.
	Sit
	// Stand leaves the seat to the mode's rules for absence, unless a later generation has it.
	Stand
	// Give adds an object, unless CheckGift refuses it or the battle is full.
	Give
	// Quit takes a seat from its absent holder.
	Quit
	// Forfeit takes a seat's player out of the battle for good. The seat is then as if they were absent.
	Forfeit
	// Concede gives up for the seat's whole team. The last team left wins.
	Concede
	// Reserve gives a seat that nobody holds to a Holder who has yet to Sit, and who counts as absent until then.
	Reserve
)

// Keys is a set of the game's keys.
type Keys uint32

// Controls is what a player holds down and points at.
type Controls struct {
	Keys Keys
	// Aim is on the map. It means nothing unless Aiming.
	Aim    space.Vec
	Aiming bool
}

type seat struct {
	holder     uint64
	occupied   bool
	generation uint32
	ack        uint32
	heardAt    space.Tick
	// leftAt is when its last player dropped or left.
	leftAt    space.Tick
	forfeited bool
	held      Controls
	// tapped holds every key that went down since the last tick, so that no click is lost. One that only stayed
	// down is left out: it would count after its release, and fire the weapon that the player has changed to since.
	tapped Keys
}

func (s *seat) Fields(f *Fields) {
	f.Add("holder", &s.holder)
	f.Add("occupied", &s.occupied)
	f.Add("generation", &s.generation)
	f.Add("ack", &s.ack)
	f.Add("heard_at", &s.heardAt)
	f.Add("left_at", &s.leftAt)
	f.Add("forfeited", &s.forfeited)
	f.Add("held", &s.held)
	f.Add("tapped", &s.tapped)
}

// Controls returns what the player in a seat does this tick, or false if it has none.
func (w *World) Controls(seat int) (Controls, bool) {
	if seat < 0 || !w.seats[seat].occupied {
		return Controls{}, false
	}
	controls := w.seats[seat].held
	controls.Keys |= w.seats[seat].tapped
	return controls, true
}

// Seat returns a seat's latest generation, the Seq of its last input, and whether a player has it.
func (w *World) Seat(seat int) (generation, ack uint32, occupied bool) {
	s := &w.seats[seat]
	return s.generation, s.ack, s.occupied
}

// Key returns a key that some component declares. Call it in Install.
func (w *World) Key(name string) Keys {
	key := w.rules.wire.schema.Key(name)
	if key == 0 {
		w.fail(fmt.Errorf("no component declares the key %s", name))
	}
	return Keys(key)
}

// OnCommand registers what to do on a declared command, whose arguments have
// been checked against their ranges. Those of its list come last. Call it in Install.
func (w *World) OnCommand(name string, do func(seat int, args []int32)) {
	i := w.rules.wire.schema.Command(name)
	if i < 0 {
		w.fail(fmt.Errorf("no component declares the command %s", name))
		return
	}
	w.onCommand[i] = append(w.onCommand[i], do)
}

func (w *World) takeCommands(commands []Command) {
	patience := w.Ticks(protocol.ReleaseInputMillis)
	for i := range w.seats {
		s := &w.seats[i]
		s.tapped = 0
		if w.clock.tick > s.heardAt.After(patience) {
			s.held.Keys = 0
		}
	}
	for i := range commands {
		if c := &commands[i]; c.Op == Give && c.Gift != nil {
			w.give(c.Gift)
		} else if c.Seat >= 0 && c.Seat < len(w.seats) {
			w.chance.turn = turn{use: forSeat, owner: uint32(c.Seat)}
			w.take(c, &w.seats[c.Seat])
			w.chance.turn = turn{}
		}
	}
	w.endIfConceded()
	for i := range w.seats {
		w.frame.Acks = append(w.frame.Acks, w.seats[i].ack)
	}
}

func (w *World) take(c *Command, s *seat) {
	if c.Op != Act {
		w.prepareHandover()
	}
	current := c.Generation == s.generation
	switch {
	case c.Op == Concede:
		w.clock.conceded |= visibility.Only(c.Seat % w.setup.Teams)
	case s.forfeited:
	case c.Op == Forfeit:
		w.stand(s)
		s.forfeited = true
	case c.Op == Quit && !s.occupied:
		w.hand(c.Seat, 0)
	case c.Op == Reserve && s.holder == 0:
		w.hand(c.Seat, c.Holder)
	case c.Op == Sit && c.Generation > s.generation:
		*s = seat{holder: s.holder, occupied: true, generation: c.Generation}
		w.hand(c.Seat, cmp.Or(c.Holder, s.holder))
		w.bring(c.Seat, c.Kit)
		w.askFor(c.Seat, c.Vehicle)
	case c.Op == Sit && current && c.Generation > 0:
		s.occupied = true
		w.hand(c.Seat, cmp.Or(c.Holder, s.holder))
		w.bring(c.Seat, c.Kit)
	case c.Op == Stand && current:
		w.stand(s)
	case c.Op == Act && current && s.occupied && c.Input.Seq > s.ack:
		s.ack = c.Input.Seq
		s.heardAt = w.clock.tick
		w.noteInput(c.Seat, &c.Input)
		if c.Input.IsCommand {
			w.obey(c.Seat, &c.Input)
			return
		}
		size := w.terrain.Bounds().Max
		aim := space.Vec{X: onMap(c.Input.AimX, size.X), Y: onMap(c.Input.AimY, size.Y)}
		s.tapped |= Keys(c.Input.Keys) &^ s.held.Keys
		s.held = Controls{Keys: Keys(c.Input.Keys), Aim: aim, Aiming: true}
	}
}

func (w *World) stand(s *seat) {
	if s.occupied {
		*s = seat{holder: s.holder, generation: s.generation, ack: s.ack, leftAt: w.clock.tick}
	}
}

func onMap(px int32, side space.Dist) space.Dist {
	return space.Dist(space.Clamp(px, 0, side.Pixels())) * space.Px
}

func (w *World) obey(seat int, in *protocol.Input) {
	if declared := w.rules.wire.schema.Commands; in.Command >= uint32(len(declared)) || declared[in.Command].Check(in.Args) != nil {
		return
	}
	for _, do := range w.onCommand[in.Command] {
		do(seat, in.Args)
	}
}
