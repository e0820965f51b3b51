package battles

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/fogline/fogline/internal/binread"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Steps collects the commands of consecutive ticks into the body of an Entry record. The zero value
// is ready to use. Numbers are unsigned varints.
//
//	steps   = first tick, (number of commands, command*)*
//	command = op, seat, generation, length of detail, detail
//	detail  = input as on the wire | a gift as JSON | a seatDetail as JSON | nothing
type Steps struct {
	body  []byte
	ticks int
	// scratch is reused for each input, so that logging a tick allocates nothing.
	scratch []byte
}

// seatDetail is the detail of a Sit, a Reserve, a Bring, or one of the commands of a crossing.
type seatDetail struct {
	Holder   uint64        `json:"holder,string,omitempty"`
	Vehicle  string        `json:"vehicle,omitempty"`
	Kit      []string      `json:"kit,omitempty"`
	Player   string        `json:"player,omitempty"`
	Data     []byte        `json:"data,omitempty"`
	Delivery *sim.Delivery `json:"delivery,omitempty"`
	Crossing *sim.Crossing `json:"crossing,omitempty"`
}

// Add appends the commands that a tick ran with. The tick must follow the one added before. It
// returns the tick's part of the body, which never changes.
func (s *Steps) Add(tick space.Tick, commands []sim.Command) (step []byte) {
	if s.ticks == 0 {
		s.addNumber(uint64(tick))
	}
	s.ticks++
	start := len(s.body)
	s.addNumber(uint64(len(commands)))
	for i := range commands {
		command := &commands[i]
		detail := s.detailOf(command)
		s.addNumber(uint64(command.Op))
		s.addNumber(uint64(command.Seat))
		s.addNumber(uint64(command.Generation))
		s.addNumber(uint64(len(detail)))
		s.body = append(s.body, detail...)
	}
	return slices.Clip(s.body[start:])
}

// JoinSteps returns the body of an Entry with steps that Add has returned. The first of them is of the tick first.
func JoinSteps(first space.Tick, steps [][]byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(first)), slices.Concat(steps...)...)
}

func (s *Steps) addNumber(n uint64) { s.body = binary.AppendUvarint(s.body, n) }

func (s *Steps) detailOf(command *sim.Command) []byte {
	switch command.Op {
	case sim.Act:
		s.scratch = command.Input.Append(s.scratch[:0])
		return s.scratch
	case sim.Give:
		return fencedlog.EncodeJSON(command.Gift)
	case sim.Sit, sim.Reserve, sim.Bring, sim.Depart, sim.Arrive, sim.Release:
		return fencedlog.EncodeJSON(seatDetail{
			Holder: command.Holder, Vehicle: command.Vehicle, Kit: command.Kit,
			Player: command.Player, Data: command.Data, Delivery: command.Delivery, Crossing: command.Crossing,
		})
	case sim.Stand, sim.Quit, sim.Forfeit, sim.Concede, sim.Recall:
	}
	return nil
}

// Ticks counts the ticks added since the last Take.
func (s *Steps) Ticks() int { return s.ticks }

// Take returns the body collected so far, and starts a new one.
func (s *Steps) Take() []byte {
	body := s.body
	s.body = make([]byte, 0, len(body)+len(body)/4)
	s.ticks = 0
	return body
}

// ParseSteps returns the commands of each tick in an Entry's body, whose first tick must be after+1.
func ParseSteps(after space.Tick, body []byte) ([][]sim.Command, error) {
	in := binread.New(body)
	if first := space.Tick(in.Uint32()); first != after+1 {
		return nil, fmt.Errorf("%w: tick %d follows tick %d", fencedlog.ErrDamaged, first, after)
	}
	var ticks [][]sim.Command
	for in.Len() > 0 {
		var commands []sim.Command
		for range in.Count() {
			command, err := parseCommand(&in)
			if err != nil {
				return nil, err
			}
			commands = append(commands, command)
		}
		ticks = append(ticks, commands)
	}
	if in.Failed() {
		return nil, fencedlog.ErrDamaged
	}
	return ticks, nil
}

func parseCommand(in *binread.Reader) (command sim.Command, err error) {
	command.Op = sim.Op(in.Uint32())
	command.Seat = int(in.Uint32())
	command.Generation = in.Uint32()
	detail := in.Bytes()
	if in.Failed() {
		return command, fencedlog.ErrDamaged
	}
	switch command.Op {
	case sim.Act:
		if command.Input, err = protocol.ParseInput(detail); err != nil {
			return command, fmt.Errorf("%w: %w", fencedlog.ErrDamaged, err)
		}
	case sim.Give:
		command.Gift, err = fencedlog.DecodeJSON[*sim.Gift](detail)
	case sim.Sit, sim.Reserve, sim.Bring, sim.Depart, sim.Arrive, sim.Release:
		var seat seatDetail
		seat, err = fencedlog.DecodeJSON[seatDetail](detail)
		command.Holder = seat.Holder
		command.Vehicle = seat.Vehicle
		command.Kit = seat.Kit
		command.Player = seat.Player
		command.Data = seat.Data
		command.Delivery = seat.Delivery
		command.Crossing = seat.Crossing
	case sim.Stand, sim.Quit, sim.Forfeit, sim.Concede, sim.Recall:
	}
	return command, err
}

// LastTick returns the last tick in the records that follow the checkpoint of a tick.
func LastTick(checkpoint space.Tick, history []*fencedlog.Record) (space.Tick, error) {
	for _, record := range slices.Backward(history) {
		if record.Kind == fencedlog.Entry {
			before := tickBefore(record.Body)
			ticks, err := ParseSteps(before, record.Body)
			return before + space.Tick(len(ticks)), err
		}
	}
	return checkpoint, nil
}

// tickBefore returns the tick that precedes those in an Entry's body.
func tickBefore(body []byte) space.Tick {
	in := binread.New(body)
	return space.Tick(in.Uint32()) - 1
}

// RecordsAfter returns the records from the Entry that follows a tick. It reports false if there is no such Entry.
func RecordsAfter(tick space.Tick, history []*fencedlog.Record) ([]*fencedlog.Record, bool) {
	i := slices.IndexFunc(history, func(record *fencedlog.Record) bool {
		return record.Kind == fencedlog.Entry && tickBefore(record.Body) == tick
	})
	return history[max(i, 0):], i >= 0
}

// PlaySteps runs an Entry's ticks on a world, which must be at the tick before the first of them.
func PlaySteps(world *sim.World, body []byte) error {
	return FollowSteps(world, body, func([]sim.Command) {})
}

// FollowSteps is PlaySteps, and calls stepped after each tick with its commands.
func FollowSteps(world *sim.World, body []byte, stepped func([]sim.Command)) error {
	ticks, err := ParseSteps(world.Tick(), body)
	if err != nil {
		return err
	}
	for _, commands := range ticks {
		world.Renumber(commands)
		world.Step(commands, nil)
		stepped(commands)
	}
	return nil
}

// WithoutPlayerIDs returns an Entry's body without the account ids in its commands. It plays just the same.
func WithoutPlayerIDs(body []byte) ([]byte, error) {
	in := binread.New(body)
	first := space.Tick(in.Uint32())
	ticks, err := ParseSteps(first-1, body)
	if err != nil {
		return nil, err
	}
	var steps Steps
	for i, commands := range ticks {
		for j := range commands {
			commands[j].Player = ""
		}
		steps.Add(first+space.Tick(i), commands)
	}
	return steps.Take(), nil
}
