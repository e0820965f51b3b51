package accounts

import (
	"cmp"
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
)

const (
	// saveEvery is about how many moves are made between two saves of a leaderboard.
	saveEvery = 16
	// rebuildTimeout allows for reading the last move of every ranked player.
	rebuildTimeout = 5 * time.Minute
)

// A Leaderboard ranks one game's players by rating.
//
// Each player has a fenced log of moves from one rating to the next, so an update never waits for
// another player's and is never counted twice. The ranking is the sum of all players' moves. Readers
// save that sum now and then, so that the next reader has only a few moves to add.
type Leaderboard struct {
	store *Store
	game  string
}

// Leaderboard returns a game's leaderboard.
func (s *Store) Leaderboard(game string) Leaderboard { return Leaderboard{store: s, game: game} }

// UpdateLeaderboards calls Update for a player in every game that they have played.
func (s *Store) UpdateLeaderboards(ctx context.Context, account *Account) error {
	for _, game := range slices.Sorted(maps.Keys(account.Careers)) {
		if err := s.Leaderboard(game).update(ctx, account.ID, account.seq); err != nil {
			return err
		}
	}
	return nil
}

// A move changes a player's rating on a leaderboard. The rating 0 means that they are not on it.
type move struct {
	Player string `json:"player"`
	From   int32  `json:"from,omitempty"`
	To     int32  `json:"to,omitempty"`
	// BannedUntil is set if a temporary ban is what keeps the player off the leaderboard.
	BannedUntil time.Time `json:"until,omitzero"`
}

// A ranking is the sum of all moves up to some point.
type ranking struct {
	economy.Leaderboard
	// UpTo is the Seq of the last move that is included.
	UpTo uint64 `json:"up_to"`
	// Rebuilds counts how often the ranking was rebuilt, so that an older one cannot replace it.
	Rebuilds int `json:"rebuilds,omitempty"`
	// BannedUntil says, by player, when each temporarily banned player is due back.
	BannedUntil map[string]time.Time `json:"returning,omitempty"`
}

func (r *ranking) apply(m move) {
	r.Move(m.Player, m.From, m.To)
	delete(r.BannedUntil, m.Player)
	if m.BannedUntil.IsZero() {
		return
	}
	if r.BannedUntil == nil {
		r.BannedUntil = map[string]time.Time{}
	}
	r.BannedUntil[m.Player] = m.BannedUntil
}

// moves returns one player's log of moves or, for "*", everybody's.
func (b Leaderboard) moves(player string) *fencedlog.Log {
	return fencedlog.New(b.store.stream, fmt.Sprintf("moves.%.8x.%s", sha256.Sum256([]byte(b.game)), player))
}

func (b Leaderboard) saved() fencedlog.Document[ranking] {
	return newDocument[ranking](b.store, "ladder", b.game)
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
			// Without this, the saved ranking of a game that nobody looks at would fall ever further behind.
			if moved && platform.Of(ctx).Uint64()%saveEvery == 0 {
				_, err = b.catchUp(ctx)
			}
			return err
		}
		record := fencedlog.Record{Kind: fencedlog.Entry, Index: lastRecord.Index + 1, Body: fencedlog.EncodeJSON(next)}
		_, err = log.AppendAfter(ctx, lastRecord.Seq, record)
		if err != nil && !errors.Is(err, fencedlog.ErrFenced) {
			return err
		}
	}
}

// Read returns the leaderboard as it is now.
func (b Leaderboard) Read(ctx context.Context) (*economy.Leaderboard, error) {
	current, err := b.catchUp(ctx)
	if err == nil {
		current, err = b.readmitUnbanned(ctx, current)
	}
	// A ranking lists only its top players by id, and must be rebuilt once too many of those have
	// dropped out. While one reader does that, the others make do with the shorter list.
	if err != nil || !current.NeedsRebuild() || !b.store.rebuilding.TryLock() {
		return &current.Leaderboard, err
	}
	defer b.store.rebuilding.Unlock()
	// A rebuild may take longer than any one reader waits, so it must not end with the reader's context.
	ctx, cancel := platform.WithTimeout(context.WithoutCancel(ctx), rebuildTimeout)
	defer cancel()
	rebuilt, err := b.rebuild(ctx, current)
	if err != nil {
		return &current.Leaderboard, err
	}
	return &rebuilt.Leaderboard, b.save(ctx, rebuilt)
}

// readmitUnbanned brings back the players whose bans have run out, since nothing is written when one
// does.
func (b Leaderboard) readmitUnbanned(ctx context.Context, current *ranking) (*ranking, error) {
	moved := false
	for _, player := range slices.Sorted(maps.Keys(current.BannedUntil)) {
		if platform.Now(ctx).Before(current.BannedUntil[player]) {
			continue
		}
		if err := b.Update(ctx, player); err != nil {
			return current, err
		}
		moved = true
	}
	if !moved {
		return current, nil
	}
	return b.catchUp(ctx)
}

// catchUp returns the saved ranking with all later moves applied, and saves that if there were many.
func (b Leaderboard) catchUp(ctx context.Context) (*ranking, error) {
	current, err := b.saved().Read(ctx)
	if err != nil {
		return &current, err
	}
	added := 0
	for record, err := range b.moves("*").Records(ctx, current.UpTo+1) {
		if err != nil {
			return &current, err
		}
		m, err := fencedlog.DecodeJSON[move](record.Body)
		if err != nil {
			return &current, err
		}
		current.apply(m)
		current.UpTo = record.Seq
		added++
	}
	if added >= saveEvery {
		err = b.save(ctx, &current)
	}
	return &current, err
}

// save stores a ranking, unless the saved one is at least as new.
func (b Leaderboard) save(ctx context.Context, r *ranking) error {
	_, err := b.saved().Change(ctx, func(saved *ranking) error {
		if cmp.Or(cmp.Compare(r.Rebuilds, saved.Rebuilds), cmp.Compare(r.UpTo, saved.UpTo)) > 0 {
			*saved = *r
		}
		return nil
	})
	return err
}

// rebuild makes the successor of a ranking from each player's last move.
func (b Leaderboard) rebuild(ctx context.Context, old *ranking) (*ranking, error) {
	rebuilt := &ranking{Rebuilds: old.Rebuilds + 1}
	lastMoves := map[string]move{}
	for record, err := range b.moves("*").LastOfEach(ctx, old.UpTo) {
		if err != nil {
			return nil, err
		}
		m, err := fencedlog.DecodeJSON[move](record.Body)
		if err != nil {
			return nil, err
		}
		lastMoves[m.Player] = m
		rebuilt.UpTo = record.Seq
	}
	for _, player := range slices.Sorted(maps.Keys(lastMoves)) {
		m := lastMoves[player]
		m.From = 0
		rebuilt.apply(m)
	}
	return rebuilt, nil
}
