package spectate

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/protocol"
)

const (
	// A viewer's access to a team is checked every accessCheckEvery. No view is sent while the last
	// successful check is older than accessValidFor.
	accessCheckEvery = 500 * time.Millisecond
	accessValidFor   = 2 * time.Second
)

// A liveSession relays one team's views of a live battle to one viewer.
type liveSession struct {
	*viewer
	cluster Cluster
	// accessCheckedAt is when the viewer was last found to have access.
	accessCheckedAt atomic.Pointer[time.Time]
	// roster and paused are as the viewer was last told.
	roster protocol.Roster
	paused bool
}

// These errors stop the relay of a team without being failures.
type (
	viewpointChanged struct{ protocol.Showing }
	battleEnded      struct{ protocol.Ended }
)

func (viewpointChanged) Error() string { return "the viewer chose another team" }
func (battleEnded) Error() string      { return "the battle is over" }

func (c Cluster) live(ctx context.Context, v *viewer) error {
	l := &liveSession{viewer: v, cluster: c}
	teams, err := l.checkAccess(ctx)
	if err != nil {
		return l.sendIfEnded(err)
	}
	showing, err := l.showingAfterCue(protocol.Showing{
		Battle: v.ticket.Battle,
		Live:   true,
		Teams:  teams,
		Team:   teams[0],
		Seat:   protocol.NoSeat,
		Speed:  protocol.NormalSpeed,
	})
	for err == nil {
		err = l.relayTeam(ctx, showing)
		if next, is := errors.AsType[viewpointChanged](err); is {
			// Each change costs the battle a keyframe, so changes are spaced out.
			showing = next.Showing
			err = platform.Sleep(ctx, time.Second/cuesPerSecond)
		}
	}
	return l.sendIfEnded(err)
}

// sendIfEnded tells the viewer that the battle is over, if that is what err means. It returns any
// other error.
func (l *liveSession) sendIfEnded(err error) error {
	if end, is := errors.AsType[battleEnded](err); is {
		l.send(end.Ended)
		return nil
	}
	return err
}

func (l *liveSession) showingAfterCue(showing protocol.Showing) (protocol.Showing, error) {
	cue := l.takePendingCue()
	if cue.Tick != nil || cue.Speed != nil || cue.Paused != nil {
		return showing, reject(protocol.ErrorBadRequest, "a live battle takes no tick, speed or pause")
	}
	// A live showing offers no seats, so the number of teams is never used.
	err := applyViewpoint(&showing, cue, 1)
	return showing, err
}

// checkAccess returns the teams that the viewer may watch, and passes on a change of the roster.
func (l *liveSession) checkAccess(ctx context.Context) ([]int, error) {
	ctx, cancel := context.WithTimeout(ctx, storageTimeout)
	defer cancel()
	asked := time.Now()
	teams, roster, err := l.cluster.allowedTeams(ctx, l.ticket)
	if errors.Is(err, errBattleUnreachable) {
		// The battle may have ended, and the message that says so may have been lost.
		if ending, _ := l.cluster.ending(ctx, l.ticket.Battle); ending != nil {
			return nil, battleEnded{*ending}
		}
	}
	if err != nil {
		return nil, err
	}
	isFirstCheck := l.accessCheckedAt.Swap(&asked) == nil
	if isFirstCheck || !slices.Equal(roster.Seats, l.roster.Seats) {
		l.roster = roster
		l.send(roster)
	}
	return teams, nil
}

// relayTeam relays a team until there is a reason to stop, which it returns.
func (l *liveSession) relayTeam(ctx context.Context, showing protocol.Showing) error {
	ctx, stop := context.WithCancelCause(ctx)
	var supervisor sync.WaitGroup
	supervisor.Go(func() {
		stop(panics.Catch(func() error { return l.supervise(ctx, showing) }))
	})
	stop(panics.Catch(func() error { return l.sendViews(ctx, showing) }))
	supervisor.Wait()
	return context.Cause(ctx)
}

// supervise takes the viewer's cues and checks their access, and returns when the relay must stop.
// It tolerates a battle or storage that does not answer, because sendViews stops sending by itself
// once the last check is too old.
func (l *liveSession) supervise(ctx context.Context, showing protocol.Showing) error {
	ticker := time.NewTicker(accessCheckEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-l.cued:
			next, err := l.showingAfterCue(showing)
			if err == nil {
				return viewpointChanged{next}
			}
			l.send(l.rejectionFor(err))
		case <-ticker.C:
			teams, err := l.checkAccess(ctx)
			rejection, _ := errors.AsType[protocol.Error](err)
			if _, isOver := errors.AsType[battleEnded](err); isOver || rejection.Code == protocol.ErrorForbidden {
				return err
			}
			if err == nil && !slices.Contains(teams, showing.Team) {
				return reject(protocol.ErrorForbidden, "you have no friend in that team any more")
			}
		}
	}
}

func (l *liveSession) sendViews(ctx context.Context, showing protocol.Showing) error {
	var scene *protocol.Scene
	for update, err := range spectator.Watch(ctx, l.cluster.Bus, showing.Battle, showing.Team) {
		switch {
		case err != nil:
			return err
		case update.Ended != nil:
			return battleEnded{*update.Ended}
		case update.Paused != nil:
			l.paused = true
			l.send(*update.Paused)
			continue
		case time.Since(*l.accessCheckedAt.Load()) > accessValidFor:
			continue
		case l.paused && !update.Keyframe:
			l.paused = false
			l.send(protocol.Paused{})
		}
		// Each owner of the battle sends its own scene, and may have set the tick back.
		if update.Scene != scene {
			scene = update.Scene
			showing.Tick = update.Tick
			l.startEpoch(showing, scene)
		}
		view := *update.View
		view.Seats = nil
		err = l.cpuBudget.spend(ctx, func() error {
			l.sendView(&view)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}
