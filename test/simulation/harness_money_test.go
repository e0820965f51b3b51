package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorservice "github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/simulation/storage"
)

// This file has the players and the operator move money, and the faults that aim at its weak moments.

// The shop has a medal with so many levels that an upgrade that is applied twice always shows, and a few
// items that can be bought only once.
const (
	medal        = "medal"
	medalLevels  = 60
	upgradePrice = 15
	itemPrice    = 25
)

var itemsForSale = []string{"flag", "hat", "horn"}

// shopRules returns the end of the game's rules, which is under "economy".
func shopRules() string {
	upgrades := strings.Repeat(fmt.Sprintf(", {kind: seat, price: %d}", upgradePrice), medalLevels-1)
	text := fmt.Sprintf("  items:\n    %s: {starter: true, levels: [{kind: seat}%s]}\n", medal, upgrades)
	for _, item := range itemsForSale {
		text += fmt.Sprintf("    %s: {price: %d, levels: [{kind: seat}]}\n", item, itemPrice)
	}
	return text
}

// askAgainAfter is how long a player or the operator waits before they repeat an order.
const askAgainAfter = 3 * time.Second

// A shopper is the part of a player that spends money.
type shopper struct {
	purchases []protocol.Buy
	// pending is repeated from askAt on, until it gets a definite answer.
	pending *protocol.Buy
	askAt   time.Duration
	trades  []boxTrade
}

// shop is the player's turn in the shop at one of the client's steps.
func (c *client) shop() {
	w := c.world
	if w.Chance(c.shopChance) {
		c.tradeBoxes()
	}
	if c.pending == nil && w.Chance(c.shopChance) {
		c.pending = c.choosePurchase()
		c.askAt = 0
	}
	if c.pending == nil || w.Elapsed() < c.askAt {
		return
	}
	c.askAt = w.Elapsed() + askAgainAfter
	purchase := *c.pending
	wasApplied := w.money.posting(c.id, purchaseKey(purchase)) != nil
	onReply := func(reply protocol.Reply) { c.onPurchaseReply(purchase, wasApplied, reply) }
	if purchase.Item == medal {
		request(c, protocol.Upgrade{Item: purchase.Item, Key: purchase.Key}, onReply)
	} else {
		request(c, purchase, onReply)
	}
}

func purchaseKey(purchase protocol.Buy) string { return "player:" + purchase.Key }

// choosePurchase returns a new purchase, or sometimes an old one, as a client that has lost track would.
func (c *client) choosePurchase() *protocol.Buy {
	w := c.world
	if len(c.purchases) > 0 && w.Chance(0.2) {
		return new(pick(w, c.purchases))
	}
	purchase := protocol.Buy{Item: medal, Key: fmt.Sprint(len(c.purchases))}
	if w.Chance(0.2) {
		purchase.Item = pick(w, itemsForSale)
	}
	c.purchases = append(c.purchases, purchase)
	price := int64(itemPrice)
	if purchase.Item == medal {
		price = upgradePrice
	}
	w.money.authorise(c.id, purchaseKey(purchase), -price)
	return &purchase
}

func (c *client) onPurchaseReply(purchase protocol.Buy, wasApplied bool, reply protocol.Reply) {
	w := c.world
	key := purchaseKey(purchase)
	refusals := []string{protocol.ErrorTooLittleMoney, protocol.ErrorAlreadyOwned, protocol.ErrorTopLevel}
	switch {
	case reply.Error == nil:
		var receipt protocol.Receipt
		_ = json.Unmarshal(reply.Result, &receipt) // An empty receipt fails the check.
		w.tell(c.name, "has a receipt for %s, with a balance of %d", key, receipt.Balance)
		w.money.onTold(c.id, key, receipt.Amount, receipt.Balance)
	case !slices.Contains(refusals, reply.Error.Code):
		return
	case wasApplied:
		w.violate(trueReceipt, "%s paid for %s, and was then told: %s", c.name, key, reply.Error.Message)
	}
	if c.pending != nil && *c.pending == purchase {
		c.pending = nil
	}
}

