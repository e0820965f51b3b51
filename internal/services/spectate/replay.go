package spectate

import (
	"context"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

const (
	// cuesPerSecond bounds seeks. Cues that come faster are taken together.
	cuesPerSecond = 4
	cueBurst      = 8
	// maxLag is how far a replay catches up. Beyond that it slows down.
	maxLag = 100 * time.Millisecond
	// maxPause is how long a viewer who does nothing keeps a place.
	maxPause = 15 * time.Minute
	// lookAhead is how many ticks before it is needed a chapter is fetched.
	lookAhead = 64
)

// A rerun is one viewer's replay.
type rerun struct {
	*viewer
	recording *replay.Recording
	player    *replay.Playback
	showing   protocol.Showing
	// roster is that of the chapter rosterOf, and as the viewer has it.
	roster   protocol.Roster
	rosterOf int
	// shot is what the last view was of. A view of another does not follow from it.
	shot  shot
	ahead *fetch
}

type shot struct{ take, seat int }

// A fetch is a chapter on its way. The rest is set once done is closed.
type fetch struct {
	index   int
	done    chan struct{}
	chapter *replay.Chapter
	err     error
}

func replayOf(recording *replay.Recording) programme {
	return func(ctx context.Context, v *viewer) error {
		r := &rerun{viewer: v, recording: recording, player: replay.NewPlayback(&recording.Contents), rosterOf: -1}
		if err := r.begin(ctx); err != nil {
			return err
		}
		return r.run(ctx)
	}
}

func (r *rerun) begin(ctx context.Context) error {
	first := r.recording.First()
	if err := r.reach(ctx, first); err != nil {
		return err
	}
	scene := r.player.Scene()
	r.showing = protocol.Showing{
		Battle: r.recording.Battle, First: uint32(first), Last: uint32(r.recording.Last), Ending: r.recording.Ending,
		Teams: append([]int{protocol.AllSeeing}, upTo(scene.Teams)...), Seats: upTo(scene.Seats),
		Team: protocol.AllSeeing, Seat: protocol.NoSeat, Speed: protocol.NormalSpeed,
	}
	if !r.ticket.Operator {
		r.showing.Seats = r.recording.SeatsOf(r.ticket.Viewer)
	}
	next, err := r.cuedShowing()
	if err != nil {
		return err
	}
	return r.change(ctx, next)
}

func (r *rerun) run(ctx context.Context) error {
	cues := rate.NewLimiter(cuesPerSecond, cueBurst)
	timer := time.NewTimer(0)
	defer timer.Stop()
	due, cuedAt := time.Now(), time.Now()
	for {
		interval := time.Duration(r.scene.TickMillis) * time.Millisecond * protocol.NormalSpeed / time.Duration(r.showing.Speed)
		if r.showing.Paused {
			interval = time.Second / cuesPerSecond
		}
		due = due.Add(interval)
		if time.Since(due) > maxLag {
			due = time.Now()
		}
		timer.Reset(time.Until(due))

		var err error
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-r.cued:
			if err = cues.Wait(ctx); err == nil {
				err = r.obey(ctx)
			}
			due, cuedAt = time.Now(), time.Now()
		case <-timer.C:
			switch {
			case !r.showing.Paused:
				err = r.advance(ctx)
				cuedAt = due
			case time.Since(cuedAt) > maxPause:
				r.conn.Close(protocol.CloseTimeout, "the replay stood still for too long")
				return nil
			case r.lost.Load():
				err = r.show(ctx)
			}
		}
		if err != nil {
			return err
		}
	}
}

// obey changes nothing for a cue that it refuses.
func (r *rerun) obey(ctx context.Context) error {
	next, err := r.cuedShowing()
	if err != nil {
		r.tell(r.refusalFor(err))
		return nil
	}
	return r.change(ctx, next)
}

