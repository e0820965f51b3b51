package persistence

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/economy"
)

const (
	// saveEvery is about how many moves a reader must add to the saved ladder.
	saveEvery = 16
	// rebuildTimeout is for reading every ranked player's last move.
	rebuildTimeout = 5 * time.Minute
)

// A Leaderboard ranks a game's players. Each player has a fenced log of moves
// from one rating to the next, so an update waits for no other player's and is
// never counted twice. The ladder is the sum of all moves, and is saved now and then.
type Leaderboard struct {
	store  *Store
	prefix string
	saved  Document[savedLadder]
	game   string
}

// A move has the rating 0 for off the ladder.
type move struct {
	Player string `json:"player"`
	From   int32  `json:"from,omitempty"`
	To     int32  `json:"to,omitempty"`
	// Until is when the ban ends that keeps the player off the ladder, if it does end.
	Until time.Time `json:"until,omitzero"`
}

type savedLadder struct {
	economy.Leaderboard
	// UpTo is the Seq of the last move in it.
	UpTo     uint64 `json:"up_to"`
	Rebuilds int    `json:"rebuilds,omitempty"`
	// Returning has, by player, the Until of each last move that has one.
	Returning map[string]time.Time `json:"returning,omitempty"`
}

func (l *savedLadder) apply(m move) {
	l.Move(m.Player, m.From, m.To)
	delete(l.Returning, m.Player)
	if m.Until.IsZero() {
		return
	}
	if l.Returning == nil {
		l.Returning = map[string]time.Time{}
	}
	l.Returning[m.Player] = m.Until
}

// Leaderboard returns a game's.
func (s *Store) Leaderboard(game string) Leaderboard {
	return Leaderboard{s, fmt.Sprintf("%smoves.%.8x.", accountPrefix, sha256.Sum256([]byte(game))), document[savedLadder](s, "ladder", game), game}
}

// moves is one player's log or, for "*", everybody's.
func (b Leaderboard) moves(player string) *Log {
	return &Log{store: b.store, stream: b.store.accounts, prefix: b.prefix + player}
}

// Rating returns where an account belongs on the ladder, which is 0 for nowhere.
func (b Leaderboard) Rating(account *Account) int32 {
	return b.moveFor(account).To
}

// moveFor returns the move that takes an account to where it belongs, but for its From.
func (b Leaderboard) moveFor(account *Account) move {
	career := account.Career(b.game)
	switch {
	case !career.Ranked() || account.Deleted:
		return move{Player: account.ID}
	case account.Banned(time.Now()):
		return move{Player: account.ID, Until: account.Ban.Until}
	}
	return move{Player: account.ID, To: career.Rating}
}

// Update moves a player to where their account says. It looks again after each
// write, so of any number that race, the last to finish leaves the player in the right place.
func (b Leaderboard) Update(ctx context.Context, player string) error {
	log := b.moves(player)
	for moved := false; ; moved = true {
		at, last, err := Document[move]{log}.read(ctx)
		if err != nil {
			return err
		}
		account, err := b.store.Ledger(player).Account(ctx)
		if err != nil {
			return err
		}
		wanted := b.moveFor(account)
		wanted.From = at.To
		if at.To == wanted.To && at.Until.Equal(wanted.Until) {
			// Without this, a board that nobody reads would fall ever further behind.
			if moved && rand.N(saveEvery) == 0 {
				_, err = b.catchUp(ctx)
			}
			return err
		}
		next := &Record{Kind: Entry, Index: last.Index + 1, Body: JSON(wanted)}
		if _, err := log.appendAfter(ctx, last.Seq, next, retry); err != nil && !errors.Is(err, ErrFenced) {
			return err
		}
	}
}

// Read returns the ladder as it is now.
func (b Leaderboard) Read(ctx context.Context) (*economy.Leaderboard, error) {
	ladder, err := b.catchUp(ctx)
	if err == nil {
		ladder, err = b.readmit(ctx, ladder)
	}
	// During a rebuild, other readers make do with the shorter list.
	if err != nil || !ladder.NeedsRebuild() || !b.store.rebuilding.TryLock() {
		return &ladder.Leaderboard, err
	}
	defer b.store.rebuilding.Unlock()
	// One that its asker's impatience cut short might never be finished.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rebuildTimeout)
	defer cancel()
	if err = b.rebuild(ctx, ladder); err == nil {
		err = b.save(ctx, ladder)
	}
	return &ladder.Leaderboard, err
}

// readmit brings back the players whose bans have run out, since nothing is written when one does.
func (b Leaderboard) readmit(ctx context.Context, ladder *savedLadder) (*savedLadder, error) {
	moved := false
	for player, until := range ladder.Returning {
		if time.Now().Before(until) {
			continue
		}
		if err := b.Update(ctx, player); err != nil {
			return ladder, err
		}
		moved = true
	}
	if !moved {
		return ladder, nil
	}
	return b.catchUp(ctx)
}

func (b Leaderboard) catchUp(ctx context.Context) (*savedLadder, error) {
	ladder, err := b.saved.Read(ctx)
	if err != nil {
		return &ladder, err
	}
	added := 0
	for record, err := range b.moves("*").Records(ctx, ladder.UpTo+1) {
		var m move
		if err == nil {
			m, err = Parse[move](record.Body)
		}
		if err != nil {
			return &ladder, err
		}
		ladder.apply(m)
		ladder.UpTo = record.Seq
		added++
	}
	if added >= saveEvery {
		err = b.save(ctx, &ladder)
	}
	return &ladder, err
}

func (b Leaderboard) save(ctx context.Context, ladder *savedLadder) error {
	_, err := b.saved.Change(ctx, func(saved *savedLadder) error {
		if cmp.Or(cmp.Compare(ladder.Rebuilds, saved.Rebuilds), cmp.Compare(ladder.UpTo, saved.UpTo)) > 0 {
			*saved = *ladder
		}
		return nil
	})
	return err
}

// rebuild makes the ladder anew from each player's last move.
func (b Leaderboard) rebuild(ctx context.Context, ladder *savedLadder) error {
	consumer, err := b.store.accounts.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{
		FilterSubjects: []string{b.moves("*").subject()}, DeliverPolicy: jetstream.DeliverLastPerSubjectPolicy, MaxResetAttempts: 3,
	})
	if err != nil {
		return err
	}
	messages, err := consumer.Messages()
	if err != nil {
		return err
	}
	defer messages.Stop()
	lastMoves := map[string]move{}
	upTo := uint64(0)
	for more := true; more; {
		message, err := messages.Next(jetstream.NextContext(ctx))
		if err != nil {
			return err
		}
		about, aboutErr := message.Metadata()
		record, err := parseRecord(message.Data())
		if err = errors.Join(aboutErr, err); err != nil {
			return err
		}
		m, err := Parse[move](record.Body)
		if err != nil {
			return err
		}
		lastMoves[m.Player] = m
		upTo = about.Sequence.Stream
		more = about.NumPending > 0 || upTo < ladder.UpTo
	}
	*ladder = savedLadder{UpTo: upTo, Rebuilds: ladder.Rebuilds + 1}
	for _, m := range lastMoves {
		m.From = 0
		ladder.apply(m)
	}
	return nil
}

// UpdateLeaderboards moves a player to where their account says, in every game that they have played.
func (s *Store) UpdateLeaderboards(ctx context.Context, a *Account) error {
	for game := range a.Careers {
		if err := s.Leaderboard(game).Update(ctx, a.ID); err != nil {
			return err
		}
	}
	return nil
}
