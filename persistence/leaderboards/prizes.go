package leaderboards

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// paymentsPerStep is how many prizes are paid between two notes of the progress.
const paymentsPerStep = 100

// A prizeList says who gets what for a season. It is stored once, before anybody is paid, so no later
// ban, deletion or change of rules can give one place to two entrants.
type prizeList struct {
	Chosen  bool     `json:"chosen"`
	Title   string   `json:"title"`
	Winners []winner `json:"winners,omitempty"`
}

type winner struct {
	Player string              `json:"player"`
	Place  int                 `json:"place"`
	Prize  economy.Transaction `json:"prize"`
}

func (s *Store) prizeList(season economy.SeasonID) fencedlog.Document[prizeList] {
	return ranking.Attachment[prizeList](s.rankings.Table(season), "prizes")
}

// chooseWinners closes a season's table, and stores its prize list unless it has one.
func (u Upkeep) chooseWinners(
	ctx context.Context, e *rules.Economy, board *rules.Leaderboard, season economy.SeasonID,
) error {
	table := u.Store.rankings.Table(season)
	closed, err := table.Append(ctx, ranking.Event{Action: ranking.Close})
	if err != nil {
		return err
	}
	if err := table.Compact(ctx, closed); err != nil {
		return err
	}
	list := prizeList{Chosen: true, Title: board.Title}
	if len(board.Prizes) > 0 {
		entries, err := u.Store.finalEntries(ctx, season, int(board.Prizes[len(board.Prizes)-1].UpTo), closed)
		if err != nil {
			return err
		}
		list.Winners, err = u.Store.winnersAmong(ctx, e, board, entries)
		if err != nil {
			return err
		}
	}
	_, err = u.Store.prizeList(season).Change(ctx, func(stored *prizeList) error {
		if !stored.Chosen {
			*stored = list
		}
		return nil
	})
	return err
}

// finalEntries returns a season's best entries, once none of them needs repair.
func (s *Store) finalEntries(
	ctx context.Context, season economy.SeasonID, count int, since uint64,
) ([]protocol.ScoreEntry, error) {
	for {
		scores, repaired, err := s.readAndRepair(ctx, season, selection{limit: count}, since)
		if repaired == 0 || err != nil {
			return scores.Entries, err
		}
		since = repaired
	}
}

func (s *Store) winnersAmong(
	ctx context.Context, e *rules.Economy, board *rules.Leaderboard, entries []protocol.ScoreEntry,
) (winners []winner, err error) {
	for _, entry := range entries {
		players := []string{entry.ID}
		if board.Entrants == rules.ClanEntrants {
			players, err = s.unbannedMembers(ctx, entry.ID)
			if err != nil {
				return nil, err
			}
		}
		order := economy.OrderOf(e, board.PrizeFor(entry.Place).Gives)
		order.Partial = true // A full stack or wallet must not keep the others waiting.
		for _, player := range players {
			prize, err := order.Resolve(e, platform.Of(ctx).Uint64())
			if err != nil {
				return nil, err
			}
			winners = append(winners, winner{Player: player, Place: entry.Place, Prize: prize})
		}
	}
	return winners, nil
}

func (s *Store) unbannedMembers(ctx context.Context, clan string) (unbanned []string, err error) {
	members, err := s.clans.MemberIDs(ctx, clan)
	if err != nil {
		return nil, err
	}
	for _, id := range members {
		account, err := s.accounts.Ledger(id).Account(ctx)
		if err != nil && !errors.Is(err, fencedlog.ErrDamaged) { // The payment reports a damaged account.
			return nil, err
		}
		if !account.Banned(platform.Now(ctx)) {
			unbanned = append(unbanned, id)
		}
	}
	return unbanned, nil
}

// payWinners pays those on a closed season's prize list who have not been paid.
func (u Upkeep) payWinners(ctx context.Context, listed ranking.Season) error {
	list, err := u.Store.prizeList(listed.SeasonID).Read(ctx)
	if err != nil {
		return err
	}
	if !list.Chosen {
		return errors.New("the prize list cannot be read yet")
	}
	paid := min(listed.PaidWinners, len(list.Winners))
	for step := range slices.Chunk(list.Winners[paid:], paymentsPerStep) {
		err := platform.ForEach(ctx, step, parallelLookups, func(_ int, w winner) error {
			return u.pay(ctx, listed.SeasonID, list, w)
		})
		if err != nil {
			return err
		}
		paid += len(step)
		err = u.Store.rankings.Update(ctx, listed.SeasonID, func(s *ranking.Season) {
			s.PaidWinners = max(s.PaidWinners, paid)
		})
		if err != nil {
			return err
		}
	}
	return u.Store.rankings.Update(ctx, listed.SeasonID, func(s *ranking.Season) { s.Paid = true })
}

// pay pays one prize and sends its notice. Each happens once, so a repeat finishes what a crash left.
func (u Upkeep) pay(ctx context.Context, season economy.SeasonID, list prizeList, w winner) error {
	op := accounts.Operation{
		Key:    "prize:" + season.Key(),
		Kind:   "prize",
		Detail: season.Game + "/" + season.Board,
		Reason: fmt.Sprintf("Place %d in %.40s", w.Place, oneLine(list.Title)),
	}
	posting, err := u.Store.accounts.Ledger(w.Player).Change(ctx, op, func(account *accounts.Account) error {
		_, err := account.Apply(w.Prize)
		return err
	})
	if err == nil {
		err = u.Notify(ctx, w.Player, op.Key, prizeNotice(season, w, posting))
	}
	if errors.Is(err, accounts.ErrDeleted) {
		return nil
	}
	if errors.Is(err, fencedlog.ErrDamaged) {
		// No retry would repair the account, and the other winners would wait for ever.
		zerolog.Ctx(ctx).Error().Err(err).Str("player", w.Player).Str("prize", op.Key).Msg("a prize may be unpaid")
		return nil
	}
	return err
}

// oneLine makes a title fit for a ledger, which would refuse the prize for a line break in its reason.
func oneLine(title string) string {
	return strings.Join(strings.FieldsFunc(title, unicode.IsControl), " ")
}

func prizeNotice(season economy.SeasonID, w winner, posting *accounts.Posting) protocol.Notice {
	who := "You"
	if season.Clans {
		who = "Your clan"
	}
	ended := time.Unix(season.End(), 0).UTC().Format("2 January 2006")
	return protocol.Notice{
		Kind:       "prize",
		Title:      posting.Reason,
		Text:       fmt.Sprintf("%s finished in place %d in the season that ended on %s.", who, w.Place, ended),
		Data:       fencedlog.EncodeJSON(map[string]any{"board": season.Board, "place": w.Place, "ends": season.End()}),
		Game:       season.Game,
		Currencies: posting.Changes.Currencies,
		Items:      posting.Changes.Items,
	}
}
