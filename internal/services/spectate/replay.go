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
	// cuesPerSecond bounds seeks. Cues that come faster are merged.
	cuesPerSecond = 4
	cueBurst      = 8
	// maxLag is how far behind a replay may fall and still catch up. Beyond that it slows down.
	maxLag = 100 * time.Millisecond
	// maxPause is how long a viewer who does nothing keeps a slot.
	maxPause = 15 * time.Minute
	// prefetchTicks is how many ticks ahead of need a chapter is fetched.
	prefetchTicks = 64
)

// A replaySession is one viewer's replay.
type replaySession struct {
	*viewer
	recording *replay.Recording
	playback  *replay.Playback
	showing   protocol.Showing
	// roster is the one that the viewer has. It belongs to the chapter rosterChapter, which is -1 at first.
	roster        protocol.Roster
	rosterChapter int
	// source is where the last view came from. A view from another source needs a keyframe.
	source   source
	prefetch *fetch
}

// A source identifies an unbroken run of views. It changes when the world is restored from a
// checkpoint, and when another seat's private part is shown.
type source struct{ restores, seat int }

// A fetch is a chapter that is being read. chapter and err are set once done is closed.
type fetch struct {
	index   int
	done    chan struct{}
	chapter *replay.Chapter
	err     error
}

func newReplaySession(recording *replay.Recording) sessionFunc {
	return func(ctx context.Context, v *viewer) error {
		r := &replaySession{
			viewer:        v,
			recording:     recording,
			playback:      replay.NewPlayback(&recording.Contents),
			rosterChapter: -1,
		}
		if err := r.begin(ctx); err != nil {
			return err
		}
		return r.run(ctx)
	}
}

func (r *replaySession) begin(ctx context.Context) error {
	first := r.recording.First()
	if err := r.seekTo(ctx, first); err != nil {
		return err
	}
	scene := r.playback.Scene()
	r.showing = protocol.Showing{
		Battle: r.recording.Battle,
		First:  uint32(first),
		Last:   uint32(r.recording.Last),
		Ending: r.recording.Ending,
		Teams:  append([]int{protocol.AllSeeing}, upTo(scene.Teams)...),
		Seats:  upTo(scene.Seats),
		Team:   protocol.AllSeeing,
		Seat:   protocol.NoSeat,
		Speed:  protocol.NormalSpeed,
	}
	if !r.ticket.Operator {
		r.showing.Seats = r.recording.SeatsOf(r.ticket.Viewer)
	}
	next, err := r.showingAfterCue()
	if err != nil {
		return err
	}
	return r.switchTo(ctx, next)
}

func (r *replaySession) run(ctx context.Context) error {
	cueLimit := rate.NewLimiter(cuesPerSecond, cueBurst)
	timer := time.NewTimer(0)
	defer timer.Stop()
	due := time.Now()
	activeAt := time.Now()
	for {
		tickLength := time.Duration(r.scene.TickMillis) * time.Millisecond
		interval := tickLength * protocol.NormalSpeed / time.Duration(r.showing.Speed)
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
			err = cueLimit.Wait(ctx)
			if err == nil {
				err = r.applyCue(ctx)
			}
			due = time.Now()
			activeAt = time.Now()
		case <-timer.C:
			switch {
			case !r.showing.Paused:
				err = r.advance(ctx)
				activeAt = due
			case time.Since(activeAt) > maxPause:
				r.conn.Close(protocol.CloseTimeout, "the replay stood still for too long")
				return nil
			case r.needsKeyframe.Load():
				err = r.sendCurrentView(ctx)
			}
		}
		if err != nil {
			return err
		}
	}
}

// applyCue acts on the pending cue. If it rejects the cue, it tells the viewer and changes nothing.
func (r *replaySession) applyCue(ctx context.Context) error {
	next, err := r.showingAfterCue()
	if err != nil {
		r.send(r.rejectionFor(err))
		return nil
	}
	return r.switchTo(ctx, next)
}

