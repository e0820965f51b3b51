package accounts

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/ranking"
)

const (
	// compactEvery is about how many moves are made between two saves of a leaderboard.
	compactEvery = 16
	// compactTimeout limits how long such a save keeps a player waiting for their reward.
	compactTimeout = time.Second
)

// A Leaderboard ranks one game's players by rating.
//
// Each player has a fenced log of moves from one rating to the next, so that racing updates end with
// the account's latest rating. All players' moves together are the journal of a ranking.Table.
type Leaderboard struct {
	store *Store
	game  string
}

// Leaderboard returns a game's leaderboard.
func (s *Store) Leaderboard(game string) Leaderboard { return Leaderboard{store: s, game: game} }

// Rankings returns the store of the leaderboards' tables.
func (s *Store) Rankings() *ranking.Store { return s.rankings }

// Standing returns the event that hides, shows or removes the account's row in a table, as is due at a time.
func (a *Account) Standing(now time.Time) ranking.Event {
	if a.Deleted {
		return ranking.Event{Action: ranking.Remove, Entrant: a.ID}
	}
	event := ranking.Event{Action: ranking.Moderate, Entrant: a.ID}
	if a.Banned(now) {
		event.Ban = rankingBan(a.Ban.Until)
	}
	return event
}

// rankingBan rounds up, so that a ban never runs out in a table before it does in the account.
func rankingBan(until time.Time) ranking.Ban {
	if until.IsZero() {
		return ranking.Ban{Active: true}
	}
	return ranking.Ban{Active: true, Until: until.Add(time.Second - 1).Unix()}
}

// UpdateLeaderboards brings a player's entries on all leaderboards into line with their account, after
// it was banned, unbanned or deleted.
func (s *Store) UpdateLeaderboards(ctx context.Context, account *Account) error {
	for _, game := range slices.Sorted(maps.Keys(account.Careers)) {
		if err := s.Leaderboard(game).update(ctx, account.ID, account.seq); err != nil {
			return err
		}
	}
	return s.rankings.AppendEverywhere(ctx, account.Standing(platform.Now(ctx)))
}

type exportedScore struct {
	economy.SeasonID
	Score int64 `json:"score"`
}

func (s *Store) exportScores(ctx context.Context, account *Account) (any, error) {
	scores := []exportedScore{}
	err := s.rankings.EachRow(ctx, account.ID, func(season economy.SeasonID, row ranking.Row) error {
		scores = append(scores, exportedScore{SeasonID: season, Score: row.Score})
		return nil
	})
	return scores, err
}

// A move changes a player's rating on a leaderboard. The rating 0 means that they are not on it.
type move struct {
	Player string `json:"player"`
	From   int32  `json:"from,omitempty"`
	To     int32  `json:"to,omitempty"`
	// BannedUntil is set if a temporary ban is what keeps the player off the leaderboard.
	BannedUntil time.Time `json:"until,omitzero"`
}

func decodeMove(body []byte) (ranking.Event, error) {
	m, err := fencedlog.DecodeJSON[move](body)
	event := ranking.Event{Action: ranking.Set, Entrant: m.Player, Score: int64(m.To)}
	if !m.BannedUntil.IsZero() {
		event.Ban = rankingBan(m.BannedUntil)
	} else if m.To == 0 {
		event.Action = ranking.Remove
	}
	return event, err
}

// moves returns one player's log of moves or, for "*", everybody's.
func (b Leaderboard) moves(player string) *fencedlog.Log {
	return fencedlog.New(b.store.stream, fmt.Sprintf("moves.%.8x.%s", sha256.Sum256([]byte(b.game)), player))
}

// Table returns the ranking. Change it only through Update.
func (b Leaderboard) Table() ranking.Table {
	return b.store.rankings.Follow("ratings:"+b.game, b.moves("*"), decodeMove)
}

// Rating returns the rating with which an account belongs on the leaderboard, or 0 if it does not.
func (b Leaderboard) Rating(account *Account, now time.Time) int32 { return b.moveFor(account, now).To }

// moveFor returns the move that takes an account to where it belongs. The caller fills in From.
func (b Leaderboard) moveFor(account *Account, now time.Time) move {
	career := account.Career(b.game)
	switch {
	case !career.Ranked() || account.Deleted:
		return move{Player: account.ID}
	case account.Banned(now):
		return move{Player: account.ID, BannedUntil: account.Ban.Until}
	}
	return move{Player: account.ID, To: career.Rating}
}

// Update moves a player to where their account says that they belong. It checks again after each
// write, so if several updates race, the last to finish leaves the player in the right place.
func (b Leaderboard) Update(ctx context.Context, player string) error {
	return b.update(ctx, player, 0)
}

// update is Update after the posting with a Seq. A stale read from before that would move nobody.
func (b Leaderboard) update(ctx context.Context, player string, posting uint64) error {
	log := b.moves(player)
	for moved := false; ; moved = true {
		lastMove, lastRecord, err := fencedlog.LastValue[move](ctx, log)
		if err != nil {
			return err
		}
		account, err := b.store.Ledger(player).accountSince(ctx, posting)
		if err != nil {
			return err
		}
		next := b.moveFor(account, platform.Now(ctx))
		next.From = lastMove.To
		if next.To == lastMove.To && next.BannedUntil.Equal(lastMove.BannedUntil) {
			if moved && platform.Of(ctx).Uint64()%compactEvery == 0 {
				b.compact(ctx)
			}
			return nil
		}
		record := fencedlog.Record{Kind: fencedlog.Entry, Index: lastRecord.Index + 1, Body: fencedlog.EncodeJSON(next)}
		_, err = log.AppendAfter(ctx, lastRecord.Seq, record)
		if err != nil && !errors.Is(err, fencedlog.ErrFenced) {
			return err
		}
	}
}

// compact keeps the table of a game that nobody looks at from falling ever further behind.
func (b Leaderboard) compact(ctx context.Context) {
	ctx, cancel := platform.WithTimeout(ctx, compactTimeout)
	defer cancel()
	_ = b.Table().Compact(ctx, 0) // The move is stored, and the next reader catches up.
}
