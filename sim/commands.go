package sim

import (
	"cmp"
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A Command is something that a player or an operator does. Commands are the battle's only input.
type Command struct {
	Seat int
	Op   Op
	// Generation identifies the player's connection. Each new connection to a seat has a higher
	// one.
	Generation uint32
	// Input is the keys or the game command of an Act.
	Input protocol.Input
	// Vehicle optionally names the vehicle that the player asks for, in the Sit of a new
	// generation.
	Vehicle string
	// Holder identifies the player in a Sit or a Reserve. In a Sit, zero keeps the seat's current
	// holder.
	Holder uint64
	// Kit optionally names the kinds that the player brings, in a Sit. It may also arrive in a
	// later Sit of the same generation.
	Kit []string
	// Gift is the object that a Give adds.
	Gift *Gift
	// Player is the id that Holder stands for, in a Sit, a Reserve or an Arrive. The world ignores it. It is logged so
	// that a battle's next owner knows whose account to pay.
	Player string
	// Data is the holder's private data, in a Reserve. See [World.SeatData].
	Data []byte
	// Delivery is what a Bring brings.
	Delivery *Delivery
	// Crossing comes with a Depart, an Arrive or a Release.
	Crossing *Crossing
}

// An Op says what a Command does.
type Op uint8

const (
	// Act applies a player's input. It is ignored unless it has the seat's generation and a new
	// Seq.
	Act Op = iota
	// Sit connects a player to the seat. A higher generation is a new connection. The current
	// generation resumes its connection, whose input continues from its last Seq.
	Sit
	// Stand disconnects the player, after which the mode's absence settings apply. It is ignored
	// unless it has the seat's generation.
	Stand
	// Give adds an object, unless CheckGift rejects it.
	Give
	// Quit frees a seat whose holder is disconnected.
	Quit
	// Forfeit removes a seat's player from the battle for good. The seat then counts as absent.
	Forfeit
	// Concede gives up for the seat's whole team. The last team left wins.
	Concede
	// Reserve assigns a free seat to a Holder, who counts as absent until they Sit.
	Reserve
	// Bring answers a TransferIn with the items that have left the account of Holder.
	Bring
	// Recall empties every seat's bag, because a failure has sent the OpenStakes home. Players then bring items anew.
	Recall
	// Depart takes a seat out of its zone. See [Crossing].
	Depart
	// Arrive brings in a seat that has departed from another zone.
	Arrive
	// Release forgets a departure, because the other zone has stored the arrival.
	Release
)

// Keys is a set of the game's keys, with a bit for each. World.Key returns a key's bit.
type Keys uint32

// Controls is what a player holds down and points at.
type Controls struct {
	Keys Keys
	// Aim is a position on the map. It is valid only if Aiming is set.
	Aim    space.Vec
	Aiming bool
}

type seat struct {
	holder     uint64
	occupied   bool
	generation uint32
	// ack is the Seq of the last input that was applied.
	ack         uint32
	lastInputAt space.Tick
	// leftAt is when the last player disconnected or left.
	leftAt    space.Tick
	forfeited bool
	held      Controls
	// tapped holds every key that went down since the last tick, so that a short click is not lost.
	// A key that only stayed down is left out. Otherwise it would count after its release, and
	// could fire a weapon that the player selected afterwards.
	tapped Keys
}

func (s *seat) Fields(f *Fields) {
	f.Add("holder", &s.holder)
	f.Add("occupied", &s.occupied)
	f.Add("generation", &s.generation)
	f.Add("ack", &s.ack)
	f.Add("heard_at", &s.lastInputAt)
	f.Add("left_at", &s.leftAt)
	f.Add("forfeited", &s.forfeited)
	f.Add("held", &s.held)
	f.Add("tapped", &s.tapped)
}

// Controls returns the keys and aim of a seat's player for this tick, or false if no player is
// connected.
func (w *World) Controls(seat int) (Controls, bool) {
	if seat < 0 || !w.seats[seat].occupied {
		return Controls{}, false
	}
	controls := w.seats[seat].held
	controls.Keys |= w.seats[seat].tapped
	return controls, true
}

// Seat returns a seat's latest generation, the Seq of its last input, and whether a player is
// connected.
func (w *World) Seat(seat int) (generation, ack uint32, occupied bool) {
	s := &w.seats[seat]
	return s.generation, s.ack, s.occupied
}

// Key returns a key that some component declares. Call it in Install.
func (w *World) Key(name string) Keys {
	key := w.rules.wire.schema.Key(name)
	if key == 0 {
		w.failInstall(fmt.Errorf("no component declares the key %s", name))
	}
	return Keys(key)
}

// OnCommand registers the handler for a command that some component declares. args holds the
// command's fields and then the items of its list, all checked against their ranges. Call it in
// Install.
func (w *World) OnCommand(name string, do func(seat int, args []int32)) {
	i := w.rules.wire.schema.Command(name)
	if i < 0 {
		w.failInstall(fmt.Errorf("no component declares the command %s", name))
		return
	}
	w.onCommand[i] = append(w.onCommand[i], do)
}

func (w *World) applyCommands(commands []Command) {
	releaseAfter := w.Ticks(protocol.ReleaseInputMillis)
	for i := range w.seats {
		s := &w.seats[i]
		s.tapped = 0
		if w.state.tick > s.lastInputAt.After(releaseAfter) {
			s.held.Keys = 0
		}
	}
	for i := range commands {
		if c := &commands[i]; c.Op == Give && c.Gift != nil {
			w.addGift(c.Gift)
		} else if c.Seat >= 0 && c.Seat < len(w.seats) {
			w.random.owner = randOwner{purpose: forSeat, index: uint32(c.Seat)}
			w.applySeatCommand(c, &w.seats[c.Seat])
			w.random.owner = randOwner{}
		}
	}
	w.endIfConceded()
	for i := range w.seats {
		w.frame.Acks = append(w.frame.Acks, w.seats[i].ack)
	}
}

func (w *World) applySeatCommand(c *Command, s *seat) {
	if c.Op != Act {
		w.prepareHandover()
	}
	current := c.Generation == s.generation
	switch {
	case c.Op == Concede:
		w.state.conceded |= visibility.Only(w.TeamOf(c.Seat))
	case c.Op == Bring && c.Delivery != nil:
		w.deliver(c)
	case c.Op == Depart, c.Op == Arrive, c.Op == Release:
		w.applyCrossing(c)
	case c.Op == Recall:
		w.recallStakes()
	case w.Settled(c.Seat) && !w.reopensSeat(c):
		// The battle is over for this seat's player.
	case s.forfeited && (c.Op != Sit || c.Holder == 0 || c.Holder == s.holder):
		// A player who has forfeited cannot come back, but another may take the seat.
	case c.Op == Forfeit:
		w.abandonStake(c.Seat)
		w.disconnect(s)
		s.forfeited = true
	case c.Op == Quit && !s.occupied:
		w.setHolder(c.Seat, 0)
	case c.Op == Reserve && s.holder == 0:
		w.changeHolder(c.Seat, c.Holder, c.Data)
	case c.Op == Sit && c.Generation > s.generation:
		*s = seat{holder: s.holder, occupied: true, generation: c.Generation}
		w.setHolder(c.Seat, cmp.Or(c.Holder, s.holder))
		w.setKit(c.Seat, c.Kit)
		w.requestVehicle(c.Seat, c.Vehicle)
	case c.Op == Sit && current && c.Generation > 0:
		s.occupied = true
		w.setHolder(c.Seat, cmp.Or(c.Holder, s.holder))
		w.setKit(c.Seat, c.Kit)
	case c.Op == Stand && current:
		w.disconnect(s)
	case c.Op == Act && current && s.occupied && c.Input.Seq > s.ack:
		in := &c.Input
		s.ack = in.Seq
		s.lastInputAt = w.state.tick
		w.noteInput(c.Seat, in)
		if in.IsCommand {
			w.runGameCommand(c.Seat, in)
			return
		}
		size := w.terrain.Bounds().Max
		aim := space.Vec{X: clampToMap(in.AimX, size.X), Y: clampToMap(in.AimY, size.Y)}
		s.tapped |= Keys(in.Keys) &^ s.held.Keys
		s.held = Controls{Keys: Keys(in.Keys), Aim: aim, Aiming: true}
	}
}

func (w *World) disconnect(s *seat) {
	if s.occupied {
		*s = seat{holder: s.holder, generation: s.generation, ack: s.ack, leftAt: w.state.tick}
	}
}

func clampToMap(px int32, side space.Dist) space.Dist {
	return space.Dist(space.Clamp(px, 0, side.Pixels())) * space.Px
}

func (w *World) runGameCommand(seat int, in *protocol.Input) {
	declared := w.rules.wire.schema.Commands
	if in.Command >= uint32(len(declared)) || declared[in.Command].Check(in.Args) != nil {
		return
	}
	for _, do := range w.onCommand[in.Command] {
		do(seat, in.Args)
	}
}
