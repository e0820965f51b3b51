// Package leaderboards counts, reads and closes the leaderboards that rule files declare, and reads
// those of the ratings. Like all of persistence, it is not API.
//
// Package ranking holds the scores and knows entrants only by id. This package adds what depends on
// accounts, clans and rules. Start at [Store.Count] and [Store.Read]. [Upkeep] ends the seasons.
package leaderboards

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// A Store holds the leaderboards. It is safe for concurrent use.
type Store struct {
	accounts *accounts.Store
	rankings *ranking.Store
	clans    Clans
}

// Clans is what a leaderboard of clans needs to know about them.
type Clans interface {
	// ClanOf returns the id of a player's clan, or "".
	ClanOf(ctx context.Context, player string) (string, error)
	// TagOf returns the tag of a player's clan, or "".
	TagOf(ctx context.Context, player string) (string, error)
	// ClanName returns a clan's name and tag, which are "" if there is no such clan.
	ClanName(ctx context.Context, clan string) (name, tag string, err error)
	// MemberIDs returns the players in a clan.
	MemberIDs(ctx context.Context, clan string) ([]string, error)
}

// NewStore returns the store of the leaderboards of some accounts and their clans.
func NewStore(accounts *accounts.Store, clans Clans) *Store {
	return &Store{accounts: accounts, rankings: accounts.Rankings(), clans: clans}
}

func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func findBoard(e *rules.Economy, name string) (*rules.Leaderboard, error) {
	board := e.Leaderboard(name)
	if board == nil {
		return nil, reject(protocol.ErrorNotFound, "%s has no leaderboard %.70q", e.Game, name)
	}
	return board, nil
}

// isID reports whether text is an id in the form in which players and clans are stored.
func isID(text string) bool {
	id, err := uuid.Parse(text)
	return err == nil && id.String() == text
}

// An entrant is a player or a clan as it is now. Tables store no names, so a new one shows at once.
type entrant struct {
	name, clanTag string
	// standing is the event that hides, shows or removes the entrant's row.
	standing ranking.Event
}

func (e entrant) exists() bool { return e.standing.Action != ranking.Remove }

// fits reports whether a table's row is as the entrant's standing demands.
func (e entrant) fits(row ranking.Row) bool { return e.exists() && e.standing.Ban == row.Ban }

func (s *Store) lookUp(ctx context.Context, id string, isClan bool) (entrant, error) {
	missing := entrant{standing: ranking.Event{Action: ranking.Remove, Entrant: id}}
	if isClan {
		name, tag, err := s.clans.ClanName(ctx, id)
		if name == "" {
			return missing, err
		}
		return entrant{name: name, clanTag: tag, standing: ranking.Event{Action: ranking.Moderate, Entrant: id}}, err
	}
	account, err := s.accounts.Ledger(id).Account(ctx)
	if err != nil || account.Version == 0 {
		return missing, err
	}
	tag, err := s.clans.TagOf(ctx, id)
	return entrant{name: account.Name, clanTag: tag, standing: account.Standing(platform.Now(ctx))}, err
}

// parallelLookups is how many accounts one request reads at once.
const parallelLookups = 8

// Remove takes a clan that was disbanded off all leaderboards. Without it, each entry stays until
// somebody reads it.
func (s *Store) Remove(ctx context.Context, clan string) error {
	return s.rankings.AppendEverywhere(ctx, ranking.Event{Action: ranking.Remove, Entrant: clan})
}
