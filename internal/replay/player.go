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

// A Playback runs a recording. To get to a tick, Load what it Needs, and then Step until it is there.
// Each chapter starts from its own checkpoint, so under other physics the battle strays for one chapter at most.
type Playback struct {
	contents *Contents
	chapter  int
	rules    *sim.Rules
	world    *sim.World // nil until the first Load
	scene    *protocol.Scene
	steps    [][]sim.Command // those still to come in the chapter

	frame    visibility.Frame
	view     protocol.View
	overseer overseer
	takes    int
}

// NewPlayback returns a player that is at no tick yet.
func NewPlayback(contents *Contents) *Playback { return &Playback{contents: contents} }

// Tick returns the tick that the player is at, or 0.
func (p *Playback) Tick() space.Tick {
	if p.world == nil {
		return 0
	}
	return p.world.Tick()
}

// Locate returns the chapter that has a tick, which is from First to Last, and whether it must be loaded to get there.
func (p *Playback) Locate(tick space.Tick) (chapter int, load bool) {
	chapter = p.contents.chapterOf(tick)
	return chapter, p.world == nil || chapter != p.chapter || tick < p.Tick()
}

// Load goes to the start of a chapter.
func (p *Playback) Load(index int, chapter *Chapter) (err error) {
	start := p.contents.ChapterStarts[index].Tick
	defer survive(&err, start)
	steps, err := chapter.steps(start)
	if err != nil {
		return err
	}
	if ticks := int64(p.contents.end(index) - start); int64(len(steps)) < ticks {
		return fmt.Errorf("%w: the commands of tick %d are missing", fencedlog.ErrDamaged, start+space.Tick(len(steps))+1)
	}
	// A run that has come to the checkpoint's very state goes on, as the battle itself did.
	if p.rules != chapter.Rules || p.Tick() != start || !bytes.Equal(p.world.Snapshot(), chapter.Snapshot) {
		if err := p.restore(start, chapter); err != nil {
			return fmt.Errorf("the checkpoint of tick %d: %w", start, err)
		}
		for _, commands := range steps {
			p.world.Renumber(commands)
		}
	}
	p.chapter = index
	p.steps = steps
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
	p.takes++
	p.overseer.forget()
	return nil
}

// Step runs the next tick of the chapter.
func (p *Playback) Step() (err error) {
	defer survive(&err, p.Tick()+1)
	p.world.Step(p.steps[0], &p.frame)
	p.steps = p.steps[1:]
	return nil
}

// survive keeps a game's panic from the program: these components may never have met that state.
func survive(err *error, tick space.Tick) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the game failed at tick %d: %v", tick, cause)
	}
}

// Restores rises whenever the views stop following from those before, so that an encoder must start afresh.
func (p *Playback) Restores() int { return p.takes }

// Scene returns the same pointer for as long as the rules stay the same.
func (p *Playback) Scene() *protocol.Scene { return p.scene }

// Holds reports whether a seat is a player's at this tick.
func (p *Playback) Holds(player string, seat int) bool {
	return seat >= 0 && p.world.Holder(seat) == battles.HolderID(player)
}

// View returns the last Step as a team or protocol.AllSeeing knows it, with
// what one of the team's seats alone does, or with protocol.NoSeat none. It is valid until the next call.
func (p *Playback) View(team, seat int) *protocol.View {
	if team == protocol.AllSeeing {
		return p.overseer.see(&p.frame)
	}
	p.frame.View(team, &p.view)
	shown := p.view
	shown.Seats = nil
	if i := slices.IndexFunc(p.view.Seats, func(s protocol.Private) bool { return s.Seat == seat }); i >= 0 {
		shown.Seats = p.view.Seats[i : i+1]
	}
	return &shown
}
