package simulation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	operatorservice "github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// This file has the operator give and take a second currency and counted items, and the players buy, sell and
// open those. No battle touches them.

const (
	marks = "marks"
	// A box holds one relic of a random sort, and a hoard one of each.
	box   = "box"
	hoard = "hoard"
	relic = "relic"

	boxPrice = 3
	boxValue = 2
	boxStack = 6
	// relicSorts is enough that an account with a hoard stores its inventory as differences.
	relicSorts = 20
)

func relicName(sort int) string { return fmt.Sprint(relic, sort) }

// tradeRules returns a second part of the game's economy.
func tradeRules() string {
	var items, each, drops []string
	for i := range relicSorts {
		items = append(items, relicName(i)+": {stack: 1000}")
		each = append(each, relicName(i)+": 1")
		drops = append(drops, "{gives: {"+relicName(i)+": 1}}")
	}
	items = append(items, fmt.Sprintf(
		"box: {stack: %d, price: %d, sell: %d, currency: marks, consumable: true, gives: {finds: 1}}",
		boxStack, boxPrice, boxValue))
	return fmt.Sprintf(`---
economy:
  currencies: {marks: {}}
  items: {%s}
  bundles: {hoard: {gives: {%s}}}
  loot: {finds: {drops: [%s]}}
`, strings.Join(items, ", "), strings.Join(each, ", "), strings.Join(drops, ", "))
}

// A boxTrade is one request of a player about boxes.
type boxTrade struct {
	op   string
	args protocol.Buy
}

// tradeBoxes sends a new request about boxes, or repeats an old one, as a client that has lost track would.
func (c *client) tradeBoxes() {
	w := c.world
	if len(c.trades) == 0 || w.Chance(0.6) {
		c.trades = append(c.trades, c.chooseTrade())
	}
	trade := c.trades[len(c.trades)-1]
	if w.Chance(0.2) {
		trade = pick(w, c.trades)
	}
	onReply := func(reply protocol.Reply) {
		var receipt protocol.Receipt
		if reply.Error == nil && json.Unmarshal(reply.Result, &receipt) == nil {
			w.money.onToldOfGoods(c.id, purchaseKey(trade.args), receipt.Currencies, receipt.Items)
		}
	}
	switch trade.op {
	case "buy":
		request(c, trade.args, onReply)
	case "sell":
		request(c, protocol.Sell(trade.args), onReply)
	default:
		request(c, protocol.Consume(trade.args), onReply)
	}
}

func (c *client) chooseTrade() boxTrade {
	w := c.world
	count := 1 + w.Rand.Int64N(2)
	trade := boxTrade{
		op:   pick(w, []string{"buy", "buy", "sell", "consume"}),
		args: protocol.Buy{Item: box, Count: count, Key: fmt.Sprint("box", len(c.trades))},
	}
	due := map[string]tally{
		"buy":     {marks: -boxPrice * count, boxes: count},
		"sell":    {marks: boxValue * count, boxes: -count},
		"consume": {boxes: -count, relics: count},
	}
	w.money.authoriseGoods(c.id, purchaseKey(trade.args), deal{change: due[trade.op]})
	return trade
}

// transact gives or takes several goods at once, and repeats the order until it gets a definite answer.
func (o *operator) transact(ctx context.Context) error {
	w := o.world
	player := pick(w, w.clients).id
	due := deal{
		change:  tally{marks: pick(w, []int64{-7, 9, 20}), boxes: pick(w, []int64{-2, 1, 4})},
		partial: w.Chance(0.5),
	}
	order := operatorservice.TransactionRequest{
		Key: o.process.NewID(), Partial: due.partial,
		Currencies: map[string]int64{marks: due.change.marks}, Items: map[string]int64{box: due.change.boxes},
	}
	if w.Chance(0.5) {
		order.Bundles = map[string]int64{hoard: 1}
		due.change.relics = relicSorts
	}
	w.tell("operator", "orders %+v for %s", due, player)
	key := "grant:" + order.Key
	w.money.authoriseGoods(player, key, due)

	active := &rulestore.Active{Versions: []*rulestore.Version{{Rules: w.rules}}}
	config := operatorservice.Config{Bus: o.bus, Store: o.store}
	config.ActiveRules = func() *rulestore.Active { return active }
	service := operatorservice.New(config, operatorservice.Admin("test"))
	refusals := []string{protocol.ErrorTooLittleMoney, protocol.ErrorTooFewItems, protocol.ErrorInventoryFull}
	ctx = context.WithoutCancel(ctx)
	copies := make([]struct{}, 1+w.Rand.IntN(2))
	return platform.ForEach(ctx, copies, len(copies), func(int, struct{}) error {
		policy := retry.Policy{Pause: streams.RetryPause, AttemptTimeout: askAgainAfter}
		return policy.Do(ctx, func(ctx context.Context) error {
			receipt, err := service.Transact(ctx, player, order)
			if rejection, _ := errors.AsType[protocol.Error](err); slices.Contains(refusals, rejection.Code) {
				return nil
			}
			if err == nil {
				w.money.onToldOfGoods(player, key, receipt.Currencies, receipt.Items)
			}
			return err
		})
	})
}
