package economy

import (
	"cmp"
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// Balance names the first currency, which is kept in Holdings.Balance.
const Balance = rules.Balance

// Goods are amounts to add to a player's holdings, or to take from them if they are negative.
type Goods struct {
	Currencies map[string]int64 `json:"currencies,omitempty"`
	// Items has the counted items.
	Items map[string]int64 `json:"items,omitempty"`
	// Unlocks has the items that are owned once. Giving one that the player owns changes nothing.
	Unlocks map[string]int64 `json:"unlocks,omitempty"`
}

// A Transaction changes several currencies and items together. It holds all that it needs of the rules,
// so it can be stored, and applied later on any node. [Order.Resolve] makes one.
type Transaction struct {
	// Game is the one that the items belong to.
	Game string `json:"game,omitempty"`
	Goods
	// Drops is what loot tables gave. It never causes a refusal, or a player could roll again until they
	// liked the result. So unless Partial is set, it may take an item past its stack.
	Drops Goods `json:"drops,omitzero"`
	// Stacks has the most that the player may hold of each counted item. One that is left out has no
	// limit, which is how items that were only lent are returned.
	Stacks map[string]int64 `json:"stacks,omitempty"`
	// Partial takes what there is and gives what fits, instead of refusing.
	Partial bool `json:"partial,omitempty"`
}

// payment returns the transaction that changes one currency, which is the balance if its name is "".
func payment(currency string, amount int64) Transaction {
	return Transaction{Goods: Goods{Currencies: map[string]int64{cmp.Or(currency, Balance): amount}}}
}

// Apply carries out transactions in order, and returns what changed. If one is refused, none has any effect.
func (h *Holdings) Apply(transactions ...Transaction) (Changes, error) {
	trial := h.Clone()
	for _, t := range transactions {
		shortfalls := trial.applyExactly(t)
		if len(shortfalls) > 0 {
			return Changes{}, shortfalls[0]
		}
	}
	changes := trial.ChangesSince(*h)
	*h = trial
	return changes, nil
}

// applyExactly returns the shortfalls for which a transaction must be refused.
func (h *Holdings) applyExactly(t Transaction) []protocol.Error {
	if t.Partial {
		h.applyWhatFits(t)
		return nil
	}
	shortfalls := h.add(t.Game, t.Goods, t.Stacks)
	h.add(t.Game, t.Drops, nil)
	return shortfalls
}

// applyWhatFits applies as much of a transaction as it can, and returns why the rest was left out.
func (h *Holdings) applyWhatFits(t Transaction) []protocol.Error {
	shortfalls := h.add(t.Game, t.Goods, t.Stacks)
	return append(shortfalls, h.add(t.Game, t.Drops, t.Stacks)...)
}

// add applies as much of each amount as it can. It returns an error for each that it had to cut short.
func (h *Holdings) add(game string, goods Goods, stacks map[string]int64) (shortfalls []protocol.Error) {
	note := func(code, format string, args ...any) {
		shortfalls = append(shortfalls, protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)})
	}
	for _, name := range names(goods.Currencies) {
		held := h.Amount(name)
		wanted := goods.Currencies[name]
		change := fit(wanted, held, protocol.MaxAmount)
		h.setAmount(name, held+change)
		if wanted < change {
			note(protocol.ErrorTooLittleMoney, "too little %s: that takes %d, and the account has %d",
				name, -wanted, held)
		} else if wanted > change {
			note(protocol.ErrorBadAmount, "%d more would take the %s of %d past the most, which is %d",
				wanted, name, held, int64(protocol.MaxAmount))
		}
	}
	for _, name := range names(goods.Items) {
		stack, limited := stacks[name]
		if !limited {
			stack = protocol.MaxAmount
		}
		held := h.Count(game, name)
		wanted := goods.Items[name]
		change := fit(wanted, held, stack)
		h.SetCount(game, name, held+change)
		if wanted < change {
			note(protocol.ErrorTooFewItems, "too few of %s: that takes %d, and the account has %d", name, -wanted, held)
		} else if wanted > change {
			note(protocol.ErrorInventoryFull, "no room for %d more of %s: the account has %d, and may hold %d",
				wanted, name, held, stack)
		}
	}
	for _, name := range names(goods.Unlocks) {
		owned := h.Career(game).Items[name] > 0
		switch wanted := goods.Unlocks[name]; {
		case wanted > 0 && !owned:
			setInMap(&h.editCareer(game).Items, name, 1)
		case wanted < 0 && owned:
			delete(h.editCareer(game).Items, name)
		case wanted < 0:
			note(protocol.ErrorTooFewItems, "the account does not own %s", name)
		}
	}
	return shortfalls
}

// fit returns as much of a change as keeps an amount from 0 to most. What is above most already may stay.
func fit(change, held, most int64) int64 {
	return max(-held, min(change, max(most-held, 0)))
}

// Amount returns how much of a currency the player has.
func (h *Holdings) Amount(currency string) int64 {
	if currency == Balance {
		return h.Balance
	}
	return h.Currencies[currency]
}

func (h *Holdings) setAmount(currency string, amount int64) {
	if currency == Balance {
		h.Balance = amount
		return
	}
	setOrDelete(&h.Currencies, currency, amount)
}

// Count returns how many of a counted item the player has.
func (h *Holdings) Count(game, item string) int64 { return h.Inventories[game][item] }

// SetCount sets how many of a counted item the player has, without any check.
func (h *Holdings) SetCount(game, item string, count int64) {
	inventory := h.Inventories[game]
	setOrDelete(&inventory, item, count)
	if inventory != nil {
		setInMap(&h.Inventories, game, inventory)
		return
	}
	delete(h.Inventories, game)
	if len(h.Inventories) == 0 {
		h.Inventories = nil
	}
}

// setOrDelete sets an amount. It keeps no zero, and no empty map.
func setOrDelete(amounts *map[string]int64, name string, amount int64) {
	if amount != 0 {
		setInMap(amounts, name, amount)
		return
	}
	delete(*amounts, name)
	if len(*amounts) == 0 {
		*amounts = nil
	}
}
