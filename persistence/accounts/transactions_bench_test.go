package accounts_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
)

// BenchmarkTransact pays a gem for an item, one transaction at a time, in accounts chosen at random.
func BenchmarkTransact(b *testing.B) {
	ctx := b.Context()
	store := testutil.Must(persistence.Open(ctx, brokertest.Start(b)())).Accounts
	e, fill := stash()
	keys := 0
	trade := func(b *testing.B, among []string) {
		for b.Loop() {
			order := gems(-1)
			order.Items = map[string]int64{e.Items[rand.IntN(sorts)].Name: 1}
			keys++
			testutil.Must(store.Ledger(among[rand.IntN(len(among))]).Transact(ctx, keyed(keys), order, e))
		}
	}
	open := func(count int, order economy.Order) []string {
		ids := make([]string, count)
		testutil.Check(b, platform.ForEach(ctx, ids, 64, func(i int, _ string) error {
			ids[i] = uuid.NewString()
			_, err := store.Ledger(ids[i]).Transact(ctx, keyed("open"), order, e)
			return err
		}))
		return ids
	}

	fill.Currencies = gems(1e9).Currencies
	full := open(100, fill)
	var all []string
	for _, count := range []int{10_000, 100_000} {
		// The accounts are opened inside, so that running only the first size does not wait for the second.
		b.Run(fmt.Sprint("accounts=", count), func(b *testing.B) {
			all = append(all, open(count-len(all), gems(1e9))...)
			b.Run("small", func(b *testing.B) { trade(b, all) })
			b.Run("256_sorts", func(b *testing.B) { trade(b, full) })
		})
	}
}
