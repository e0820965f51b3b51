package lobby

import (
	"context"
	"errors"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence"
)

// erasureHeadStart keeps the lobby out of the way of whoever asked for a deletion.
const erasureHeadStart = 10 * time.Second

// repeat does a chore of the whole cluster's every few seconds, for as long as this is the lobby.
func repeat(ctx context.Context, log zerolog.Logger, failure string, chore func(context.Context) error) {
	for {
		err := panics.Catch(func() error { return chore(ctx) })
		// A full disk is in the log already.
		if err != nil && ctx.Err() == nil && !errors.Is(err, persistence.ErrFull) {
			log.Warn().Err(err).Msg(failure)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepEvery):
		}
	}
}

// finishErasures goes on with the deletion of accounts whose ledgers are long, or whose deleters were cut off.
func (c Config) finishErasures(ctx context.Context, self *actors.PID, log zerolog.Logger) {
	expelled := ""
	repeat(ctx, log, "could not finish deleting an account this time", func(ctx context.Context) error {
		id, err := c.Store.UnfinishedErasure(ctx, erasureHeadStart)
		if id == "" {
			return err
		}
		if id != expelled {
			expelled = id
			self.Send(&wire.Expel{Player: id, Deleted: true})
		}
		return c.Store.Erase(ctx, id)
	})
}