func (r *rerun) cuedShowing() (protocol.Showing, error) {
	cue := r.takeCue()
	next := r.showing
	next.Tick = uint32(r.player.Tick())
	if cue.Tick != nil {
		next.Tick = min(max(*cue.Tick, next.First), next.Last)
	}
	if cue.Paused != nil {
		next.Paused = *cue.Paused
	}
	if cue.Speed != nil {
		next.Speed = *cue.Speed
		if next.Speed < protocol.MinSpeed || next.Speed > protocol.MaxSpeed {
			return next, refuse(protocol.ErrorBadRequest, "the speed is from %d to %d per cent", protocol.MinSpeed, protocol.MaxSpeed)
		}
	}
	return next, choose(&next, cue, r.player.Scene().Teams)
}

func (r *rerun) change(ctx context.Context, next protocol.Showing) error {
	next.Cut = next.Tick != uint32(r.player.Tick()) || next.Team != r.showing.Team || next.Seat != r.showing.Seat
	next.Paused = next.Paused || next.Tick == next.Last
	if err := r.reach(ctx, space.Tick(next.Tick)); err != nil {
		return err
	}
	r.showing = next
	r.announce(next, r.player.Scene())
	return r.show(ctx)
}

// advance goes on by a tick. The viewer is told if that brings the end, or other rules.
func (r *rerun) advance(ctx context.Context) error {
	tick := r.player.Tick() + 1
	if err := r.reach(ctx, tick); err != nil {
		return err
	}
	if chapter, load := r.player.Locate(min(tick+lookAhead, r.recording.Last)); load && r.ahead == nil {
		r.ahead = r.fetch(ctx, chapter)
	}
	if tick < r.recording.Last && r.player.Scene() == r.scene {
		return r.show(ctx)
	}
	next := r.showing
	next.Tick = uint32(tick)
	return r.change(ctx, next)
}

// reach takes turns with other viewers tick by tick, so that one's seek holds up nobody.
func (r *rerun) reach(ctx context.Context, tick space.Tick) (err error) {
	for r.player.Tick() != tick && err == nil {
		if chapter, load := r.player.Locate(tick); load {
			err = r.load(ctx, chapter)
		} else {
			err = r.budget.spend(ctx, r.player.Step)
		}
	}
	return err
}

func (r *rerun) load(ctx context.Context, index int) error {
	f := r.ahead
	r.ahead = nil
	if f == nil || f.index != index {
		f = r.fetch(ctx, index)
	}
	<-f.done
	if f.err != nil {
		return f.err
	}
	return r.budget.spend(ctx, func() error { return r.player.Load(index, f.chapter) })
}

func (r *rerun) fetch(ctx context.Context, index int) *fetch {
	f := &fetch{index: index, done: make(chan struct{})}
	r.helpers.Go(func() {
		defer close(f.done)
		ctx, cancel := context.WithTimeout(ctx, storageTimeout)
		defer cancel()
		f.err = panics.Catch(func() (err error) {
			if err := r.fetches.Wait(ctx); err != nil {
				return err
			}
			f.chapter, err = r.recording.Chapter(ctx, index)
			return err
		})
	})
	return f
}

// show gives a player a seat's secrets only for the ticks in which it was theirs.
func (r *rerun) show(ctx context.Context) error {
	return r.budget.spend(ctx, func() error {
		r.tellRoster()
		now := shot{r.player.Restores(), r.showing.Seat}
		if !r.ticket.Operator && !r.player.Holds(r.ticket.Viewer, now.seat) {
			now.seat = protocol.NoSeat
		}
		if now != r.shot {
			r.shot = now
			r.encoder = nil
		}
		r.project(r.player.View(r.showing.Team, now.seat))
		return nil
	})
}

func (r *rerun) tellRoster() {
	chapter, _ := r.player.Locate(r.player.Tick())
	if chapter == r.rosterOf {
		return
	}
	roster := r.recording.Roster(chapter)
	if r.rosterOf < 0 || !slices.Equal(roster.Seats, r.roster.Seats) {
		r.tell(roster)
	}
	r.roster = roster
	r.rosterOf = chapter
}
