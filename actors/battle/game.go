package battle

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A game is a battle's world, with its rules, its clock, and the commands for its next tick.
type game struct {
	name    string
	world   *sim.World
	economy *rules.Economy
	// outerTo is set for an outer zone, to the id of its world. zones is nil unless the rules have the battle's zone.
	outerTo string
	zones   *protocol.World

	rulesKey      string // the key of the battle's rules
	triedRulesKey string // the key of the last rules that a persistent battle tried to adopt

	scene   []byte // the protocol.Scene as JSON
	sceneID string

	tickLength time.Duration
	ticks      int64 // run in this epoch
	commands   []sim.Command
	// replayed has the ticks after the checkpoint that the escrow has yet to follow.
	replayed []stepped
}

// build makes a new world, or restores the checkpoint and replays the ticks after it.
func (g *game) build(run *wire.RunBattle, loaded *loadResult, showProgress func()) (err error) {
	g.rulesKey = loaded.version.Key
	g.name = loaded.version.Describe().Name
	g.economy = loaded.version.Economy()
	if loaded.state == nil {
		setup := sim.Setup{Mode: run.Mode, Seed: run.Seed, Seats: run.Seats}
		g.outerTo, setup.Zone = matchmaking.ZoneIn(run.Parameters)
		if g.outerTo == "" {
			if setup.Parameters, err = matchmaking.WithoutDataMark(run.Parameters, run.Terms); err != nil {
				return err
			}
		}
		g.world, err = sim.New(loaded.version.Rules, setup)
		return err
	}
	g.outerTo = loaded.state.World
	if g.world, err = sim.Restore(loaded.version.Rules, loaded.state.Snapshot); err != nil {
		return err
	}
	for _, record := range loaded.history {
		if record.Kind != fencedlog.Entry {
			continue
		}
		if err := battles.FollowSteps(g.world, record.Body, g.noteReplayed); err != nil {
			return err
		}
		showProgress()
	}
	return nil
}

func (g *game) noteReplayed(commands []sim.Command) {
	g.replayed = append(g.replayed, stepped{g.world.Tick(), commands, slices.Clone(g.world.Transfers())})
}

// setScene notes what clients are told of the world before its first batch.
func (g *game) setScene(scene *protocol.Scene) (err error) {
	if g.scene, err = json.Marshal(scene); err != nil {
		return err
	}
	// The id includes the seed, which a renewal changes, so that clients then start afresh.
	g.sceneID = fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%s%d", g.scene, g.world.Setup().Seed)))
	g.zones = scene.World
	g.tickLength = time.Duration(scene.TickMillis) * time.Millisecond
	return nil
}

// queue adds a command to the next tick.
func (g *game) queue(command sim.Command) { g.commands = append(g.commands, command) }

// mergeSits keeps the queue from growing while a seat is rejoined and no tick runs. The seat's last Sit
// replaces the one before it, with the Stand and Quit in between, which would take no game time. Any other
// command in between needs its Sit, so nothing is merged then. Those are bounded by maxInputsPerTick.
func (g *game) mergeSits(seat int) {
	last := len(g.commands) - 1
	if last < 0 || g.commands[last].Seat != seat || g.commands[last].Op != sim.Sit {
		return
	}
	isOfSeat := func(c sim.Command) bool { return c.Seat == seat }
	for i := last - 1; i >= 0; i-- {
		switch c := &g.commands[i]; {
		case c.Seat != seat, c.Op == sim.Stand, c.Op == sim.Quit:
		case c.Op == sim.Sit:
			merged := mergeSit(*c, g.commands[last])
			kept := slices.DeleteFunc(g.commands[i:], isOfSeat)
			g.commands = append(g.commands[:i+len(kept)], merged)
			return
		default:
			return
		}
	}
}

// mergeSit returns the later of a seat's two Sits, with what it leaves unchanged of the earlier one.
func mergeSit(earlier, later sim.Command) sim.Command {
	later.Holder = cmp.Or(later.Holder, earlier.Holder)
	if later.Holder != earlier.Holder {
		return later
	}
	later.Player = cmp.Or(later.Player, earlier.Player)
	later.Vehicle = cmp.Or(later.Vehicle, earlier.Vehicle)
	if len(later.Kit) == 0 {
		later.Kit = earlier.Kit
	}
	return later
}

// now returns the time played in this epoch. It stands still while the battle does not tick, so no
// player's timeout runs out during a pause.
func (g *game) now() time.Duration { return time.Duration(g.ticks) * g.tickLength }

// timeSince returns the play time from a tick until now.
func (g *game) timeSince(from space.Tick) time.Duration {
	return time.Duration(g.world.Tick()-from) * g.tickLength
}

func (g *game) timeAway(seat int) time.Duration {
	return time.Duration(g.world.Away(seat)) * g.tickLength
}

// joinDelay allows for the age of the lobby's last report, and for the time that a newcomer needs to join.
const joinDelay = 2 * time.Second

// tooLateToJoin reports whether the battle is half over or, at its pace so far, would end before a newcomer had played
// for long enough to be paid.
func (g *game) tooLateToJoin() bool {
	progress := g.world.Progress()
	if progress >= space.One/2 {
		return true
	}
	elapsed := g.timeSince(0)
	// Whoever comes this early counts as having played the whole battle.
	if progress <= 0 || elapsed+joinDelay <= economy.MaxMissedMillis*time.Millisecond {
		return false
	}
	needed := joinDelay
	if rewards := g.economy.RewardsOf(g.world.Setup().Mode); rewards != nil {
		needed += time.Duration(rewards.LeastTime) * g.tickLength
	}
	remaining := elapsed / time.Duration(progress) * time.Duration(space.One-progress)
	return remaining < needed
}
