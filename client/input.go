package client

import (
	"fmt"
	"sync"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/protocol"
)

// Controls are the keys that a player holds and the point that they aim at.
type Controls struct {
	// Keys are names from the schema's Keys, such as "forward".
	Keys []string
	// AimX and AimY are a point on the map, in px.
	AimX, AimY int32
}

// SetControls sends controls, which hold until the next ones or the end of the
// battle. The battle has taken them once [View.Ack] reaches seq.
func (c *Client) SetControls(controls Controls) (seq uint32, err error) {
	s := &c.input
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.schema == nil {
		return 0, ErrNotSeated
	}
	input := protocol.Input{AimX: controls.AimX, AimY: controls.AimY}
	for _, name := range controls.Keys {
		bit := s.schema.Key(name)
		if bit == 0 {
			return 0, fmt.Errorf("the game has no key %q, only %q", name, s.schema.Keys)
		}
		input.Keys |= bit
	}
	s.held = input
	return s.sendHeld()
}

// Command sends one of the game's commands, with an argument for each of its
// fields. The battle has taken it once [View.Ack] reaches seq.
func (c *Client) Command(name string, args ...int32) (seq uint32, err error) {
	s := &c.input
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.schema == nil {
		return 0, ErrNotSeated
	}
	index := s.schema.Command(name)
	if index < 0 {
		return 0, fmt.Errorf("the game has no command %q", name)
	}
	// The battle would acknowledge a bad command and say nothing.
	fields := s.schema.Commands[index].Fields
	if len(args) != len(fields) {
		return 0, fmt.Errorf("command %q takes %d arguments, not %d", name, len(fields), len(args))
	}
	for i, f := range fields {
		if args[i] < f.Min || args[i] > f.Max {
			return 0, fmt.Errorf("command %q takes %s from %d to %d, not %d", name, f.Name, f.Min, f.Max, args[i])
		}
	}
	return s.send(protocol.Input{IsCommand: true, Command: uint32(index), Args: args})
}

const repeatInterval = protocol.RepeatInputMillis * time.Millisecond

// inputStream is the sending side of a battle.
type inputStream struct {
	socket *socket

	mu      sync.Mutex       // held while writing, so that numbers leave in order
	schema  *protocol.Schema // nil outside a battle
	seq     uint32
	held    protocol.Input
	repeats *time.Timer
	encoded []byte
}

// reset starts a battle's input afresh, or with nil ends it.
func (s *inputStream) reset(schema *protocol.Schema) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.schema, s.seq, s.held = schema, 0, protocol.Input{}
}

func (s *inputStream) sendHeld() (uint32, error) {
	if s.repeats == nil {
		s.repeats = time.AfterFunc(repeatInterval, s.repeat)
	} else {
		s.repeats.Reset(repeatInterval)
	}
	return s.send(s.held)
}

// repeat keeps the battle from releasing the keys of a silent player.
func (s *inputStream) repeat() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held.Keys != 0 {
		if _, err := s.sendHeld(); err != nil {
			s.repeats.Stop() // Next reports the broken socket.
		}
	}
}

func (s *inputStream) send(input protocol.Input) (uint32, error) {
	s.seq++
	input.Seq = s.seq
	s.encoded = input.Append(s.encoded[:0])
	return s.seq, s.socket.send(ws.OpBinary, s.encoded)
}
