//go:build linux && long

package cluster

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/cluster/testdata/arena"
)

const economyRules = `
modes:
  duel: {seats: 2, map: yard, match: two_seconds, team: team, seat: seat, ranked: {}}
kinds:
  two_seconds: {visible: always, match: {time_limit: 2s, holder: 0}}
economy:
  items:
    cart:
      starter: true
      levels:
        - {kind: tank}
        - {kind: tank, price: 10}
        - {kind: tank, price: 20}
        - {kind: tank, price: 30}
        - {kind: tank, price: 40}
    a: {price: 50, levels: {kind: tank}}
    b: {price: 50, levels: {kind: tank}}
    c: {price: 50, levels: {kind: tank}}
  rewards:
    duel: {win: 90, loss: 30}
  bank: {daily: 200}
`

// economyFlag returns the flag that gives a node the arena with an economy.
func (c *cluster) economyFlag() string {
	dir := c.t.TempDir()
	for name, text := range map[string]string{"arena.yaml": arena.Rules, "market.yaml": economyRules} {
		testutil.Check(c.t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return "--rules=" + dir
}

// retryUntilAnswered repeats a request, each time on a new connection to any of the nodes, until it has an answer.
// A player's connections replace each other, so many attempts are cut off halfway.
func retryUntilAnswered[R any](
	ctx context.Context, nodes []*process, token string, op protocol.Op[R],
) (result R, rejection string, attempts int) {
	for ctx.Err() == nil {
		if attempts > 0 {
			time.Sleep(rand.N(time.Duration(min(attempts, 10)) * 50 * time.Millisecond))
		}
		attempts++
		gateway := nodes[rand.N(len(nodes))]
		connection, err := client.Dial(ctx, gateway.url, client.Options{Token: token, NoReconnect: true})
		if err != nil {
			continue
		}
		result, err = client.Do(ctx, connection, op)
		connection.Close()
		refused, _ := errors.AsType[protocol.Error](err)
		if err == nil || refused.Code != "" && refused.Code != protocol.ErrorUnavailable {
			return result, refused.Code, attempts
		}
	}
	return result, "no answer", attempts
}

// A wallet is one account in the model of how the economy's rules should behave.
type wallet struct {
	balance, cart int64
	owns          string
}

type purchaseResult struct {
	errorCode string
	balance   int64
}

var walletModel = porcupine.Model{
	Init: func() any { return wallet{balance: 200, cart: 1} },
	Step: func(state, input, output any) (bool, any) {
		before := state.(wallet)
		item := input.(string)
		after := wallet{before.balance - 50, before.cart, before.owns + item}
		rejection := ""
		if item == "cart" {
			after = wallet{before.balance - 10*before.cart, before.cart + 1, before.owns}
		}
		switch {
		case after.cart > 5:
			rejection = protocol.ErrorTopLevel
		case item != "cart" && strings.Contains(before.owns, item):
			rejection = protocol.ErrorAlreadyOwned
		case after.balance < 0:
			rejection = protocol.ErrorTooLittleMoney
		default:
			return output == purchaseResult{"", after.balance}, after
		}
		return output == purchaseResult{errorCode: rejection}, before
	},
}

func TestParallelPurchasesAreLinearizableThroughAKill(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes(c.economyFlag())
	c.start(nodes...)
	c.awaitReplicas()
	ctx, cancel := context.WithTimeout(t.Context(), 2*timeout)
	defer cancel()

	items := []string{"cart", "a", "cart", "b", "cart", "c", "cart", "a", "cart", "b"}
	buyers := make([]protocol.Welcome, 10)
	for i := range buyers {
		connection, err := client.Dial(ctx, nodes[i%3].url, client.Options{})
		testutil.Check(t, err)
		_, err = client.Do(ctx, connection, protocol.ClaimGrant{})
		testutil.Check(t, err)
		buyers[i] = connection.Welcome()
		connection.Close()
	}
	streams := adminJSON[[]struct{ Stream, Leader string }](c, "storage")
	victim := c.processNamed(streams[slices.IndexFunc(streams, func(s struct{ Stream, Leader string }) bool {
		return s.Stream == "FOGLINE_ACCOUNTS"
	})].Leader)

	var shoppers sync.WaitGroup
	var answered, retries, repeats atomic.Int64
	histories := make([][]porcupine.Operation, len(buyers))
	midway := make(chan struct{})
	began := time.Now()
	for i, buyer := range buyers {
		histories[i] = make([]porcupine.Operation, len(items))
		for n, item := range items {
			shoppers.Go(func() {
				var op protocol.Op[protocol.Receipt] = protocol.Buy{Item: item, Key: fmt.Sprint(n)}
				if item == "cart" {
					op = protocol.Upgrade{Item: item, Key: fmt.Sprint(n)}
				}
				called := time.Since(began)
				receipt, rejection, attempts := retryUntilAnswered(ctx, nodes, buyer.Token, op)
				histories[i][n] = porcupine.Operation{
					ClientId: n,
					Input:    item,
					Call:     int64(called),
					Output:   purchaseResult{rejection, receipt.Balance},
					Return:   int64(time.Since(began)),
				}
				retries.Add(int64(attempts - 1))
				if receipt.Repeat {
					repeats.Add(1)
				}
				if answered.Add(1) == 20 {
					close(midway)
				}
			})
		}
	}
	<-midway
	victim.kill()
	before := answered.Load()
	shoppers.Wait()
	t.Logf(
		"%d of 100 were answered before the accounts' leader died; %d retries, of which %d found the purchase made",
		before, retries.Load(), repeats.Load())
	if before == 100 {
		t.Error("the kill came too late to matter")
	}

	store := c.store()
	for i, buyer := range buyers {
		if !porcupine.CheckOperations(walletModel, histories[i]) {
			t.Errorf("not linearizable: %+v", histories[i])
		}
		sold := 0
		sum := int64(0)
		for _, op := range histories[i] {
			if op.Output.(purchaseResult).errorCode == "" {
				sold++
			}
		}
		ledger, rejection, _ := retryUntilAnswered(ctx, nodes, buyer.Token, protocol.ListLedger{})
		for _, line := range slices.Backward(ledger.Lines) {
			sum += line.Amount
			if sum != line.Balance || sum < 0 {
				t.Errorf("the sum is %d at %+v", sum, line)
			}
		}
		account, err := store.Accounts.Ledger(buyer.Player.ID).Account(ctx)
		testutil.Check(t, err)
		if rejection != "" || sum != account.Balance || len(ledger.Lines) != 1+sold {
			t.Errorf("after %d sales the balance is %d, and the ledger %+v %s", sold, account.Balance,
				ledger, rejection)
		}
	}
}

func TestABattleIsPaidOnceWhereverItsOwnerDies(t *testing.T) {
	t.Parallel()
	// Each is the first thing that the owner fails to get through to storage.
	for moment, cutAt := range map[string]string{
		"before paying":      `PUB fogline\.store\.accounts\.[0-9a-f-]{36}\.log`,
		"before the ranking": `accounts\.moves\.`,
		"before the listing": `PUB fogline\.store\.accounts\.result\.`,
	} {
		t.Run(moment, func(t *testing.T) { killBeforeSettling(newCluster(t), regexp.MustCompile(cutAt)) })
	}
}

func killBeforeSettling(c *cluster, cutAt *regexp.Regexp) {
	t := c.t
	rules := c.economyFlag()
	hub := c.natsNode("hub", rules, "--roles=gateway,lobby")
	link := (&relay{c: c, address: c.reserveAddress(), cutAt: cutAt}).open(hub.nats)
	testutil.Check(t, hub.launch())
	c.connect()
	doomed := c.node("doomed", rules, "--roles=battle", "--join", link.address).start()
	c.until("the hub is ready", hub.isReady)
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()

	var pair [2]*client.Client
	for i := range pair {
		connection, err := client.Dial(ctx, hub.url, client.Options{})
		testutil.Check(t, err)
		defer connection.Close()
		_, err = client.Await[protocol.Standing](ctx, connection)
		testutil.Check(t, err)
		pair[i] = connection
	}
	_, err := client.Do(ctx, pair[0], protocol.Invite{Player: pair[1].Welcome().Player.ID, Mode: "duel"})
	testutil.Check(t, err)
	_, err = client.Do(ctx, pair[1], protocol.Accept{Player: pair[0].Welcome().Player.ID})
	testutil.Check(t, err)
	seated, err := client.Await[protocol.Battle](ctx, pair[0])
	testutil.Check(t, err)
	if seated.Team != 0 {
		slices.Reverse(pair[:])
	}
	var told [2]protocol.Reward
	var listening sync.WaitGroup
	for i, connection := range pair {
		listening.Go(func() {
			told[i], _ = client.Await[protocol.Reward](ctx, connection)
			if ended, err := client.Await[protocol.Ended](ctx, connection); ended.Reason != protocol.EndedFinished {
				t.Errorf("a player was told %+v, %v", ended, err)
			}
		})
	}

	c.until("the owner is cut off", func() bool { return link.blocked.Load() != nil })
	doomed.kill()
	store := c.store()
	if last, err := store.Battles.Log(seated.ID).Last(ctx); err != nil || last.Kind != fencedlog.Result {
		t.Fatalf("the owner died after %+v, %v, and not between result and settled", last, err)
	}
	c.worker("successor", rules, "--roles=battle").start()
	listening.Wait()

	for i, want := range []protocol.Reward{{Amount: 90, Rating: 1516}, {Amount: 30, Rating: 1484}} {
		ledger, err := client.Do(ctx, pair[i], protocol.ListLedger{})
		testutil.Check(t, err)
		if len(ledger.Lines) != 1 || ledger.Lines[0].Balance != want.Amount || told[i].Amount != want.Amount ||
			told[i].Rating != want.Rating {
			t.Errorf("the ledger is %+v, and the player was told %+v", ledger, told[i])
		}
	}
	leaderboard, err := store.Leaderboards.Ratings(ctx, "arena", "", 10)
	testutil.Check(t, err)
	if leaderboard.Count != 2 || leaderboard.Leaders[0].Rating != 1516 || leaderboard.Leaders[1].Rating != 1484 {
		t.Errorf("the leaderboard is %+v", leaderboard)
	}
	listed := 0
	for _, err := range store.Battles.Results(ctx, 0) {
		testutil.Check(t, err)
		listed++
	}
	if last, err := store.Battles.Log(seated.ID).Last(ctx); err != nil || last.Kind != fencedlog.Settled ||
		last.Epoch < 2 || listed != 1 {
		t.Errorf("the log ends with %+v, %v, and %d results are listed", last, err, listed)
	}
}