// credit gives a player money, and repeats the order until it is told that it has. It sometimes sends the
// order twice at once, as a backend that has timed out would.
func (o *operator) credit(ctx context.Context) error {
	w := o.world
	player := pick(w, w.clients).id
	key := o.process.NewID()
	amount := 1 + w.Rand.Int64N(60)
	w.tell("operator", "credits %s with %d", player, amount)
	w.money.owe(player, "grant:"+key, amount)

	service := operatorservice.New(operatorservice.Config{Bus: o.bus, Store: o.store}, operatorservice.Admin("test"))
	ctx = context.WithoutCancel(ctx)
	copies := make([]struct{}, 1+w.Rand.IntN(2))
	return platform.ForEach(ctx, copies, len(copies), func(int, struct{}) error {
		policy := retry.Policy{Pause: streams.RetryPause, AttemptTimeout: askAgainAfter}
		return policy.Do(ctx, func(ctx context.Context) error {
			receipt, err := service.Grant(ctx, player, amount, key)
			if err == nil {
				w.money.onTold(player, "grant:"+key, receipt.Amount, receipt.Balance)
			}
			return err
		})
	})
}

// creditNowAndThen has the operator credit players until they go home. Unlike its other orders, this is no fault.
func (o *operator) creditNowAndThen() {
	w := o.world
	if slices.ContainsFunc(w.clients, func(c *client) bool { return c.shopChance > 0 }) {
		orders := []func(context.Context) error{o.credit, o.credit, o.transact}
		o.order(pick(w, orders), func() { w.After(w.Between(0, 4*time.Second), o.creditNowAndThen) })
	}
}

// An ambush strikes a node just as one of its writes is stored, before it hears of that. It picks a step of a
// payment or of a settlement, whose few milliseconds random faults seldom hit.
type ambush struct {
	strike func(*machine, time.Duration)
	lasts  time.Duration
	// inSettlement makes it wait until some battle is being settled. It then lets spares writes pass.
	inSettlement bool
	spares       int
	until        time.Duration
}

const (
	ambushWaits = 10 * time.Second
	// duelWrites is how many writes it takes to settle a duel.
	duelWrites = 9
)

func (w *world) setAmbush(lasts time.Duration) {
	w.ambush = ambush{
		strike:       pick(w, []func(*machine, time.Duration){(*machine).crash, (*machine).freeze, (*machine).isolate}),
		lasts:        lasts,
		inSettlement: w.Chance(0.7),
		spares:       w.Rand.IntN(duelWrites),
		until:        w.Elapsed() + ambushWaits,
	}
}

// springAmbush sees every stored message.
func (w *world) springAmbush(stored storage.Stored) {
	a := &w.ambush
	if w.Elapsed() >= a.until || !w.isAmbushed(stored) {
		return
	}
	i := slices.IndexFunc(w.machines, func(m *machine) bool { return m.isUp() && m.process.Process == stored.By })
	switch {
	case i < 0 || stored.By.Frozen():
	case a.spares > 0:
		a.spares--
	default:
		a.until = 0
		a.strike(w.machines[i], a.lasts)
	}
}

func (w *world) isAmbushed(stored storage.Stored) bool {
	if stored.Stream == streams.Battles {
		record, err := fencedlog.ParseMessage(&stored.Message)
		return err == nil && slices.Contains([]fencedlog.Kind{fencedlog.Result, fencedlog.Settled}, record.Kind)
	}
	return stored.Stream == streams.Accounts && (!w.ambush.inSettlement || w.money.isPayingOut())
}

// storageInjectors are the faults of a storm that is all about storage.
var storageInjectors = []injector{
	(*world).disturbStorage,
	(*world).disturbStorage,
	(*world).disturbStorage,
	(*world).loseAcknowledgements,
	(*world).slowStorage,
	(*world).fillStorage,
	(*world).setAmbush,
	(*world).setAmbush,
	onMachine((*machine).crash),
}
