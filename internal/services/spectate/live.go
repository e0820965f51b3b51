package spectate

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/protocol"
)

const (
	// A viewer's right to a team is checked every vetEvery, and no view is sent once the last check is older than vetFor.
	vetEvery = 500 * time.Millisecond
	vetFor   = 2 * time.Second
)

// A relay passes one team's views of a live battle to one viewer.
type relay struct {
	*viewer
	cluster Cluster
	// vetted is when the viewer was last found to have the right.
	vetted atomic.Pointer[time.Time]
	// roster and paused are as the viewer was last told.
	roster protocol.Roster
	paused bool
}

// Why the relay of one team stops, other than by a fault or a refusal.
type (
	recued struct{ protocol.Showing }
	over   struct{ protocol.Ended }
)

func (recued) Error() string { return "the viewer chose another team" }
func (over) Error() string   { return "the battle is over" }

func (c Cluster) live(ctx context.Context, v *viewer) error {
	r := &relay{viewer: v, cluster: c}
	teams, err := r.check(ctx)
	if err != nil {
		return r.conclude(err)
	}
	showing, err := r.cuedShowing(protocol.Showing{
		Battle: v.ticket.Battle, Live: true, Teams: teams, Team: teams[0], Seat: protocol.NoSeat, Speed: protocol.NormalSpeed,
	})
	for err == nil {
		err = r.follow(ctx, showing)
		if next, is := errors.AsType[recued](err); is {
			// Each change costs the battle a keyframe.
			showing, err = next.Showing, sleep(ctx, time.Second/cuesPerSecond)
		}
	}
	return r.conclude(err)
}

func (r *relay) conclude(err error) error {
	if end, is := errors.AsType[over](err); is {
		r.tell(end.Ended)
		return nil
	}
	return err
}

func (r *relay) cuedShowing(showing protocol.Showing) (protocol.Showing, error) {
	cue := r.takeCue()
	if cue.Tick != nil || cue.Speed != nil || cue.Paused != nil {
		return showing, refuse(protocol.ErrorBadRequest, "a live battle takes no tick, speed or pause")
	}
	return showing, choose(&showing, cue, 1)
}

// check returns the teams that the viewer may watch, and passes on a change of the roster.
func (r *relay) check(ctx context.Context) ([]int, error) {
	ctx, cancel := context.WithTimeout(ctx, storageTimeout)
	defer cancel()
	asked := time.Now()
	teams, roster, err := r.cluster.vet(ctx, r.ticket)
	if errors.Is(err, errSilent) {
		if ending, _ := r.cluster.ending(ctx, r.ticket.Battle); ending != nil { // The news of it may have been lost.
			return nil, over{*ending}
		}
	}
	if err != nil {
		return nil, err
	}
	if r.vetted.Swap(&asked) == nil || !slices.Equal(roster.Seats, r.roster.Seats) {
		r.roster = roster
		r.tell(roster)
	}
	return teams, nil
}

// follow relays a team until there is a reason to stop, which it returns.
func (r *relay) follow(ctx context.Context, showing protocol.Showing) error {
	ctx, stop := context.WithCancelCause(ctx)
	var guarding sync.WaitGroup
	guarding.Go(func() { stop(panics.Catch(func() error { return r.guard(ctx, showing) })) })
	stop(panics.Catch(func() error { return r.pass(ctx, showing) }))
	guarding.Wait()
	return context.Cause(ctx)
}

// guard waits out a battle or storage that does not answer, since the views stop by themselves.
func (r *relay) guard(ctx context.Context, showing protocol.Showing) error {
	ticker := time.NewTicker(vetEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-r.cued:
			next, err := r.cuedShowing(showing)
			if err == nil {
				return recued{next}
			}
			r.tell(r.refusalFor(err))
		case <-ticker.C:
			teams, err := r.check(ctx)
			refusal, _ := errors.AsType[protocol.Error](err)
			if _, isOver := errors.AsType[over](err); isOver || refusal.Code == protocol.ErrorForbidden {
				return err
			}
			if err == nil && !slices.Contains(teams, showing.Team) {
				return refuse(protocol.ErrorForbidden, "you have no friend in that team any more")
			}
		}
	}
}

func (r *relay) pass(ctx context.Context, showing protocol.Showing) error {
	var scene *protocol.Scene
	for sight, err := range node.Watch(ctx, r.cluster.Bus, showing.Battle, showing.Team) {
		switch {
		case err != nil:
			return err
		case sight.Ended != nil:
			return over{*sight.Ended}
		case sight.Paused != nil:
			r.paused = true
			r.tell(*sight.Paused)
			continue
		case time.Since(*r.vetted.Load()) > vetFor:
			continue
		case r.paused && !sight.Keyframe:
			r.paused = false
			r.tell(protocol.Paused{})
		}
		// Each owner of the battle sends its own scene, and may have set the tick back.
		if sight.Scene != scene {
			scene = sight.Scene
			showing.Tick = sight.Tick
			r.announce(showing, scene)
		}
		view := *sight.View
		view.Seats = nil
		if err := r.budget.spend(ctx, func() error { r.project(&view); return nil }); err != nil {
			return err
		}
	}
	return ctx.Err()
}
