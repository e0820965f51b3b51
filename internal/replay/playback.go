package replay

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A Playback runs a recording. To get to a tick, call Locate, then Load the chapter if it says so, and
// then Step until the playback is at that tick.
//
// Each chapter starts from its own checkpoint. So if this build's physics differ from those that ran
// the battle, the playback drifts from the truth for one chapter at most.
type Playback struct {
	contents *Contents
	chapter  int
	rules    *sim.Rules
	world    *sim.World // nil until the first Load
	scene    *protocol.Scene
	// upcoming has the commands of each of the chapter's remaining ticks.
	upcoming [][]sim.Command
	restores int

	frame     visibility.Frame
	teamView  protocol.View
	allSeeing allSeeingViewer
}

// NewPlayback returns a playback that is at no tick yet.
func NewPlayback(contents *Contents) *Playback { return &Playback{contents: contents} }

// Tick returns the tick that the playback is at, or 0 before the first Load.
func (p *Playback) Tick() space.Tick {
	if p.world == nil {
		return 0
	}
	return p.world.Tick()
}

// Locate returns the chapter that has a tick, and whether that must be loaded before stepping there.
// The tick must be from First to Last.
func (p *Playback) Locate(tick space.Tick) (chapter int, mustLoad bool) {
	chapter = p.contents.chapterOf(tick)
	return chapter, p.world == nil || chapter != p.chapter || tick < p.Tick()
}

// Load goes to the start of a chapter.
func (p *Playback) Load(index int, chapter *Chapter) (err error) {
	start := p.contents.ChapterStarts[index].Tick
	defer recoverGamePanic(&err, start)
	ticks, err := chapter.commands(start)
	if err != nil {
		return err
	}
	if int64(len(ticks)) < int64(p.contents.lastTickOf(index)-start) {
		firstMissing := start + space.Tick(len(ticks)) + 1
		return fmt.Errorf("%w: the commands of tick %d are missing", fencedlog.ErrDamaged, firstMissing)
	}
	// If the world is already in the checkpoint's exact state, it simply runs on, as the battle did.
	inState := p.rules == chapter.Rules && p.Tick() == start && bytes.Equal(p.world.Snapshot(), chapter.Snapshot)
	if !inState {
		if err := p.restore(start, chapter); err != nil {
			return fmt.Errorf("the checkpoint of tick %d: %w", start, err)
		}
		for _, commands := range ticks {
			p.world.Renumber(commands)
		}
	}
	p.chapter = index
	p.upcoming = ticks
	return nil
}

func (p *Playback) restore(tick space.Tick, chapter *Chapter) error {
	world, err := sim.Restore(chapter.Rules, chapter.Snapshot)
	if err != nil {
		return err
	}
	if world.Tick() != tick {
		return fmt.Errorf("%w: it is of tick %d", fencedlog.ErrDamaged, world.Tick())
	}
	if p.rules != chapter.Rules {
		p.scene = world.Scene()
	}
	p.world = world
	p.rules = chapter.Rules
	p.restores++
	p.allSeeing.forgetValues()
	return nil
}

// Step runs the next tick of the chapter.
func (p *Playback) Step() (err error) {
	defer recoverGamePanic(&err, p.Tick()+1)
	p.world.Step(p.upcoming[0], &p.frame)
	p.upcoming = p.upcoming[1:]
	return nil
}

// recoverGamePanic, when deferred, turns a panic into an error. A recording from another build may put
// this build's components into a state that they were never written for.
func recoverGamePanic(err *error, tick space.Tick) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the game failed at tick %d: %v", tick, cause)
	}
}

// Restores counts how often the world was restored from a checkpoint. When it rises, the next view
// does not follow from the last, so a viewer needs a keyframe.
func (p *Playback) Restores() int { return p.restores }

// Scene returns the battle's scene. The pointer stays the same for as long as the rules do.
func (p *Playback) Scene() *protocol.Scene { return p.scene }

// Holds reports whether a player holds a seat at the current tick.
func (p *Playback) Holds(player string, seat int) bool {
	return seat >= 0 && p.world.Holder(seat) == battles.HolderID(player)
}

// View returns what a team, or protocol.AllSeeing, saw in the last Step. It includes the private data
// of one of that team's seats, unless seat is protocol.NoSeat. It is valid until the next call.
func (p *Playback) View(team, seat int) *protocol.View {
	if team == protocol.AllSeeing {
		return p.allSeeing.viewOf(&p.frame)
	}
	p.frame.View(team, &p.teamView)
	view := p.teamView
	view.Seats = nil
	if i := slices.IndexFunc(p.teamView.Seats, func(s protocol.Private) bool { return s.Seat == seat }); i >= 0 {
		view.Seats = p.teamView.Seats[i : i+1]
	}
	return &view
}
