package persistence

import (
	"encoding/json"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// A BattleState is the body of a battle's Checkpoint.
type BattleState struct {
	Game string `json:"game"`
	// Rules is the key under which a Library keeps the battle's rule files.
	Rules  string     `json:"rules"`
	Engine string     `json:"engine"`
	Tick   space.Tick `json:"tick"`
	// Paused is set while an operator holds the battle.
	Paused bool              `json:"paused,omitempty"`
	Terms  matchmaking.Terms `json:"terms,omitzero"`
	Roster []Sitter          `json:"roster,omitempty"`
	// Leavers has the ids of those who have given up a seat.
	Leavers  []string `json:"leavers,omitempty"`
	Snapshot []byte   `json:"-"`
}

// A Sitter is a person who holds a seat, connected or not.
type Sitter struct {
	Seat   int    `json:"seat"`
	Player string `json:"player"`
	// Name is stored only for the players of a load test, who have no account to look it up in.
	Name string `json:"name,omitempty"`
	// Since is the tick at which they first joined.
	Since space.Tick `json:"since"`
	// Forfeited is set for an entrant who has left, surrendered or outstayed the grace.
	Forfeited bool `json:"forfeited,omitempty"`
	// Stranded is set once a fault of the cluster has kept them out of a rated battle.
	Stranded bool `json:"stranded,omitempty"`
}

// HolderOf returns the number by which a world, and so its log, knows a player.
func HolderOf(player string) uint64 { return xxhash.Sum64String(player) }

// Marshal returns the body.
func (s *BattleState) Marshal() []byte { return append(appendBytes(nil, JSON(s)), s.Snapshot...) }

// ParseBattleState reads a battle's Checkpoint.
func ParseBattleState(body []byte) (*BattleState, error) {
	in := reader{rest: body}
	state, err := Parse[BattleState](in.bytes())
	state.Snapshot = in.rest
	return &state, err
}

// An Outcome is the body of Result and Settled.
type Outcome struct {
	protocol.Ended
	Reckoning
	// Tick and Hash are those of the last state, or zero if the battle ended without being run.
	Tick space.Tick `json:"tick"`
	Hash uint64     `json:"hash,string"`
}

// A Fault is the body of Quarantined.
type Fault struct {
	Cause string `json:"cause"`
	Stack string `json:"stack"`
}

// JSON returns the body for one of this package's plain structs, which always encode.
func JSON(value any) []byte {
	body, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return body
}

// Parse reads a body that JSON wrote.
func Parse[T any](body []byte) (value T, err error) {
	if err := json.Unmarshal(body, &value); err != nil {
		return value, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return value, nil
}

// Steps builds the body of a battle's Entry: for each tick, its commands.
//
//	steps   = first tick, (count, command*)*
//	command = op, seat, generation, length, input as on the wire, or a gift or sitting as JSON
type Steps struct {
	body    []byte
	ticks   int
	scratch []byte
}

// sitting is the detail of a Sit or a Reserve.
type sitting struct {
	Holder  uint64   `json:"holder,string,omitempty"`
	Vehicle string   `json:"vehicle,omitempty"`
	Kit     []string `json:"kit,omitempty"`
}

// Add notes the commands that a tick, which follows the last, has run with.
func (s *Steps) Add(tick space.Tick, commands []sim.Command) {
	s.ticks++
	if s.ticks == 1 {
		s.body = appendNumbers(s.body, uint64(tick))
	}
	s.body = appendNumbers(s.body, uint64(len(commands)))
	for i := range commands {
		c := &commands[i]
		detail := s.scratch[:0]
		switch c.Op {
		case sim.Act:
			detail = c.Input.Append(detail)
			s.scratch = detail
		case sim.Give:
			detail = JSON(c.Gift)
		case sim.Sit, sim.Reserve:
			detail = JSON(sitting{c.Holder, c.Vehicle, c.Kit})
		case sim.Stand, sim.Quit, sim.Forfeit, sim.Concede:
		}
		s.body = appendBytes(appendNumbers(s.body, uint64(c.Op), uint64(c.Seat), uint64(c.Generation)), detail)
	}
}

// Ticks counts the ticks added since the last Take.
func (s *Steps) Ticks() int { return s.ticks }

// Take returns the body, and starts the next.
func (s *Steps) Take() []byte {
	body := s.body
	s.body = make([]byte, 0, len(body)+len(body)/4)
	s.ticks = 0
	return body
}

// ParseSteps returns the commands of each tick of an Entry, which must follow the tick given.
func ParseSteps(after space.Tick, body []byte) (ticks [][]sim.Command, err error) {
	in := reader{rest: body}
	if first := space.Tick(in.small()); first != after+1 {
		return nil, fmt.Errorf("%w: tick %d follows tick %d", ErrDamaged, first, after)
	}
	for len(in.rest) > 0 {
		var commands []sim.Command
		for range in.upTo(uint64(len(in.rest))) {
			command, err := parseCommand(&in)
			if err != nil {
				return nil, err
			}
			commands = append(commands, command)
		}
		ticks = append(ticks, commands)
	}
	return ticks, in.err
}

// PlaySteps runs an Entry on a world, which must be at the tick before its first.
func PlaySteps(world *sim.World, body []byte) error {
	ticks, err := ParseSteps(world.Tick(), body)
	for _, commands := range ticks {
		world.Renumber(commands)
		world.Step(commands, nil)
	}
	return err
}

func parseCommand(in *reader) (c sim.Command, err error) {
	c.Op, c.Seat, c.Generation = sim.Op(in.small()), int(in.small()), in.small()
	switch detail := in.bytes(); {
	case in.err != nil:
		return c, in.err
	case c.Op == sim.Act:
		if c.Input, err = protocol.ParseInput(detail); err != nil {
			return c, fmt.Errorf("%w: %w", ErrDamaged, err)
		}
	case c.Op == sim.Sit, c.Op == sim.Reserve:
		var s sitting
		s, err = Parse[sitting](detail)
		c.Holder = s.Holder
		c.Vehicle = s.Vehicle
		c.Kit = s.Kit
	case c.Op == sim.Give:
		c.Gift, err = Parse[*sim.Gift](detail)
	}
	return c, err
}
