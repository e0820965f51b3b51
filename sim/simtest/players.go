package simtest

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// randomCommands simulates players in a third of the seats. They join, leave, go silent and send
// duplicate input.
func randomCommands(scene *protocol.Scene, seed uint64, ticks int) [][]sim.Command {
	rand := space.Rand(^seed)
	last := make([]sim.Command, (scene.Seats+2)/3)
	commands := make([][]sim.Command, ticks)
	for tick := range commands {
		for seat := range last {
			c := &last[seat]
			c.Seat = seat
			c.Op = sim.Act
			c.Kit = nil
			roll := rand.Below(400)
			switch {
			case roll == 0 || c.Generation == 0:
				c.Op = sim.Sit
				c.Generation++
				c.Input = protocol.Input{}
				c.Holder = uint64(1 + rand.Below(2))
				c.Kit = randomKit(scene, &rand)
			case roll == 1:
				c.Op = sim.Stand
			case roll == 2:
				c.Op = sim.Quit
			case roll < 5:
				// Send the last input again.
			case roll < 40:
				c.Input = randomInput(scene, &rand, c.Input.Seq+1)
			default:
				continue
			}
			commands[tick] = append(commands[tick], *c)
		}
	}
	return commands
}

func randomKit(scene *protocol.Scene, rand *space.Rand) (kit []string) {
	for range rand.Below(12) {
		kit = append(kit, scene.Schema.Kinds[rand.Below(len(scene.Schema.Kinds))].Name)
	}
	return kit
}

func randomInput(scene *protocol.Scene, rand *space.Rand, seq uint32) protocol.Input {
	declared := scene.Schema.Commands
	if len(declared) == 0 || rand.Below(4) > 0 {
		return protocol.Input{
			Seq:  seq,
			Keys: rand.Uint32(),
			AimX: int32(rand.Below(scene.Map.Width)),
			AimY: int32(rand.Below(scene.Map.Height)),
		}
	}
	in := protocol.Input{Seq: seq, IsCommand: true, Command: uint32(rand.Below(len(declared)))}
	for _, field := range declared[in.Command].Fields {
		in.Args = append(in.Args, randomArg(rand, &field))
	}
	if list := declared[in.Command].List; list != nil {
		for range min(rand.Below(3), protocol.MaxArgs-len(in.Args)) {
			in.Args = append(in.Args, randomArg(rand, list))
		}
	}
	return in
}

// randomArg favours the low end of a wide range, where the valid aliases and coordinates are.
func randomArg(rand *space.Rand, f *protocol.Field) int32 {
	span := min(int64(f.Max)-int64(f.Min), int64(64)<<(5*rand.Below(7)))
	return space.Between(rand, f.Min, int32(int64(f.Min)+span))
}
