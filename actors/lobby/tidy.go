package lobby

import (
	"context"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/persistence"
)

const (
	sweepEvery = 5 * time.Second
	// straysEvery is rare, because the search lists every log.
	straysEvery = time.Hour
	tidyTimeout = time.Minute
)

// tidy expires settled logs, and finds unsettled ones, for as long as this is the lobby.
func (c Config) tidy(ctx context.Context, self *actors.PID, log zerolog.Logger) {
	found := func(id string) { self.Send(stray(id)) }
	janitor := persistence.Janitor{Store: c.Store, MaxAge: c.ReplayAge, MaxBytes: c.ReplayBytes, Unsettled: found}
	var searched time.Time
	once := func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, tidyTimeout)
		defer cancel()
		if time.Since(searched) >= straysEvery {
			battles, err := c.Store.Battles(ctx)
			if err != nil {
				return err
			}
			for id, settled := range battles {
				if !settled {
					found(id)
				}
			}
			searched = time.Now()
		}
		return janitor.Sweep(ctx)
	}
	repeat(ctx, log, "could not expire old battle logs this time", once)
}
