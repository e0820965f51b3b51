package operator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// A TransactionRequest asks to change several of an account's currencies and items together.
type TransactionRequest struct {
	// Key is an idempotency key, which counts once for each account.
	Key string `json:"key"`
	// Reason is shown in the player's ledger.
	Reason string `json:"reason"`
	// Game is by default the first that has all that the request names.
	Game string `json:"game"`
	// Currencies and Items are added, or taken if they are negative.
	Currencies map[string]int64 `json:"currencies"`
	Items      map[string]int64 `json:"items"`
	// Bundles and Loot say how often each bundle is given, and each loot table rolled.
	Bundles map[string]int64 `json:"bundles"`
	Loot    map[string]int64 `json:"loot"`
	// Partial takes what there is and gives what fits, instead of refusing.
	Partial bool `json:"partial"`
}

func (r TransactionRequest) order() economy.Order {
	order := economy.Order{
		Currencies: r.Currencies, Items: r.Items, Bundles: r.Bundles, Loot: r.Loot, Partial: r.Partial,
	}
	// All games share their currencies, so a repeat that leaves out the game is still the same order.
	if order.NeedsGame() {
		order.Game = r.Game
	}
	return order
}

func (r TransactionRequest) takesAnything() bool {
	amounts := slices.AppendSeq(slices.Collect(maps.Values(r.Currencies)), maps.Values(r.Items))
	return slices.ContainsFunc(amounts, func(amount int64) bool { return amount < 0 })
}

// auditDetail describes the request for the audit log.
func (r TransactionRequest) auditDetail() string {
	detail := fmt.Sprintf("amount=%d key=%q", r.Currencies[economy.Balance], r.Key)
	if order := r.order(); !order.ChangesOnlyBalance() {
		detail = fmt.Sprintf("goods=%.500q key=%q", order, r.Key)
	}
	if r.Partial {
		detail += " partial=true"
	}
	if r.Reason != "" {
		detail += fmt.Sprintf(" reason=%q", r.Reason)
	}
	return detail
}

// A Receipt describes a transaction. A repeat returns the first one's receipt, with Repeat set.
type Receipt struct {
	ID string `json:"id"`
	// Amount is the change in the balance, and Balance what that left.
	Amount  int64 `json:"amount"`
	Balance int64 `json:"balance"`
	Repeat  bool  `json:"repeat"`
	// Game is the one whose items changed.
	Game string `json:"game,omitempty"`
	// Currencies and Items are what really changed, with bundles and loot unpacked.
	Currencies map[string]int64 `json:"currencies,omitempty"`
	Items      map[string]int64 `json:"items,omitempty"`
	// CurrenciesAfter and ItemsAfter are how much of each of those the transaction left.
	CurrenciesAfter map[string]int64 `json:"currencies_after,omitempty"`
	ItemsAfter      map[string]int64 `json:"items_after,omitempty"`
}

func receiptOf(posting *accounts.Posting) Receipt {
	account := &posting.Account
	changes := posting.Changes
	receipt := Receipt{
		ID: account.ID, Amount: posting.Amount, Balance: account.Balance, Repeat: posting.Repeat,
		Game: changes.Game, Currencies: changes.Currencies, Items: changes.Items,
		CurrenciesAfter: map[string]int64{}, ItemsAfter: map[string]int64{},
	}
	for name := range changes.Currencies {
		receipt.CurrenciesAfter[name] = account.Amount(name)
	}
	for name := range changes.Items {
		unlocked := min(account.Career(changes.Game).Items[name], 1)
		receipt.ItemsAfter[name] = account.Count(changes.Game, name) + int64(unlocked)
	}
	return receipt
}

// Grant adds to an account's balance. It is a transaction that can only give, and shares its keys.
func (s *Service) Grant(ctx context.Context, who string, amount int64, key string) (Receipt, error) {
	// Trying the grant on an empty balance rejects a bad amount before anything is logged.
	if err := cmp.Or(s.caller.Require(ScopeCredit), new(economy.Holdings).Grant(amount)); err != nil {
		return Receipt{}, err
	}
	return s.Transact(ctx, who, TransactionRequest{Key: key, Currencies: map[string]int64{economy.Balance: amount}})
}

// Transact changes an account's currencies and items together or not at all, once for the request's key.
func (s *Service) Transact(ctx context.Context, who string, request TransactionRequest) (Receipt, error) {
	if err := s.caller.Require(ScopeCredit); err != nil {
		return Receipt{}, err
	}
	order := request.order()
	err := cmp.Or(checkIdempotencyKey(request.Key), accounts.CheckReason(request.Reason), order.Check())
	if err != nil {
		return Receipt{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return Receipt{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return Receipt{}, err
	}
	rules, err := s.economyFor(ctx, request.Game, order)
	if err != nil {
		return Receipt{}, err
	}
	defer s.notifyPlayerActor(ctx, account.ID)
	grant := change{action: "account grant", accountID: account.ID, detail: request.auditDetail()}
	operation := accounts.Operation{
		Key: "grant:" + request.Key, Kind: "grant", Reason: request.Reason, By: s.caller.name,
	}
	return audited(ctx, s, grant, func() (Receipt, error) {
		posting, err := store.Accounts.Ledger(account.ID).Transact(ctx, operation, order, rules)
		if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code == protocol.ErrorKeyReused {
			return Receipt{}, reject(ErrorConflict, "%s", rejection.Message)
		}
		if err != nil {
			return Receipt{}, err
		}
		return receiptOf(posting), nil
	})
}

// A LedgerLine is one change to an account's money or items.
type LedgerLine struct {
	protocol.Transaction
	// By names the operator or the API key that made the change.
	By string `json:"by,omitempty"`
}

// Ledger returns the latest changes to an account's money and items, newest first, up to a limit.
func (s *Service) Ledger(ctx context.Context, who string, limit int) ([]LedgerLine, error) {
	if err := s.caller.Require(ScopeReadAccounts); err != nil {
		return nil, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return nil, err
	}
	lines := []LedgerLine{}
	for posting, err := range store.Accounts.Ledger(account.ID).Postings(ctx, 0) {
		if err != nil || len(lines) == limit {
			return lines, err
		}
		if posting.IsListed() {
			lines = append(lines, LedgerLine{Transaction: posting.Transaction(), By: posting.By})
		}
	}
	return lines, nil
}
