// Package friends handles the requests to list, add and remove friends. Each player has a stored
// list of contacts, and two players are friends once each has asked the other. Start at Register.
// The requests that change the lists are in requests.go.
//
// Presence is pushed. announcer.go is the sending side, and actors/player/friends.go the receiving side.
package friends

import (
	"cmp"
	"context"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// Config is what the service needs.
type Config struct {
	Bus   *actors.Bus
	Store *persistence.Store
	Names *names.Cache
	// Directory lists this node's players, whose changes the service announces to their friends.
	Directory *player.Directory
	Limits    ratelimit.PlayerLimits
}

// Register adds the service's handlers to a router. The service announces changes until lifetime ends.
func Register(lifetime context.Context, r *router.Router, config Config) {
	s := newService(config)
	router.Handle(r, s.listFriends)
	router.Handle(r, s.getPresence)
	router.Handle(r, s.befriend, config.Limits.SpendInvitation)
	router.Handle(r, s.unfriend)
	changes := &announcer{lifetime: lifetime, bus: config.Bus, store: config.Store}
	config.Directory.OnChange(changes.note)
}

type service struct {
	bus   *actors.Bus
	store *persistence.Store
	names *names.Cache
}

func newService(config Config) service {
	return service{bus: config.Bus, store: config.Store, names: config.Names}
}

func (s service) listFriends(
	ctx context.Context, caller player.Caller, _ protocol.ListFriends,
) (protocol.Friends, error) {
	caller.FollowFriends()
	return s.list(ctx, caller.ID)
}

func (s service) getPresence(
	ctx context.Context, caller player.Caller, args protocol.GetPresence,
) (none protocol.Presence, err error) {
	contacts, err := s.store.Accounts.Contacts(caller.ID).Read(ctx)
	if err != nil {
		return none, err
	}
	if !contacts.HasFriend(args.Player) {
		return none, protocol.Error{Code: protocol.ErrorNotFound, Message: "that player is not your friend"}
	}
	return s.presence(ctx, caller.ID, args.Player, true)
}

// list asks each friend's actor, so its cost does not depend on how many others are online.
func (s service) list(ctx context.Context, id string) (protocol.Friends, error) {
	all := protocol.Friends{Friends: []protocol.Presence{}, Asked: []protocol.Player{}, Asking: []protocol.Player{}}
	contacts, err := s.contactsOf(ctx, id)
	if err != nil {
		return all, err
	}
	presences := make([]protocol.Presence, len(contacts))
	err = platform.ForEach(ctx, contacts, len(contacts), func(i int, contact matchmaking.Contact) (err error) {
		presences[i], err = s.presence(ctx, id, contact.ID, contact.IsFriend())
		return err
	})
	if err != nil {
		return all, err
	}
	for i, contact := range contacts {
		presence := presences[i]
		switch {
		case presence.Name == "" && !contact.Incoming:
			// A deletion cannot find a request that was ignored, which would take up a place for ever.
			if err := s.store.Accounts.RemoveContact(ctx, id, contact.ID); err != nil {
				return all, err
			}
		case presence.Name == "":
			// The account was deleted while the request was being stored.
		case contact.IsFriend():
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
func (s service) presence(ctx context.Context, viewer, id string, isFriend bool) (protocol.Presence, error) {
	if isFriend {
		presence, online, err := privacy.Presence(ctx, s.store, viewer, player.QueryFriend(ctx, s.bus, viewer, id))
		if online || err != nil {
			return presence, err
		}
	}
	contact, err := s.names.Player(ctx, id)
	// A query that was cut short says nothing about the friend.
	return protocol.Presence{Player: contact, State: protocol.StateOffline}, cmp.Or(err, ctx.Err())
}