func (r *replaySession) showingAfterCue() (protocol.Showing, error) {
	cue := r.takePendingCue()
	next := r.showing
	next.Tick = uint32(r.playback.Tick())
	if cue.Tick != nil {
		next.Tick = min(max(*cue.Tick, next.First), next.Last)
	}
	if cue.Paused != nil {
		next.Paused = *cue.Paused
	}
	if cue.Speed != nil {
		next.Speed = *cue.Speed
		if next.Speed < protocol.MinSpeed || next.Speed > protocol.MaxSpeed {
			return next, reject(protocol.ErrorBadRequest,
				"the speed is from %d to %d per cent", protocol.MinSpeed, protocol.MaxSpeed)
		}
	}
	err := applyViewpoint(&next, cue, r.playback.Scene().Teams)
	return next, err
}

func (r *replaySession) switchTo(ctx context.Context, next protocol.Showing) error {
	next.Cut = next.Tick != uint32(r.playback.Tick()) || next.Team != r.showing.Team || next.Seat != r.showing.Seat
	next.Paused = next.Paused || next.Tick == next.Last
	if err := r.seekTo(ctx, space.Tick(next.Tick)); err != nil {
		return err
	}
	r.showing = next
	r.startEpoch(next, r.playback.Scene())
	return r.sendCurrentView(ctx)
}

// advance plays one tick. If that reaches the end, or a change of rules, the viewer gets a new showing.
func (r *replaySession) advance(ctx context.Context) error {
	tick := r.playback.Tick() + 1
	if err := r.seekTo(ctx, tick); err != nil {
		return err
	}
	chapter, load := r.playback.Locate(min(tick+prefetchTicks, r.recording.Last))
	if load && r.prefetch == nil {
		r.prefetch = r.fetch(ctx, chapter)
	}
	if tick < r.recording.Last && r.playback.Scene() == r.scene {
		return r.sendCurrentView(ctx)
	}
	next := r.showing
	next.Tick = uint32(tick)
	return r.switchTo(ctx, next)
}

// seekTo steps to a tick. It takes a turn of the CPU budget for each step, so that one viewer's
// seek holds up nobody.
func (r *replaySession) seekTo(ctx context.Context, tick space.Tick) (err error) {
	for r.playback.Tick() != tick && err == nil {
		chapter, load := r.playback.Locate(tick)
		if load {
			err = r.load(ctx, chapter)
		} else {
			err = r.cpuBudget.spend(ctx, r.playback.Step)
		}
	}
	return err
}

func (r *replaySession) load(ctx context.Context, index int) error {
	f := r.prefetch
	r.prefetch = nil
	if f == nil || f.index != index {
		f = r.fetch(ctx, index)
	}
	<-f.done
	if f.err != nil {
		return f.err
	}
	return r.cpuBudget.spend(ctx, func() error { return r.playback.Load(index, f.chapter) })
}

func (r *replaySession) fetch(ctx context.Context, index int) *fetch {
	f := &fetch{index: index, done: make(chan struct{})}
	r.helpers.Go(func() {
		defer close(f.done)
		ctx, cancel := context.WithTimeout(ctx, storageTimeout)
		defer cancel()
		f.err = panics.Catch(func() (err error) {
			if err := r.fetchLimit.Wait(ctx); err != nil {
				return err
			}
			f.chapter, err = r.recording.Chapter(ctx, index)
			return err
		})
	})
	return f
}

// sendCurrentView includes a seat's private part only for the ticks in which the viewer held that seat.
func (r *replaySession) sendCurrentView(ctx context.Context) error {
	return r.cpuBudget.spend(ctx, func() error {
		r.sendRosterIfChanged()
		now := source{restores: r.playback.Restores(), seat: r.showing.Seat}
		if !r.ticket.Operator && !r.playback.Holds(r.ticket.Viewer, now.seat) {
			now.seat = protocol.NoSeat
		}
		if now != r.source {
			r.source = now
			r.encoder = nil
		}
		r.sendView(r.playback.View(r.showing.Team, now.seat))
		return nil
	})
}

func (r *replaySession) sendRosterIfChanged() {
	chapter, _ := r.playback.Locate(r.playback.Tick())
	if chapter == r.rosterChapter {
		return
	}
	roster := r.recording.Roster(chapter)
	if r.rosterChapter < 0 || !slices.Equal(roster.Seats, r.roster.Seats) {
		r.send(roster)
	}
	r.roster = roster
	r.rosterChapter = chapter
}
