package persistence_test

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
	"github.com/fogline/fogline/persistence"
)

func credit(amount int64) func(*persistence.Account) error {
	return func(a *persistence.Account) error {
		a.Balance += amount
		if a.Balance < 0 {
			return errors.New("too little money")
		}
		return nil
	}
}

func (s *site) amounts(ledger persistence.Ledger, before uint64) (amounts []int64) {
	s.t.Helper()
	for posting, err := range ledger.Postings(s.ctx, before) {
		testutil.Check(s.t, err)
		amounts = append(amounts, posting.Amount)
	}
	return amounts
}

func TestAnOperationIsAppliedOnceHoweverLateItIsRepeated(t *testing.T) {
	s := loneSite(t)
	ledger := s.Ledger(uuid.NewString())
	change := func(key string, amount int64) (*persistence.Posting, error) {
		return ledger.Change(s.ctx, persistence.Operation{Key: key}, credit(amount))
	}
	odd := "a key.with > * and " + strings.Repeat("长", 5000)
	_, err := change(odd, -70)
	refused(t, err, "too little")
	_, err = change("order-\xe9", 1)
	refused(t, err, "UTF-8")
	for key, amount := range []int64{100, 5} {
		_, err := change(fmt.Sprint(key), amount)
		testutil.Check(t, err)
	}
	first, err := change(odd, -70)
	testutil.Check(t, err)
	_, err = change("last", -30)
	testutil.Check(t, err)

	again, err := change(odd, -70)
	testutil.Check(t, err)
	if first.Repeat || !again.Repeat || again.Account.Balance != 35 {
		t.Errorf("first %+v, then %+v", first, again)
	}
	if got := s.amounts(ledger, 0); !slices.Equal(got, []int64{-30, -70, 5, 100}) {
		t.Errorf("the ledger holds %v", got)
	}
	if got := s.amounts(ledger, again.Transaction().Cursor); !slices.Equal(got, []int64{5, 100}) {
		t.Errorf("before the cursor it holds %v", got)
	}
}

func TestRacingRepeatsThatLoseAnswersApplyEachOperationOnce(t *testing.T) {
	s := loneSite(t)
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
	ledger := s.Ledger(uuid.NewString())
	var callers sync.WaitGroup
	for i := range 3 * operations {
		callers.Go(func() {
			if _, err := ledger.Change(s.ctx, persistence.Operation{Key: fmt.Sprint(i / 3)}, credit(1<<(i/3))); err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	account, err := ledger.Account(s.ctx)
	testutil.Check(t, err)
	if account.Balance != 1<<operations-1 || account.Version != operations {
		t.Errorf("balance %b after %d changes", account.Balance, account.Version)
	}
}
