package protocol

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/fogline/fogline/internal/binread"
)

// Input is one binary message from a player: the state of the controls, or a game's command.
type Input struct {
	// Seq numbers a player's controls and commands together, from 1 after each [Battle] message.
	Seq uint32

	// Keys has a bit for each of Schema.Keys that is held.
	Keys uint32
	// AimX and AimY are a point on the map, in px.
	AimX, AimY int32

	// IsCommand makes this the command Schema.Commands[Command], and leaves the controls as they were.
	IsCommand bool
	Command   uint32
	Args      []int32
}

// Append writes the input as a binary message.
func (in Input) Append(dst []byte) []byte {
	if !in.IsCommand {
		return appendInput(dst, typeControls, in.Seq, in.Keys, in.AimX, in.AimY)
	}
	return appendInput(dst, typeCommand, in.Seq, in.Command, in.Args...)
}

func appendInput(dst []byte, messageType byte, seq, keysOrCommand uint32, numbers ...int32) []byte {
	dst = binary.AppendUvarint(append(dst, messageType), uint64(seq))
	dst = binary.AppendUvarint(dst, uint64(keysOrCommand))
	for _, n := range numbers {
		dst = binary.AppendVarint(dst, int64(n))
	}
	return dst
}

// ParseInput reads a binary message from a player. The result does not refer to message.
func ParseInput(message []byte) (Input, error) {
	if len(message) == 0 {
		return Input{}, errors.New("input is empty")
	}
	r := binread.New(message[1:])
	in := Input{Seq: r.Uint32()}
	switch message[0] {
	case typeControls:
		in.Keys = r.Uint32()
		in.AimX, in.AimY = r.Int32(), r.Int32()
	case typeCommand:
		in.IsCommand = true
		in.Command = r.Uint32()
		for r.Len() > 0 && len(in.Args) < MaxArgs {
			in.Args = append(in.Args, r.Int32())
		}
	default:
		return Input{}, fmt.Errorf("input has the unknown type 0x%02x", message[0])
	}
	switch {
	case r.Failed():
		return Input{}, errors.New("input is cut short or holds a number over 32 bits")
	case r.Len() > 0:
		return Input{}, fmt.Errorf("input has %d bytes too many", r.Len())
	}
	return in, nil
}

// Check returns an error unless the command accepts these arguments.
func (s *Signal) Check(args []int32) error {
	fixed := len(s.Fields)
	switch {
	case s.List == nil && len(args) != fixed:
		return fmt.Errorf("command %q takes %d arguments, not %d", s.Name, fixed, len(args))
	case len(args) < fixed || len(args) > MaxArgs:
		return fmt.Errorf("command %q takes from %d to %d arguments, not %d", s.Name, fixed, MaxArgs, len(args))
	}
	for i, arg := range args {
		f := s.List
		if i < len(s.Fields) {
			f = &s.Fields[i]
		}
		if arg < f.Min || arg > f.Max {
			return fmt.Errorf("command %q takes %s from %d to %d, not %d", s.Name, f.Name, f.Min, f.Max, arg)
		}
	}
	return nil
}
