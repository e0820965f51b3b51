package operator

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
)

// An AccountSummary is an account as operators and backends see it.
type AccountSummary struct {
	ID      string           `json:"id"`
	Name    string           `json:"name"`
	Balance int64            `json:"balance"`
	Guest   bool             `json:"guest"`
	Created time.Time        `json:"created"`
	Logins  []accounts.Login `json:"logins"`
	// Ban is nil if the player was never banned, or if the ban has run out.
	Ban     *accounts.Ban              `json:"ban,omitempty"`
	Careers map[string]*economy.Career `json:"careers,omitempty"`
	// Mute is nil unless the player is muted now.
	Mute *protocol.Mute `json:"mute,omitempty"`
	// Currencies has the money other than the balance, and Inventories the counted items by game.
	Currencies  map[string]int64            `json:"currencies,omitempty"`
	Inventories map[string]map[string]int64 `json:"inventories,omitempty"`
	// Privacy has the settings that the player has chosen, and Blocked the ids of those whom they block. Only
	// Service.Account fills them in.
	Privacy protocol.Privacy `json:"privacy,omitzero"`
	Blocked []string         `json:"blocked,omitempty"`
}

func summarize(account *accounts.Account) AccountSummary {
	summary := AccountSummary{
		ID: account.ID, Name: account.Name, Balance: account.Balance, Guest: account.Guest(),
		Created: time.Unix(account.Created, 0).UTC(),
		Logins:  append([]accounts.Login{}, account.Logins...),
		Careers: account.Careers, Currencies: account.Currencies, Inventories: account.Inventories,
		Mute: account.ActiveMute(time.Now()),
	}
	if account.Banned(time.Now()) {
		summary.Ban = account.Ban
	}
	return summary
}

