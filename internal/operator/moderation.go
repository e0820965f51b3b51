package operator

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// MaxMute is the longest that a mute may last.
const MaxMute = 10 * 365 * 24 * time.Hour

// A ModeratedAccount is the part of an account that the scope to moderate may see.
type ModeratedAccount struct {
	ID   string        `json:"id"`
	Name string        `json:"name"`
	Mute protocol.Mute `json:"mute,omitzero"`
}

func moderated(account *accounts.Account) ModeratedAccount {
	return ModeratedAccount{ID: account.ID, Name: account.Name, Mute: account.Mute}
}

// Mute keeps a player from writing anything that others would see, for a time. It replaces any earlier mute.
func (s *Service) Mute(ctx context.Context, who string, length time.Duration, reason string) (ModeratedAccount, error) {
	if err := s.caller.Require(ScopeModerate); err != nil {
		return ModeratedAccount{}, err
	}
	if length < time.Second || length > MaxMute {
		return ModeratedAccount{}, reject(protocol.ErrorBadRequest, "a mute lasts from a second to 10 years")
	}
	if err := checkReason(reason); err != nil {
		return ModeratedAccount{}, err
	}
	until := time.Now().Add(length).UTC().Round(time.Second)
	detail := fmt.Sprintf("reason=%q until=%s", reason, until.Format(time.RFC3339))
	entry := change{action: "account mute", detail: detail}
	return s.storeMute(ctx, who, protocol.Mute{Until: until.Unix(), Reason: reason}, "muted", entry)
}

// Unmute lifts a player's mute.
func (s *Service) Unmute(ctx context.Context, who string) (ModeratedAccount, error) {
	if err := s.caller.Require(ScopeModerate); err != nil {
		return ModeratedAccount{}, err
	}
	return s.storeMute(ctx, who, protocol.Mute{}, "unmuted", change{action: "account unmute"})
}

func (s *Service) storeMute(
	ctx context.Context, who string, mute protocol.Mute, kind string, entry change,
) (ModeratedAccount, error) {
	store, err := s.openStore(ctx)
	if err != nil {
		return ModeratedAccount{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return ModeratedAccount{}, err
	}
	defer s.notifyPlayerActor(ctx, account.ID)
	entry.accountID = account.ID
	operation := accounts.Operation{Key: kind + ":" + uuid.NewString(), Kind: kind, By: s.caller.name}
	return audited(ctx, s, entry, func() (ModeratedAccount, error) {
		posting, err := store.Accounts.Ledger(account.ID).Change(ctx, operation, func(a *accounts.Account) error {
			a.Mute = mute
			return nil
		})
		if err != nil {
			return ModeratedAccount{}, err
		}
		s.awaitPlayerActor(ctx, &posting.Account)
		return moderated(&posting.Account), nil
	})
}

// awaitPlayerActor waits until a change to a connected player's account is in force.
func (s *Service) awaitPlayerActor(ctx context.Context, account *accounts.Account) {
	if !player.AwaitAccount(ctx, s.config.Bus, account.ID, account.Version) {
		s.warnf("the change is stored, but the gateway of %s has not confirmed it yet", account.ID)
	}
}

// Rename gives a player another name or, for "", a neutral one. The player cannot take the old name back, but
// anybody else can. The word list does not apply.
func (s *Service) Rename(ctx context.Context, who, name string) (none ModeratedAccount, err error) {
	if err := s.caller.Require(ScopeModerate); err != nil {
		return none, err
	}
	if name != "" {
		name, err = auth.CheckName(name)
		if err != nil {
			return none, err
		}
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return none, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return none, err
	}
	defer s.announceRename(ctx, store, account.ID)
	return audited(ctx, s, change{action: "account rename", accountID: account.ID}, func() (ModeratedAccount, error) {
		renamed, err := auth.Accounts{Store: store, By: s.caller.name}.ForceRename(ctx, account, name)
		if err != nil {
			return none, err
		}
		player.AnnounceRename(s.config.Bus, account.ID)
		s.awaitPlayerActor(ctx, renamed)
		if renamed.Name != account.Name {
			s.sendRenameNotice(ctx, store, renamed)
		}
		return moderated(renamed), nil
	})
}

func (s *Service) sendRenameNotice(ctx context.Context, store *persistence.Store, account *accounts.Account) {
	notice := protocol.Notice{
		Kind: "renamed", Title: "A moderator has changed your name", Text: "Your name is now " + account.Name + ".",
	}
	if account.Has(protocol.MethodPassword) {
		notice.Text += " Sign in with it from now on."
	}
	key := fmt.Sprint("renamed:", account.Version)
	if _, err := player.SendNotice(ctx, s.config.Bus, store, account.ID, key, notice); err != nil {
		s.warnf("%s is renamed, but has no notice of it: %v", account.ID, err)
	}
}

// announceRename has a player's name read again wherever it is shown, even if they are offline. Like
// notifyPlayerActor, it is called even after a failed write.
func (s *Service) announceRename(ctx context.Context, store *persistence.Store, id string) {
	player.AnnounceRename(s.config.Bus, id)
	// If a list cannot be read, its players see the name when they next ask.
	contacts, _ := store.Accounts.Contacts(id).Read(ctx)
	for _, contact := range contacts {
		player.FriendChanged(s.config.Bus, contact.ID, "")
	}
	if own, _ := store.Clans.Of(ctx, id); own != nil {
		s.announceClan(ctx, own)
	}
	s.notifyPlayerActor(ctx, id)
}
