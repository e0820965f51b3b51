package simtest

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// inventCommands makes up players for a third of the seats, who come, go, fall silent and repeat themselves.
func inventCommands(scene *protocol.Scene, seed uint64, ticks int) [][]sim.Command {
	rand := space.Rand(^seed)
	last := make([]sim.Command, (scene.Seats+2)/3)
	commands := make([][]sim.Command, ticks)
	for tick := range commands {
		for seat := range last {
			c := &last[seat]
			c.Seat = seat
			c.Op = sim.Act
			c.Kit = nil
			switch roll := rand.Below(400); {
			case roll == 0 || c.Generation == 0:
				c.Op = sim.Sit
				c.Generation++
				c.Input = protocol.Input{}
				c.Holder, c.Kit = uint64(1+rand.Below(2)), inventKit(scene, &rand)
			case roll == 1:
				c.Op = sim.Stand
			case roll == 2:
				c.Op = sim.Quit
			case roll < 5:
				// The last input again.
			case roll < 40:
				c.Input = inventInput(scene, &rand, c.Input.Seq+1)
			default:
				continue
			}
			commands[tick] = append(commands[tick], *c)
		}
	}
	return commands
}

func inventKit(scene *protocol.Scene, rand *space.Rand) (kit []string) {
	for range rand.Below(12) {
		kit = append(kit, scene.Schema.Kinds[rand.Below(len(scene.Schema.Kinds))].Name)
	}
	return kit
}

func inventInput(scene *protocol.Scene, rand *space.Rand, seq uint32) protocol.Input {
	declared := scene.Schema.Commands
	if len(declared) == 0 || rand.Below(4) > 0 {
		return protocol.Input{Seq: seq, Keys: rand.Uint32(), AimX: int32(rand.Below(scene.Map.Width)), AimY: int32(rand.Below(scene.Map.Height))}
	}
	in := protocol.Input{Seq: seq, IsCommand: true, Command: uint32(rand.Below(len(declared)))}
	for _, field := range declared[in.Command].Fields {
		in.Args = append(in.Args, inventArg(rand, &field))
	}
	if list := declared[in.Command].List; list != nil {
		for range min(rand.Below(3), protocol.MaxArgs-len(in.Args)) {
			in.Args = append(in.Args, inventArg(rand, list))
		}
	}
	return in
}

// inventArg leans to the low end of a wide range, where the aliases and places that exist are.
func inventArg(rand *space.Rand, f *protocol.Field) int32 {
	span := min(int64(f.Max)-int64(f.Min), int64(64)<<(5*rand.Below(7)))
	return space.Between(rand, f.Min, int32(int64(f.Min)+span))
}
