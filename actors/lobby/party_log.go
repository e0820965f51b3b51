package lobby

import (
	"context"
	"errors"
	"slices"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// accountReaders bounds the members' accounts that a new lobby reads at once.
const accountReaders = 32

// claimedParties is to the party log what claimed is to the lobby's own.
type claimedParties struct {
	writer *fencedlog.Writer
	partiesLoaded
}

// loadParties claims the party log and reads it. Only the owner of the lobby's log does so. If one that has
// been replaced is slow and claims it last, it fences its successor, and a third lobby takes over from both.
func (c Config) loadParties(ctx context.Context, log zerolog.Logger) claimedParties {
	writer, parties, err := c.Store.Parties.ClaimAndRead(ctx, c.Node, c.Version)
	// Parties can be made again, so they are not worth leaving the cluster without a lobby.
	if errors.Is(err, fencedlog.ErrDamaged) {
		log.Error().Err(err).Msg("the log of parties is damaged, so all parties are disbanded")
		err = streams.Retry(ctx, c.Store.Parties.PurgeAll)
	}
	outcome := partiesLoaded{parties: parties, players: c.readPlayers(ctx, parties), err: err}
	return claimedParties{writer: writer, partiesLoaded: outcome}
}

// partyLogBegun is the outcome of claiming an empty party log for its first record.
type partyLogBegun struct {
	writer *fencedlog.Writer
	first  record
	err    error
}

// beginPartyLog claims the empty party log. The journal makes no other record until the first is stored.
func (a *actor) beginPartyLog(ctx *actors.Context, first record) {
	config := a.Config
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	ctx.Go(func() {
		writer, err := config.Store.Parties.ClaimEmpty(lifetime, config.Node, config.Version)
		self.Send(partyLogBegun{writer: writer, first: first, err: err})
	})
}

// readPlayers returns the members and guests of parties with their names, except those who are banned or deleted.
func (c Config) readPlayers(ctx context.Context, parties []matchmaking.Party) map[string]protocol.Player {
	var ids []string
	for _, party := range parties {
		ids = append(ids, party.Members...)
		for _, invitation := range party.Invited {
			ids = append(ids, invitation.Guest)
		}
	}
	found := make([]protocol.Player, len(ids))
	_ = platform.ForEach(ctx, ids, accountReaders, func(i int, id string) error {
		// A player whose account cannot be read stays, and their next check-in brings the name.
		found[i].ID = id
		account, err := c.Store.Accounts.Ledger(id).Account(ctx)
		if err == nil {
			found[i].Name = account.Name
		}
		if err == nil && (account.Deleted || account.Banned(platform.Now(ctx))) {
			found[i].ID = ""
		}
		return nil
	})
	players := map[string]protocol.Player{}
	for _, player := range slices.DeleteFunc(found, func(p protocol.Player) bool { return p.ID == "" }) {
		players[player.ID] = player
	}
	return players
}
