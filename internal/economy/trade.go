package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// A Trade is what a player asks to buy, sell or consume.
type Trade struct {
	// Name is an item's, or for a purchase also a bundle's.
	Name  string
	Count int64
	// Seed decides any loot. The player must not be able to choose or learn it.
	Seed uint64
}

func (t Trade) checkCount() error {
	if t.Count < 1 || t.Count > protocol.MaxCount {
		return reject(protocol.ErrorBadAmount, "the count %d is outside 1 to %d", t.Count, protocol.MaxCount)
	}
	return nil
}

// times returns the order for the trade's count of some goods.
func (t Trade) times(e *rules.Economy, goods rules.Goods) Order {
	order := Order{Game: e.Game}
	for _, name := range names(goods) {
		order.add(e, name, t.Count*int64(goods[name]))
	}
	return order
}

// ofItem returns the order that gives the trade's items, or takes them if sign is -1.
func (t Trade) ofItem(e *rules.Economy, sign int64) Order {
	return Order{Game: e.Game, Items: map[string]int64{t.Name: sign * t.Count}}
}

// Purchase gives the player an unlock, counted items or bundles, for their price.
func (h *Holdings) Purchase(e *rules.Economy, t Trade) error {
	if err := t.checkCount(); err != nil {
		return err
	}
	if bundle := e.Bundle(t.Name); bundle != nil {
		return h.purchaseBundle(e, bundle, t)
	}
	item, _, err := h.findItem(e, t.Name)
	switch {
	case err != nil:
		return err
	case !item.Counted() && t.Count > 1:
		return reject(protocol.ErrorBadAmount, "%s can be bought only once", item.Title)
	case !item.Counted():
		return h.Buy(e, t.Name)
	case item.Price == 0:
		return reject(protocol.ErrorNotForSale, "%s is not for sale", item.Title)
	}
	return h.exchange(e, t.Seed, orderOfMoney(item.Currency, -t.Count*int64(item.Price)), t.ofItem(e, 1))
}

func (h *Holdings) purchaseBundle(e *rules.Economy, bundle *rules.Bundle, t Trade) error {
	isRepeatable := func(name string) bool { return e.Item(name) == nil || e.Item(name).Counted() }
	isMissing := func(name string) bool { return h.Career(e.Game).level(e.Item(name)) == 0 }
	contents := names(bundle.Gives)
	switch {
	case bundle.Price == 0:
		return reject(protocol.ErrorNotForSale, "%s is not for sale", bundle.Title)
	case slices.ContainsFunc(contents, isRepeatable):
	case t.Count > 1:
		return reject(protocol.ErrorBadAmount, "%s can be bought only once", bundle.Title)
	case !slices.ContainsFunc(contents, isMissing):
		return reject(protocol.ErrorAlreadyOwned, "you already own all of %s", bundle.Title)
	}
	price := orderOfMoney(bundle.Currency, -t.Count*int64(bundle.Price))
	return h.exchange(e, t.Seed, price, Order{Game: e.Game, Bundles: map[string]int64{t.Name: t.Count}})
}

// Sell takes items from the player, and pays what the shop gives for them.
func (h *Holdings) Sell(e *rules.Economy, t Trade) error {
	item, err := h.findItemToTake(e, t)
	if err != nil {
		return err
	}
	if item.Sell == 0 {
		return reject(protocol.ErrorNotForSale, "the shop does not buy %s", item.Title)
	}
	return h.exchange(e, t.Seed, t.ofItem(e, -1), orderOfMoney(item.Currency, t.Count*int64(item.Sell)))
}

// Consume takes counted items from the player, and gives what they hold.
func (h *Holdings) Consume(e *rules.Economy, t Trade) error {
	item, err := h.findItemToTake(e, t)
	switch {
	case err != nil:
		return err
	case !item.Consumable:
		return reject(protocol.ErrorNotConsumable, "%s cannot be used here", item.Title)
	}
	return h.exchange(e, t.Seed, t.ofItem(e, -1), t.times(e, item.Gives))
}

func (h *Holdings) findItemToTake(e *rules.Economy, t Trade) (*rules.Item, error) {
	if err := t.checkCount(); err != nil {
		return nil, err
	}
	item, _, err := h.findItem(e, t.Name)
	return item, err
}

// Transact carries out an order, or fails and changes nothing. e and seed are as for [Order.Resolve]. Its
// currencies and items change before its bundles are opened, so a bundle cannot pay its own price.
func (h *Holdings) Transact(e *rules.Economy, seed uint64, order Order) error {
	if err := order.Check(); err != nil {
		return err
	}
	amounts := Order{Currencies: order.Currencies, Items: order.Items, Partial: order.Partial}
	packed := Order{Bundles: order.Bundles, Loot: order.Loot, Partial: order.Partial}
	return h.exchange(e, seed, amounts, packed)
}

// exchange carries out orders together. What is taken must come first, so that nothing is paid for with
// what it gives.
func (h *Holdings) exchange(e *rules.Economy, seed uint64, orders ...Order) (err error) {
	orders = slices.DeleteFunc(orders, Order.IsEmpty)
	transactions := make([]Transaction, len(orders))
	for i, order := range orders {
		transactions[i], err = order.Resolve(e, seed)
		if err != nil {
			return err
		}
	}
	_, err = h.Apply(transactions...)
	return err
}

func orderOfMoney(currency string, amount int64) Order {
	return Order{Currencies: payment(currency, amount).Currencies}
}
