package sim_test

import (
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// What a command of FuzzCommands is.
const (
	controls = iota
	order
	seating
	gift
	sorts
)

func commandOf(script *fuzztest.Script, w *sim.World, schema *protocol.Schema, seq uint32) sim.Command {
	c := sim.Command{Seat: script.Below(w.Setup().Seats), Input: protocol.Input{Seq: seq}}
	c.Generation, _, _ = w.Seat(c.Seat)
	number := func() int32 { return int32(script.Number()) }
	kind := func() string { return fuzztest.Pick(script, schema.Kinds).Name }
	switch script.Below(sorts) {
	case controls:
		c.Input.Keys, c.Input.AimX, c.Input.AimY = uint32(number()), number(), number()
	case order:
		c.Input.IsCommand, c.Input.Command = true, uint32(script.Below(len(schema.Commands)))
		declared := schema.Commands[c.Input.Command]
		count := len(declared.Fields)
		if declared.List != nil {
			count += script.Below(protocol.MaxArgs)
		}
		for range count {
			c.Input.Args = append(c.Input.Args, number())
		}
	case seating:
		c.Op, c.Generation, c.Holder = sim.Op(number()), c.Generation+uint32(script.Below(2)), uint64(script.Below(3))
		c.Vehicle, c.Kit = kind(), []string{kind(), kind()}
	case gift:
		c.Op, c.Gift = sim.Give, &sim.Gift{Kind: kind(), Team: int(number()), Seat: int(number()), X: number(), Y: number()}
	}
	return c
}

// FuzzCommands gives the stock games whatever players and operators can send. A copy that is restored halfway must keep in step.
func FuzzCommands(f *testing.F) {
	battles := stockBattles()
	for i, b := range battles {
		script := fuzztest.Write(i, 0, controls, 255, 300, 300, 2, 1, seating, int(sim.Sit), 1, 1, 9, 9, 9, 2, 0, gift, 20, 0, 0, 200, 200, 2)
		for command, declared := range testutil.Must(sim.Restore(b.rules, b.snapshot)).Scene().Schema.Commands {
			script = append(script, fuzztest.Write(0, order, command)...)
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
			t.Fatal("the restored copy has strayed")
		}
		goOn(w, 4)
	})
}
