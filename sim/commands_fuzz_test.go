package sim_test

import (
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// The types of command that FuzzCommands generates.
const (
	keysCommand = iota
	gameCommand
	seatCommand
	giftCommand
	commandTypes
)

func commandOf(script *fuzztest.Script, w *sim.World, schema *protocol.Schema, seq uint32) sim.Command {
	c := sim.Command{Seat: script.Below(w.Setup().Seats), Input: protocol.Input{Seq: seq}}
	c.Generation, _, _ = w.Seat(c.Seat)
	number := func() int32 { return int32(script.Number()) }
	kind := func() string { return fuzztest.Pick(script, schema.Kinds).Name }
	switch script.Below(commandTypes) {
	case keysCommand:
		c.Input.Keys = uint32(number())
		c.Input.AimX, c.Input.AimY = number(), number()
	case gameCommand:
		c.Input.IsCommand = true
		c.Input.Command = uint32(script.Below(len(schema.Commands)))
		declared := schema.Commands[c.Input.Command]
		count := len(declared.Fields)
		if declared.List != nil {
			count += script.Below(protocol.MaxArgs)
		}
		for range count {
			c.Input.Args = append(c.Input.Args, number())
		}
	case seatCommand:
		c.Op = sim.Op(number())
		c.Generation += uint32(script.Below(2))
		c.Holder = uint64(script.Below(3))
		c.Vehicle = kind()
		c.Kit = []string{kind(), kind()}
	case giftCommand:
		c.Op = sim.Give
		c.Gift = &sim.Gift{Kind: kind(), Team: int(number()), Seat: int(number()), X: number(), Y: number()}
	}
	return c
}

// FuzzCommands sends the stock games arbitrary commands from players and operators. A copy that is
// restored halfway must end with the same hash.
func FuzzCommands(f *testing.F) {
	battles := stockBattles()
	for i, b := range battles {
		script := fuzztest.Write(i,
			0, keysCommand, 255, 300, 300, 2,
			1, seatCommand, int(sim.Sit), 1, 1, 9, 9, 9, 2,
			0, giftCommand, 20, 0, 0, 200, 200, 2,
		)
		for command, declared := range testutil.Must(sim.Restore(b.rules, b.snapshot)).Scene().Schema.Commands {
			script = append(script, fuzztest.Write(0, gameCommand, command)...)
			if declared.List != nil {
				script = append(script, fuzztest.Write(1, 1)...)
			}
			for range len(declared.Fields) + 1 {
				script = append(script, fuzztest.Write(1)...)
			}
		}
		f.Add(script)
	}
	f.Fuzz(func(t *testing.T, choices []byte) {
		script := fuzztest.Script(choices)
		b := fuzztest.Pick(&script, battles)
		w := testutil.Must(sim.Restore(b.rules, b.snapshot))
		var (
			copied   *sim.World
			commands []sim.Command
			frame    visibility.Frame
			view     protocol.View
		)
		schema := &w.Scene().Schema
		for seq := uint32(1); seq < 32 && len(script) > 0; seq++ {
			commands = append(commands, commandOf(&script, w, schema, seq))
			for range script.Below(4) {
				w.Step(commands, &frame)
				frame.View(0, &view)
				if copied != nil {
					copied.Step(commands, nil)
				}
				commands = nil
			}
			if copied == nil && len(script) < len(choices)/2 {
				copied = testutil.Must(sim.Restore(b.rules, w.Snapshot()))
			}
		}
		if copied != nil && copied.Hash() != w.Hash() {
			t.Fatal("the restored copy has diverged")
		}
		exercise(w, 4)
	})
}
