package operator

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// A NoticeRequest asks to put a notice in a player's inbox.
type NoticeRequest struct {
	// Key is an idempotency key, which counts once for each account.
	Key   string          `json:"key"`
	Kind  string          `json:"kind"`
	Title string          `json:"title"`
	Text  string          `json:"text"`
	Data  json.RawMessage `json:"data"`
	// Currencies and Items are a gift, with Game and Partial as in a TransactionRequest.
	Game       string           `json:"game"`
	Currencies map[string]int64 `json:"currencies"`
	Items      map[string]int64 `json:"items"`
	Partial    bool             `json:"partial"`
}

// A SentNotice is the result of SendNotice.
type SentNotice struct {
	// ID is the account's.
	ID string `json:"id"`
	// Repeat is set if a notice with that key had been sent already.
	Repeat bool `json:"repeat"`
}

// Inbox returns a player's notices.
func (s *Service) Inbox(ctx context.Context, who string) (protocol.Inbox, error) {
	if err := s.caller.Require(ScopeReadAccounts); err != nil {
		return protocol.Inbox{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return protocol.Inbox{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return protocol.Inbox{}, err
	}
	return store.Accounts.Inbox(account.ID).Read(ctx)
}

// SendNotice puts a notice in a player's inbox, once for its key. A gift, which needs ScopeCredit too, goes
// into the account first, so a notice never promises what did not arrive. A repeat finishes an interrupted call.
func (s *Service) SendNotice(ctx context.Context, who string, request NoticeRequest) (SentNotice, error) {
	if err := s.caller.Require(ScopeSendNotices); err != nil {
		return SentNotice{}, err
	}
	notice := protocol.Notice{Kind: request.Kind, Title: request.Title, Text: request.Text, Data: request.Data}
	notice, err := accounts.CheckNotice(notice)
	if err := cmp.Or(checkIdempotencyKey(request.Key), err); err != nil {
		return SentNotice{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return SentNotice{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return SentNotice{}, err
	}
	key := "sent:" + request.Key
	if len(request.Currencies)+len(request.Items) > 0 {
		// If the key's notice has arrived, so has any gift of its own, and a repeat must not bring another.
		sent, err := store.Accounts.Inbox(account.ID).HasUsed(ctx, key)
		if err == nil && !sent {
			err = s.giveWith(ctx, &notice, account.ID, request)
		}
		if err != nil {
			return SentNotice{}, err
		}
	}
	// A command-line process is about to exit. If the push is lost, the notice is still in the inbox.
	defer func() { _ = s.config.Bus.Sync(ctx) }()
	sending := change{action: "inbox send", accountID: account.ID, detail: fmt.Sprintf("key=%q", request.Key)}
	return audited(ctx, s, sending, func() (SentNotice, error) {
		repeat, err := player.SendNotice(ctx, s.config.Bus, store, account.ID, key, notice)
		return SentNotice{ID: account.ID, Repeat: repeat}, err
	})
}

// giveWith pays a request's gift, and shows it in the notice.
func (s *Service) giveWith(ctx context.Context, notice *protocol.Notice, id string, request NoticeRequest) error {
	gift := TransactionRequest{
		// The hash keeps the key within its limit, and apart from the caller's other transactions.
		Key:  "notice:" + accounts.DigestOf(request.Key),
		Game: request.Game, Currencies: request.Currencies, Items: request.Items, Partial: request.Partial,
	}
	if accounts.CheckReason(notice.Title) == nil {
		gift.Reason = notice.Title
	}
	if gift.takesAnything() {
		return reject(protocol.ErrorBadAmount, "a notice can only give; take with a transaction")
	}
	receipt, err := s.Transact(ctx, id, gift)
	notice.Game = receipt.Game
	notice.Items = receipt.Items
	notice.Currencies = receipt.Currencies
	return err
}
