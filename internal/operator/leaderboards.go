package operator

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/leaderboards"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// openGame returns the store, and the active economy of a game that must be named.
func (s *Service) openGame(ctx context.Context, game string) (*persistence.Store, *rules.Economy, error) {
	economies, err := s.activeEconomies(ctx, game)
	if err != nil {
		return nil, nil, err
	}
	if game == "" || len(economies) == 0 {
		return nil, nil, reject(protocol.ErrorNotFound, "there is no game %.70q", game)
	}
	store, err := s.openStore(ctx)
	return store, economies[0], err
}

// A BoardList lists a game's leaderboards.
type BoardList struct {
	Leaderboards []protocol.Board `json:"leaderboards"`
}

// Leaderboards lists the leaderboards that a game's rules declare.
func (s *Service) Leaderboards(ctx context.Context, game string) (BoardList, error) {
	if err := s.caller.Require(ScopeReadScores); err != nil {
		return BoardList{}, err
	}
	_, e, err := s.openGame(ctx, game)
	if err != nil {
		return BoardList{}, err
	}
	return BoardList{Leaderboards: economy.Boards(e)}, nil
}

// Scores returns a page of a leaderboard. Unless viewer is "", the page is as that account sees it.
func (s *Service) Scores(ctx context.Context, viewer string, query protocol.GetScores) (protocol.Scores, error) {
	if err := s.caller.Require(ScopeReadScores); err != nil {
		return protocol.Scores{}, err
	}
	store, e, err := s.openGame(ctx, query.Game)
	if err != nil {
		return protocol.Scores{}, err
	}
	if viewer != "" {
		account, err := findAccount(ctx, store, viewer)
		if err != nil {
			return protocol.Scores{}, err
		}
		viewer = account.ID
	}
	return store.Leaderboards.Read(ctx, e, viewer, query)
}

// Ratings returns up to limit of a game's highest-rated players, or for 0 as many as a page can hold.
func (s *Service) Ratings(ctx context.Context, game string, limit int) (protocol.Leaderboard, error) {
	if err := s.caller.Require(ScopeReadScores); err != nil {
		return protocol.Leaderboard{}, err
	}
	if limit < 0 || limit > protocol.MaxListed {
		return protocol.Leaderboard{}, reject(protocol.ErrorBadRequest,
			"the limit must be from 1 to %d", protocol.MaxListed)
	}
	store, _, err := s.openGame(ctx, game)
	if err != nil {
		return protocol.Leaderboard{}, err
	}
	return store.Leaderboards.Ratings(ctx, game, "", cmp.Or(limit, protocol.MaxListed))
}

// A BoardEntry names one entrant of a leaderboard.
type BoardEntry struct {
	Game  string `json:"game"`
	Board string `json:"board"`
	// Entrant is an account as for [Service.Account] or, on a leaderboard of clans, a clan's id. In a
	// verb's result it is always an id.
	Entrant string `json:"entrant"`
}

// resolve replaces an account's name or login by its id, and describes a change of the entry.
func (e *BoardEntry) resolve(ctx context.Context, store *persistence.Store, game *rules.Economy) (change, error) {
	entry := change{detail: fmt.Sprintf("game=%q board=%.70q", e.Game, e.Board)}
	board := game.Leaderboard(e.Board)
	if board == nil {
		return entry, reject(protocol.ErrorNotFound, "%s has no leaderboard %.70q", e.Game, e.Board)
	}
	if board.Entrants == rules.ClanEntrants {
		clan, err := uuid.Parse(e.Entrant)
		if err != nil {
			return entry, reject(protocol.ErrorBadRequest, "an entrant of %s is a clan's id", e.Board)
		}
		e.Entrant = clan.String()
		entry.detail += " clan=" + e.Entrant
		return entry, nil
	}
	account, err := findAccount(ctx, store, e.Entrant)
	if err != nil {
		return entry, err
	}
	e.Entrant = account.ID
	entry.accountID = account.ID
	return entry, nil
}

// SubmitScore counts a score, once for each key. at decides the season, and may be zero for now.
func (s *Service) SubmitScore(
	ctx context.Context, entry BoardEntry, key string, score int64, at time.Time,
) (BoardEntry, error) {
	if err := s.caller.Require(ScopeSubmitScores); err != nil {
		return BoardEntry{}, err
	}
	if key == "" || len(key) > protocol.MaxKeyLength {
		return BoardEntry{}, reject(protocol.ErrorBadRequest,
			"the key that makes a repeat harmless needs 1 to %d bytes", protocol.MaxKeyLength)
	}
	store, e, err := s.openGame(ctx, entry.Game)
	if err != nil {
		return BoardEntry{}, err
	}
	logged, err := entry.resolve(ctx, store, e)
	if err != nil {
		return BoardEntry{}, err
	}
	logged.action = "leaderboard submit"
	logged.detail += fmt.Sprintf(" score=%d key=%q", score, key)
	submission := leaderboards.Submission{Board: entry.Board, Entrant: entry.Entrant, Key: key, Score: score, Time: at}
	return audited(ctx, s, logged, func() (BoardEntry, error) {
		return entry, store.Leaderboards.Submit(ctx, e, submission)
	})
}

// RemoveScore takes an entrant's score off the season that was current ago seasons ago.
func (s *Service) RemoveScore(ctx context.Context, entry BoardEntry, ago int) (BoardEntry, error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return BoardEntry{}, err
	}
	store, e, err := s.openGame(ctx, entry.Game)
	if err != nil {
		return BoardEntry{}, err
	}
	logged, err := entry.resolve(ctx, store, e)
	if err != nil {
		return BoardEntry{}, err
	}
	logged.action = "leaderboard remove"
	logged.detail += fmt.Sprint(" ago=", ago)
	return audited(ctx, s, logged, func() (BoardEntry, error) {
		return entry, store.Leaderboards.Strike(ctx, e, entry.Board, ago, entry.Entrant)
	})
}
