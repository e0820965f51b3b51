package accounts_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
)

func credit(amount int64) func(*accounts.Account) error {
	return func(a *accounts.Account) error {
		a.Balance += amount
		if a.Balance < 0 {
			return errors.New("too little money")
		}
		return nil
	}
}

func amountsIn(s *storetest.Fixture, ledger accounts.Ledger, before uint64) (amounts []int64) {
	s.T.Helper()
	for posting, err := range ledger.Postings(s.Ctx, before) {
		testutil.Check(s.T, err)
		amounts = append(amounts, posting.Amount)
	}
	return amounts
}

func TestAnOperationIsAppliedOnceHoweverLateItIsRepeated(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	ledger := s.Accounts.Ledger(uuid.NewString())
	change := func(key string, amount int64) (*accounts.Posting, error) {
		return ledger.Change(s.Ctx, accounts.Operation{Key: key}, credit(amount))
	}
	awkwardKey := "a key.with > * and " + strings.Repeat("长", 5000)
	_, err := change(awkwardKey, -70)
	storetest.ExpectError(t, err, "too little")
	_, err = change("order-\xe9", 1)
	storetest.ExpectError(t, err, "UTF-8")
	for key, amount := range []int64{100, 5} {
		_, err := change(fmt.Sprint(key), amount)
		testutil.Check(t, err)
	}
	first, err := change(awkwardKey, -70)
	testutil.Check(t, err)
	_, err = change("last", -30)
	testutil.Check(t, err)

	again, err := change(awkwardKey, -70)
	testutil.Check(t, err)
	if first.Repeat || !again.Repeat || again.Account.Balance != 35 {
		t.Errorf("first %+v, then %+v", first, again)
	}
	if got := amountsIn(s, ledger, 0); !slices.Equal(got, []int64{-30, -70, 5, 100}) {
		t.Errorf("the ledger holds %v", got)
	}
	if got := amountsIn(s, ledger, again.Transaction().Cursor); !slices.Equal(got, []int64{5, 100}) {
		t.Errorf("before the cursor it holds %v", got)
	}
}

func TestRacingRepeatsThatLoseAnswersApplyEachOperationOnce(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	var mu sync.Mutex
	random := rand.New(rand.NewPCG(1, 2))
	s.Intercept(func(publish func() error) error {
		err := publish()
		mu.Lock()
		defer mu.Unlock()
		if random.IntN(10) == 0 {
			return context.DeadlineExceeded
		}
		return err
	})
	const operations = 20
	ledger := s.Accounts.Ledger(uuid.NewString())
	var callers sync.WaitGroup
	for i := range 3 * operations {
		callers.Go(func() {
			// Three callers race with each operation, which sets its own bit of the balance.
			op := accounts.Operation{Key: fmt.Sprint(i / 3)}
			if _, err := ledger.Change(s.Ctx, op, credit(1<<(i/3))); err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	account, err := ledger.Account(s.Ctx)
	testutil.Check(t, err)
	if account.Balance != 1<<operations-1 || account.Version != operations {
		t.Errorf("balance %b after %d changes", account.Balance, account.Version)
	}
}
