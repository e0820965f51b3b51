// Package friends handles the requests to list, add and remove friends. Each player has a stored
// list of contacts, and two players are friends once each has asked the other. Start at Register.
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
	s := service{bus: bus, store: store, names: &nameCache{store: store}}
	router.Handle(r, s.listFriends)
	router.Handle(r, s.befriend, limits.SpendInvitation)
	router.Handle(r, s.unfriend)
	return player.OnRename(bus, s.names.forget)
}

// Contacts are stored by id alone, because a name can pass to another player, and must be erased
// with its account. Names are looked up when a list is sent.
type service struct {
	bus   *actors.Bus
	store *persistence.Store
	names *nameCache
}

func (s service) listFriends(
	ctx context.Context, caller player.Caller, _ protocol.ListFriends,
) (protocol.Friends, error) {
	return s.list(ctx, caller.ID)
}

// list asks each friend's actor, so its cost does not depend on how many others are online.
func (s service) list(ctx context.Context, id string) (protocol.Friends, error) {
	all := protocol.Friends{Friends: []protocol.Presence{}, Asked: []protocol.Player{}, Asking: []protocol.Player{}}
	contacts, err := s.store.Accounts.Contacts(id).Read(ctx)
	if err != nil {
		return all, err
	}
	presences := make([]protocol.Presence, len(contacts))
	errs := make([]error, len(contacts))
	var lookups panics.Group
	for i, contact := range contacts {
		lookups.Go(func() { presences[i], errs[i] = s.presence(ctx, contact) })
	}
	lookups.Wait()
	if err := cmp.Or(errs...); err != nil {
		return all, err
	}
	for i, contact := range contacts {
		presence := presences[i]
		switch {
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

// presence returns a contact's current name. It shows their state only if they are a friend.
func (s service) presence(ctx context.Context, contact matchmaking.Contact) (protocol.Presence, error) {
	if contact.Outgoing && contact.Incoming {
		if presence, online := player.QueryPresence(ctx, s.bus, contact.ID); online {
			return presence, nil
		}
	}
	name, err := s.names.name(ctx, contact.ID)
	return protocol.Presence{Player: protocol.Player{ID: contact.ID, Name: name}, State: protocol.StateOffline}, err
}

// find returns the id of the player whom a request names.
func (s service) find(ctx context.Context, args protocol.Befriend) (found string, err error) {
	var account *accounts.Account
	if id, parseErr := uuid.Parse(args.Player); parseErr == nil {
		account, err = s.store.Accounts.Ledger(id.String()).Account(ctx)
	} else if args.Name != "" {
		account, err = s.store.Accounts.ByName(ctx, args.Name)
	}
	switch {
	case err != nil:
		return "", err
	case account == nil || account.Version == 0 || account.Deleted:
		return "", protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no such player"}
	}
	return account.ID, nil
}

// befriend writes to both players' lists. If it is cut short between the two, repeating the request
// finishes it.
func (s service) befriend(
	ctx context.Context, caller player.Caller, args protocol.Befriend,
) (none protocol.Friends, err error) {
	other, err := s.find(ctx, args)
	if err != nil {
		return none, err
	}
	if other == caller.ID {
		return none, protocol.Error{Code: protocol.ErrorBadRequest, Message: "you cannot befriend yourself"}
	}
	addOutgoing := func(c *matchmaking.Contacts) error { return c.AddOutgoing(protocol.Player{ID: other}) }
	addIncoming := func(c *matchmaking.Contacts) error { return c.AddIncoming(protocol.Player{ID: caller.ID}) }
	if _, err := s.store.Accounts.Contacts(caller.ID).Change(ctx, addOutgoing); err != nil {
		return none, err
	}
	_, err = s.store.Accounts.Contacts(other).Change(ctx, addIncoming)
	if _, rejected := errors.AsType[protocol.Error](err); rejected {
		// The other list cannot take the request, so undo the first write.
		return none, errors.Join(err, s.store.Accounts.RemoveContact(ctx, caller.ID, other))
	}
	if err != nil {
		return none, err
	}
	return s.notifyAndList(ctx, caller.ID, other)
}

// unfriend changes the caller's own list last. If it is cut short, the contact still shows there,
// and repeating the request finishes it.
func (s service) unfriend(
	ctx context.Context, caller player.Caller, args protocol.Unfriend,
) (none protocol.Friends, err error) {
	contacts, err := s.store.Accounts.Contacts(caller.ID).Read(ctx)
	if err != nil {
		return none, err
	}
	if !slices.ContainsFunc(contacts, func(c matchmaking.Contact) bool { return c.ID == args.Player }) {
		return s.list(ctx, caller.ID)
	}
	if err := s.store.Accounts.RemoveContact(ctx, args.Player, caller.ID); err != nil {
		return none, err
	}
	if err := s.store.Accounts.RemoveContact(ctx, caller.ID, args.Player); err != nil {
		return none, err
	}
	return s.notifyAndList(ctx, caller.ID, args.Player)
}

// notifyAndList sends the other player their new list if they are online, and returns the caller's.
func (s service) notifyAndList(ctx context.Context, callerID, other string) (protocol.Friends, error) {
	if _, online := player.QueryPresence(ctx, s.bus, other); online {
		if theirs, err := s.list(ctx, other); err == nil {
			player.Notify(s.bus, other, theirs)
		}
	}
	return s.list(ctx, callerID)
}
