package simulation

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/storage"
)

// This file keeps its own books. Money may move only for an award in a stored result, a purchase that a player
// asked for, or a credit that the operator ordered. Each posting is checked against those as it is stored.

type moneyChecker struct {
	world *world
	books map[string]*book // by player
	// unsettled counts the results that are stored but not settled.
	unsettled int
}

// A book is what the checker knows of one account. Its maps are by idempotency key.
type book struct {
	// authorised has the amount of each operation that may be applied, and owed lists those that must be.
	authorised map[string]int64
	owed       []string
	applied    map[string]*accounts.Posting
	balance    int64
	version    uint32
	goods      goodsBook
}

func newMoneyChecker(w *world) moneyChecker {
	return moneyChecker{world: w, books: map[string]*book{}}
}

func (m *moneyChecker) book(player string) *book {
	if m.books[player] == nil {
		m.books[player] = &book{authorised: map[string]int64{}, applied: map[string]*accounts.Posting{}}
	}
	return m.books[player]
}

func (m *moneyChecker) authorise(player, key string, amount int64) {
	m.book(player).authorised[key] = amount
}

func (m *moneyChecker) owe(player, key string, amount int64) {
	m.authorise(player, key, amount)
	m.book(player).owed = append(m.book(player).owed, key)
}

// posting returns the stored posting with a key, or nil.
func (m *moneyChecker) posting(player, key string) *accounts.Posting {
	return m.book(player).applied[key]
}

func (m *moneyChecker) isPayingOut() bool { return m.unsettled > 0 }

func awardKey(battle string) string { return "battle:" + battle }

func (m *moneyChecker) onResult(outcome *battles.Outcome) {
	m.unsettled++
	m.world.items.onTransfers(outcome.Battle, outcome.Transfers)
	for _, award := range outcome.Awards {
		m.owe(award.Player, awardKey(outcome.Battle), award.Reward.Amount)
	}
}

// onSettled checks that nothing is left to do, because no node will look at the battle again.
func (m *moneyChecker) onSettled(outcome *battles.Outcome) {
	w := m.world
	m.unsettled--
	for _, award := range outcome.Awards {
		if m.posting(award.Player, awardKey(outcome.Battle)) == nil {
			w.violate(moneyConserved, "%s was settled without paying %s", outcome.Battle, award.Player)
		}
	}
	outcome.Transfers = nil
	outcome.Whereabouts = nil
	listed, err := w.storage.stored.Battles.Result(context.Background(), outcome.Battle)
	if err != nil || listed == nil && outcome.Result != nil || listed != nil && !sameJSON(listed.Outcome, outcome) {
		w.violate(oneResult, "%s was settled, but is listed as %+v: %v", outcome.Battle, listed, err)
	}
}

// onStored sees every stored message, and checks those of ledgers.
func (m *moneyChecker) onStored(stored storage.Stored) {
	player, isLog := strings.CutSuffix(strings.TrimPrefix(stored.Subject, streams.Accounts.Prefix()), ".log")
	if stored.Stream != streams.Accounts || !isLog || uuid.Validate(player) != nil {
		return
	}
	for newest, err := range m.world.storage.stored.Accounts.Ledger(player).Postings(context.Background(), 0) {
		if err != nil {
			panic(err)
		}
		m.onPosting(player, newest)
		m.world.items.onPosting(player, newest)
		return
	}
}

func (m *moneyChecker) onPosting(player string, posting *accounts.Posting) {
	w := m.world
	b := m.book(player)
	amount, authorised := b.authorised[posting.Key]
	switch account := posting.Account; {
	case b.applied[posting.Key] != nil:
		w.violate(paidOnce, "%s got %s twice", player, posting.Key)
	case !authorised || posting.Amount != amount:
		w.violate(moneyConserved, "%s got %d for %s, and was due %d", player, posting.Amount, posting.Key, amount)
	case account.Balance != b.balance+amount || account.Balance < 0 || account.Version != b.version+1:
		w.violate(moneyConserved, "%s had %d, and has %d after getting %d", player, b.balance, account.Balance, amount)
	}
	b.applied[posting.Key] = posting
	b.balance += amount
	b.version++
	m.checkGoods(player, posting)
}

// onTold checks a reward or a receipt that a player or the operator was shown.
func (m *moneyChecker) onTold(player, key string, amount, balance int64) {
	posting := m.posting(player, key)
	if posting == nil || posting.Amount != amount || posting.Account.Balance != balance {
		m.world.violate(trueReceipt, "%s was said to have got %d for %s, which made %d, but the ledger has %+v",
			player, amount, key, balance, posting)
	}
}

// checkAtEnd requires that all that is owed gets paid, and that each account holds it, as money or as items.
func (m *moneyChecker) checkAtEnd() {
	w := m.world
	for _, player := range slices.Sorted(maps.Keys(m.books)) {
		b := m.books[player]
		var income int64
		for _, key := range b.owed {
			w.await(player+" to get "+key, recoveryTime, func() bool { return b.applied[key] != nil })
			income += b.authorised[key]
		}
		account, err := w.storage.stored.Accounts.Ledger(player).Account(context.Background())
		if worth := m.worth(account); err != nil || worth != income {
			w.violate(moneyConserved, "%s was owed %d, and holds %d: %v", player, income, worth, err)
		}
	}
	if err := w.do("the leaderboard", m.checkLeaderboard); err != nil {
		w.violate(progress, "could not read the leaderboard: %v", err)
	}
	if err := w.do("the scores", m.checkScores); err != nil {
		w.violate(progress, "could not read the scores: %v", err)
	}
}

// worth returns an account's balance plus the price of its items.
func (m *moneyChecker) worth(account *accounts.Account) int64 {
	worth := account.Balance
	for item, level := range account.Career(m.world.rules.Economy().Game).Items {
		if item == medal {
			worth += int64(level-1) * upgradePrice
		} else {
			worth += itemPrice
		}
	}
	return worth
}

func (m *moneyChecker) checkLeaderboard(ctx context.Context) error {
	w := m.world
	game := w.rules.Economy().Game
	leaderboard, err := storetest.RankedRows(ctx, w.operator.store.Accounts.Leaderboard(game).Table())
	if err != nil {
		return err
	}
	for _, c := range w.clients {
		account, err := w.storage.stored.Accounts.Ledger(c.id).Account(ctx)
		if err != nil {
			return err
		}
		rating := account.Rating(game)
		isEntry := func(row ranking.Row) bool { return row.Entrant == c.id && row.Score == int64(rating) }
		if account.Career(game).Ranked() != slices.ContainsFunc(leaderboard, isEntry) {
			w.violate(trueReceipt, "%s is rated %d, but the leaderboard has %v", c.id, rating, leaderboard)
		}
	}
	return nil
}
