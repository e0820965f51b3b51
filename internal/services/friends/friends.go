// Package friends answers players' requests about their friends.
package friends

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// Register adds the service's handlers to a router. The service listens for renames until stop is called.
func Register(
	r *router.Router, bus *actors.Bus, store *persistence.Store, limits ratelimit.PlayerLimits,
) (stop func(), err error) {
	f := friends{bus: bus, store: store, names: &nameCache{store: store}}
	router.Handle(r, func(ctx context.Context, who player.Caller, _ protocol.ListFriends) (protocol.Friends, error) {
		return f.list(ctx, who.ID)
	})
	router.Handle(r, f.befriend, limits.SpendInvitation)
	router.Handle(r, f.unfriend)
	return player.OnRename(bus, f.names.forget)
}

// Contacts are stored by id alone, because a name can change hands and must go with its account.
type friends struct {
	bus   *actors.Bus
	store *persistence.Store
	names *nameCache
}

// list asks each friend's actor, so its cost does not depend on how many others are online.
func (f friends) list(ctx context.Context, id string) (protocol.Friends, error) {
	all := protocol.Friends{Friends: []protocol.Presence{}, Asked: []protocol.Player{}, Asking: []protocol.Player{}}
	contacts, err := f.store.Accounts.Contacts(id).Read(ctx)
	if err != nil {
		return all, err
	}
	presences := make([]protocol.Presence, len(contacts))
	failures := make([]error, len(contacts))
	var lookups panics.Group
	for i, contact := range contacts {
		lookups.Go(func() { presences[i], failures[i] = f.presence(ctx, contact) })
	}
	lookups.Wait()
	if err := cmp.Or(failures...); err != nil {
		return all, err
	}
	for i, contact := range contacts {
		switch presence := presences[i]; {
		case presence.Name == "":
			// The account was deleted while the request was being stored.
		case contact.Outgoing && contact.Incoming:
			all.Friends = append(all.Friends, presence)
		case contact.Outgoing:
			all.Asked = append(all.Asked, presence.Player)
		default:
			all.Asking = append(all.Asking, presence.Player)
		}
	}
	return all, nil
}

// presence gives any contact's present name, and a friend's state.
func (f friends) presence(ctx context.Context, contact matchmaking.Contact) (protocol.Presence, error) {
	if contact.Outgoing && contact.Incoming {
		if presence, online := player.QueryPresence(ctx, f.bus, contact.ID); online {
			return presence, nil
		}
	}
	name, err := f.names.name(ctx, contact.ID)
	return protocol.Presence{Player: protocol.Player{ID: contact.ID, Name: name}, State: protocol.StateOffline}, err
}

// find returns the id of the player whom a request names.
func (f friends) find(ctx context.Context, m protocol.Befriend) (found string, err error) {
	var account *accounts.Account
	if id, invalid := uuid.Parse(m.Player); invalid == nil {
		account, err = f.store.Accounts.Ledger(id.String()).Account(ctx)
	} else if m.Name != "" {
		account, err = f.store.Accounts.ByName(ctx, m.Name)
	}
	switch {
	case err != nil:
		return "", err
	case account == nil || account.Version == 0 || account.Deleted:
		return "", protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no such player"}
	}
	return account.ID, nil
}

// befriend writes twice. If it is cut short between, a repeat finishes it.
func (f friends) befriend(ctx context.Context, who player.Caller, m protocol.Befriend) (none protocol.Friends, err error) {
	other, err := f.find(ctx, m)
	if err != nil {
		return none, err
	}
	if other == who.ID {
		return none, protocol.Error{Code: protocol.ErrorBadRequest, Message: "you cannot befriend yourself"}
	}
	ask := func(c *matchmaking.Contacts) error { return c.AddOutgoing(protocol.Player{ID: other}) }
	hear := func(c *matchmaking.Contacts) error { return c.AddIncoming(protocol.Player{ID: who.ID}) }
	if _, err := f.store.Accounts.Contacts(who.ID).Change(ctx, ask); err != nil {
		return none, err
	}
	_, err = f.store.Accounts.Contacts(other).Change(ctx, hear)
	if _, refused := errors.AsType[protocol.Error](err); refused {
		return none, errors.Join(err, f.store.Accounts.RemoveContact(ctx, who.ID, other))
	} else if err != nil {
		return none, err
	}
	return f.tellBoth(ctx, who.ID, other)
}

// unfriend leaves the player's own list for last, so that it shows what a repeat must finish.
func (f friends) unfriend(ctx context.Context, who player.Caller, m protocol.Unfriend) (none protocol.Friends, err error) {
	contacts, err := f.store.Accounts.Contacts(who.ID).Read(ctx)
	if err != nil {
		return none, err
	}
	if !slices.ContainsFunc(contacts, func(c matchmaking.Contact) bool { return c.ID == m.Player }) {
		return f.list(ctx, who.ID)
	}
	if err := f.store.Accounts.RemoveContact(ctx, m.Player, who.ID); err != nil {
		return none, err
	}
	if err := f.store.Accounts.RemoveContact(ctx, who.ID, m.Player); err != nil {
		return none, err
	}
	return f.tellBoth(ctx, who.ID, m.Player)
}

func (f friends) tellBoth(ctx context.Context, asker, other string) (protocol.Friends, error) {
	if _, online := player.QueryPresence(ctx, f.bus, other); online {
		if theirs, err := f.list(ctx, other); err == nil {
			player.Notify(f.bus, other, theirs)
		}
	}
	return f.list(ctx, asker)
}
