package lobby

import (
	"context"
	"errors"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
)

// A loadResult is what the loading goroutine sends to the lobby.
type loadResult struct {
	writer  *fencedlog.Writer
	history []*fencedlog.Record
	err     error
}

func (l *lobby) startLoading(ctx *actors.Context) {
	config := l.Config
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	ctx.Go(func() { self.Send(config.load(lifetime)) })
}

// load claims the lobby's log and reads it. It waits for storage, so it runs on its own goroutine.
func (c Config) load(ctx context.Context) *loadResult {
	loaded := &loadResult{}
	log := c.Store.Lobby
	loaded.writer, loaded.err = log.Claim(ctx, c.Node, c.Version, func(last *fencedlog.Record) error {
		return c.View().CheckLobbyClaim(last)
	})
	if loaded.err == nil {
		loaded.history, loaded.err = log.History(ctx, loaded.writer.Claim)
	}
	return loaded
}

// onLoaded restores the lobby's state and starts taking requests. If the log has a living owner, the
// actor just stops.
func (l *lobby) onLoaded(ctx *actors.Context, m *loadResult) {
	if _, owned := errors.AsType[cluster.OwnedError](m.err); owned {
		ctx.Stop()
		return
	}
	if err := errors.Join(m.err, l.restore(m.history)); err != nil {
		ctx.Fail(err)
		return
	}
	l.writer = m.writer
	l.applyActiveRules()
	l.handle.Epoch.Store(m.writer.Claim.Epoch)
	ctx.Subscribe(wire.LobbySubject)
	l.node.Send(Ready{})
	l.startBackgroundJobs(ctx)
	ctx.Log().Info().Uint32("epoch", m.writer.Claim.Epoch).Int("battles", len(l.battles)).
		Msg("this node runs the lobby")
	l.checkOwners(ctx)
}

// restore replays the log's records.
func (l *lobby) restore(history []*fencedlog.Record) error {
	for _, record := range history {
		if record.Kind != fencedlog.Entry && record.Kind != fencedlog.Checkpoint {
			continue
		}
		changes, err := fencedlog.DecodeJSON[[]lobbylog.Change](record.Body)
		if err != nil {
			return err
		}
		for _, change := range changes {
			switch {
			case change.Battle != nil:
				l.addBattle(&battle{ListedBattle: *change.Battle})
			case change.Seat != nil:
				l.social.ApplySeatChange(*change.Seat, l.now())
			case change.Resident != nil:
				l.residents.Set(*change.Resident)
			case change.Standing != nil:
				l.social.SetStanding(*change.Standing, l.now())
			default:
				l.removeBattle(change.Gone)
			}
		}
	}
	// The changes that the replay made are in the log already, so they are discarded.
	l.social.TakeSeatChanges()
	l.social.TakeStandingChanges()
	l.residents.TakeChanges()
	return nil
}