// Account returns one account. Here and in the other account verbs, who is the account's whole id,
// its registered name, or one of its logins written as METHOD:SUBJECT.
func (s *Service) Account(ctx context.Context, who string) (AccountSummary, error) {
	if err := s.caller.Require(ScopeReadAccounts); err != nil {
		return AccountSummary{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return AccountSummary{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return AccountSummary{}, err
	}
	choices, err := store.Accounts.Privacy(ctx, account.ID)
	summary := summarize(account)
	summary.Privacy = choices.Chosen
	summary.Blocked = choices.Blocked
	return summary, err
}

func findAccount(ctx context.Context, store *persistence.Store, who string) (*accounts.Account, error) {
	account, err := findAccountEvenIfDeleted(ctx, store, who)
	if err == nil && account.Deleted {
		return nil, accounts.ErrDeleted
	}
	return account, err
}

func findAccountEvenIfDeleted(
	ctx context.Context, store *persistence.Store, who string,
) (account *accounts.Account, err error) {
	id := who
	method, subject, isLogin := strings.Cut(who, ":")
	if isLogin {
		id, err = store.Accounts.LoginOwner(accounts.Login{Method: method, Subject: subject}).Read(ctx)
		if err != nil {
			return nil, err
		}
	}
	if parsed, parseErr := uuid.Parse(id); parseErr == nil {
		account, err = store.Accounts.Ledger(parsed.String()).Account(ctx)
	} else {
		account, err = store.Accounts.ByName(ctx, who)
	}
	// The claim on a login outlives an unlink that was cut short.
	isUnlinked := isLogin && account != nil && !account.Deleted && !account.Has(method)
	if err == nil && (account == nil || account.Version == 0 || isUnlinked) {
		return nil, reject(protocol.ErrorNotFound, "no account has the id, registered name or login %.60q", who)
	}
	return account, err
}

// A CreatedAccount is a new account, with tokens that sign in to it.
type CreatedAccount struct {
	AccountSummary
	protocol.Tokens
}

// CreateAccount makes an account with a registered name. If the password is empty, the returned
// tokens are the only way to sign in.
func (s *Service) CreateAccount(ctx context.Context, name, password string) (CreatedAccount, error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return CreatedAccount{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return CreatedAccount{}, err
	}
	key, err := store.Credentials.TokenKey(ctx)
	if err != nil {
		return CreatedAccount{}, err
	}
	name, err = auth.CheckName(name)
	if err != nil {
		return CreatedAccount{}, err
	}
	var hash string
	if password != "" {
		if hash, err = auth.HashPassword(ctx, password); err != nil {
			return CreatedAccount{}, err
		}
	}
	id := uuid.NewString()
	return audited(ctx, s, change{action: "account create", accountID: id}, func() (CreatedAccount, error) {
		account, err := auth.Accounts{Store: store, By: s.caller.name}.Register(ctx, id, name, hash)
		if err != nil {
			return CreatedAccount{}, err
		}
		tokens := auth.Key(key).Tokens(account, false, auth.DefaultTokenLife, auth.DefaultRefreshLife)
		return CreatedAccount{summarize(account), tokens}, nil
	})
}

// SetPassword gives an account with a registered name a new password, and revokes its tokens.
func (s *Service) SetPassword(ctx context.Context, who, password string) (AccountSummary, error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return AccountSummary{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return AccountSummary{}, err
	}
	hash, err := auth.HashPassword(ctx, password)
	if err != nil {
		return AccountSummary{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return AccountSummary{}, err
	}
	defer s.notifyPlayerActor(ctx, account.ID)
	return audited(ctx, s, change{action: "account password", accountID: account.ID}, func() (AccountSummary, error) {
		if !account.Registered {
			return AccountSummary{}, reject(protocol.ErrorBadRequest, "a guest has no registered name to sign in with")
		}
		changed, err := auth.Accounts{Store: store, By: s.caller.name}.SetPassword(ctx, account.ID, hash)
		if err != nil {
			return AccountSummary{}, err
		}
		return summarize(changed), nil
	})
}

// Unlink removes an account's login with a method, unless it is the last, and revokes the account's tokens.
func (s *Service) Unlink(ctx context.Context, who, method string) (AccountSummary, error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return AccountSummary{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return AccountSummary{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return AccountSummary{}, err
	}
	defer s.notifyPlayerActor(ctx, account.ID)
	entry := change{action: "account unlink", accountID: account.ID, detail: fmt.Sprintf("method=%.40q", method)}
	return audited(ctx, s, entry, func() (AccountSummary, error) {
		anyMethod := func(string) bool { return true } // Only a gateway knows which it offers.
		changed, err := auth.Accounts{Store: store, By: s.caller.name}.Unlink(ctx, account, method, anyMethod)
		if err != nil {
			return AccountSummary{}, err
		}
		return summarize(changed), nil
	})
}

// notifyPlayerActor makes a connected player's actor read the account again. Verbs call it even
// after a failed write, which may still have taken effect.
func (s *Service) notifyPlayerActor(ctx context.Context, accountID string) {
	player.AccountChanged(s.config.Bus, accountID)
	// Wait until the message has left, because a command-line process is about to exit. If it is
	// lost, the actor still reads the account when it next renews its tokens.
	_ = s.config.Bus.Sync(ctx)
}

// A DeletedAccount is the result of DeleteAccount.
type DeletedAccount struct {
	ID string `json:"id"`
}

// DeleteAccount erases an account for good. If it is interrupted, calling it again with the
// account's id finishes the job.
func (s *Service) DeleteAccount(ctx context.Context, who string) (DeletedAccount, error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return DeletedAccount{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return DeletedAccount{}, err
	}
	account, err := findAccountEvenIfDeleted(ctx, store, who)
	if err != nil {
		return DeletedAccount{}, err
	}
	deletion := change{action: "account delete", accountID: account.ID}
	deleted, err := audited(ctx, s, deletion, func() (DeletedAccount, error) {
		return DeletedAccount{account.ID}, player.EraseAccount(ctx, s.config.Bus, store, account.ID)
	})
	s.notifyPlayerActor(ctx, account.ID)
	if err != nil {
		return DeletedAccount{}, fmt.Errorf("%w; to finish, delete %s again", err, account.ID)
	}
	return deleted, s.freeSeat(ctx, account.ID, lobby.ExpelDeleted)
}

// ExportAccount returns everything that is stored about a player, including the audit log's entries.
func (s *Service) ExportAccount(ctx context.Context, who string) (map[string]any, error) {
	if err := s.caller.Require(scopeReadAudit); err != nil {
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
	export, err := store.Accounts.Export(ctx, account)
	if err != nil {
		return nil, err
	}
	if export["residences"], err = lobbylog.ResidencesOf(ctx, store.Lobby, account.ID); err != nil {
		return nil, err
	}
	export["audit"], err = store.Audit.OfPlayer(ctx, account.ID)
	return export, err
}
