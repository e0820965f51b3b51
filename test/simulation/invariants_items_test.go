package simulation

import (
	"context"
	"slices"
	"strings"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// This file counts the rations and gems in all accounts. There may never be more than the players began with, and once
// the battles are over there must be just as many. That check reads nothing but the accounts.

type itemChecker struct {
	world *world
	// issued is how many items the players began with, and held is how many each has in their account.
	issued int64
	held   map[string]int64
	// results lists the seats' results that a log has stored.
	results []*battles.Outcome
	// moves counts the postings of transfers by kind, to show what a run has tried.
	moves map[string]int
}

func newItemChecker(w *world) itemChecker {
	return itemChecker{world: w, held: map[string]int64{}, moves: map[string]int{}}
}

// stock gives a new account its items.
func (c *itemChecker) stock(account *accounts.Account) {
	account.SetCount(c.world.rules.Economy().Game, ration, startingRations)
}

func (c *itemChecker) inAccounts() (total int64) {
	for _, count := range c.held {
		total += count
	}
	return total
}

func (c *itemChecker) onPosting(player string, posting *accounts.Posting) {
	game := c.world.rules.Economy().Game
	if posting.Key == "create" {
		c.issued += startingRations
	}
	c.moves[posting.Kind]++
	account, err := c.world.storage.stored.Accounts.Ledger(player).Account(context.Background())
	if err != nil {
		panic(err)
	}
	c.held[player] = account.Count(game, ration) + account.Count(game, gem)
	if total := c.inAccounts(); total > c.issued {
		c.world.violate(itemsConserved, "after %s, the accounts hold %d of %d items", posting.Key, total, c.issued)
	}
}

func (c *itemChecker) onCheckpoint(battle string, record *fencedlog.Record) {
	state, err := battles.ParseState(record.Body)
	if err != nil {
		panic(err)
	}
	c.onTransfers(battle, state.Escrow.Due)
}

// onTransfers allows the postings of transfers that are stored. The money checker rejects any other.
func (c *itemChecker) onTransfers(battle string, transfers []battles.Transfer) {
	money := &c.world.money
	for _, transfer := range transfers {
		if transfer.Number == 0 {
			continue
		}
		key := battles.PartKey(battle, transfer.Number)
		for _, allowed := range []string{"brought:" + key, "earned:" + key, "kept:" + key, "kept:" + transfer.Stake} {
			money.authorise(transfer.Player, allowed, 0)
		}
		if transfer.Result != nil {
			c.onSeatResult(transfer.Player, transfer.Result)
		}
	}
}

func (c *itemChecker) onSeatResult(player string, outcome *battles.Outcome) {
	w := c.world
	if i := slices.IndexFunc(c.results, func(o *battles.Outcome) bool { return o.Key() == outcome.Key() }); i >= 0 {
		if !sameJSON(c.results[i], outcome) {
			w.violate(oneResult, "the result %s has changed since it was stored", outcome.Key())
		}
		return
	}
	c.results = append(c.results, outcome)
	award := &outcome.Awards[0]
	if _, again := w.money.book(player).authorised[award.Key()]; again {
		w.violate(oneResult, "%s has a second result in %s", player, outcome.Battle)
	}
	w.money.owe(player, award.Key(), award.Reward.Amount)
}

// keyOf returns the key of the award that a player was told of. A persistent battle may give them many.
func (c *itemChecker) keyOf(player string, reward protocol.Reward) string {
	for _, outcome := range c.results {
		award := &outcome.Awards[0]
		posting := c.world.money.posting(player, award.Key())
		if outcome.Battle == reward.Battle && posting != nil && posting.Reward.Balance == reward.Balance &&
			posting.Reward.Amount == reward.Amount {
			return award.Key()
		}
	}
	return awardKey(reward.Battle)
}

// onToldOfEnd checks that a player is told that their seat is settled only once that is paid and listed.
func (c *itemChecker) onToldOfEnd(player *client, told protocol.Ended) {
	isPaid := func(outcome *battles.Outcome) bool {
		award := &outcome.Awards[0]
		return outcome.Battle == told.Battle && award.Player == player.id &&
			c.world.money.posting(player.id, award.Key()) != nil
	}
	if told.Reason == protocol.EndedSettled && !slices.ContainsFunc(c.results, isPaid) {
		c.world.violate(oneResult, "%s was told of a result in %s that is not paid", player.name, told.Battle)
	}
}

// checkAtEnd runs once every battle is settled.
func (c *itemChecker) checkAtEnd() {
	w := c.world
	if total := c.inAccounts(); total != c.issued {
		w.violate(itemsConserved, "the battles are over, and the accounts hold %d of %d items", total, c.issued)
	}
	var listed []string
	for result, err := range w.storage.stored.Battles.Results(context.Background(), 0) {
		if err != nil {
			panic(err)
		}
		listed = append(listed, result.Key())
	}
	for _, outcome := range c.results {
		if !slices.Contains(listed, outcome.Key()) {
			w.violate(oneResult, "the result %s is not among %s", outcome.Key(), strings.Join(listed, " "))
		}
	}
}
