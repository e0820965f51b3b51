// Package friends answers players' requests about their friends.
package friends

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/lobby"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// Serve has a desk take the requests.
func Serve(desk player.Desk, bus *actors.Bus, store *persistence.Store) {
	f := friends{bus, store}
	player.Handle(desk, func(ctx context.Context, who player.Visitor, _ protocol.ListFriends) (protocol.Friends, error) {
		return f.list(ctx, who.ID)
	})
	player.Handle(desk, f.befriend)
	player.Handle(desk, f.unfriend)
}

type friends struct {
	bus   *actors.Bus
	store *persistence.Store
}

// list asks each friend's actor, so its cost does not depend on how many others are online.
func (f friends) list(ctx context.Context, id string) (protocol.Friends, error) {
	contacts, err := f.store.Contacts(id).Read(ctx)
	all := protocol.Friends{Friends: []protocol.Presence{}, Asked: []protocol.Player{}, Asking: []protocol.Player{}}
	for _, contact := range contacts {
		switch {
		case contact.Mine && contact.Theirs:
			all.Friends = append(all.Friends, protocol.Presence{Player: contact.Player, State: protocol.StateOffline})
		case contact.Mine:
			all.Asked = append(all.Asked, contact.Player)
		default:
			all.Asking = append(all.Asking, contact.Player)
		}
	}
	var hailing panics.Group
	for i, friend := range all.Friends {
		hailing.Go(func() {
			if presence, online := player.Hail(ctx, f.bus, friend.ID); online {
				all.Friends[i] = presence
			}
		})
	}
	hailing.Wait()
	return all, err
}

func (f friends) find(ctx context.Context, m protocol.Befriend) (found protocol.Player, err error) {
	var account *persistence.Account
	if presence, online := player.Hail(ctx, f.bus, m.Player); online {
		return presence.Player, nil
	} else if id, invalid := uuid.Parse(m.Player); invalid == nil {
		account, err = f.store.Ledger(id.String()).Account(ctx)
	} else if m.Name != "" {
		account, err = f.store.Named(ctx, m.Name)
	}
	switch {
	case err != nil:
		return found, err
	case account == nil || account.Version == 0 || account.Deleted:
		return found, protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no such player"}
	}
	return protocol.Player{ID: account.ID, Name: account.Name}, nil
}

// befriend writes twice. If it is cut short between, a repeat finishes it.
func (f friends) befriend(ctx context.Context, who player.Visitor, m protocol.Befriend) (none protocol.Friends, err error) {
	other, err := f.find(ctx, m)
	if err != nil {
		return none, err
	}
	if other.ID == who.ID {
		return none, protocol.Error{Code: protocol.ErrorBadRequest, Message: "a player cannot befriend themselves"}
	}
	if _, err := f.store.Contacts(who.ID).Change(ctx, func(c *lobby.Contacts) error { return c.Ask(other) }); err != nil {
		return none, err
	}
	_, err = f.store.Contacts(other.ID).Change(ctx, func(c *lobby.Contacts) error { return c.Hear(who.Player) })
	if _, refused := errors.AsType[protocol.Error](err); refused {
		return none, errors.Join(err, f.store.Forget(ctx, who.ID, other.ID))
	} else if err != nil {
		return none, err
	}
	return f.tellBoth(ctx, who.ID, other.ID)
}

// unfriend leaves the player's own list for last, so that it shows what a repeat must finish.
func (f friends) unfriend(ctx context.Context, who player.Visitor, m protocol.Unfriend) (none protocol.Friends, err error) {
	contacts, err := f.store.Contacts(who.ID).Read(ctx)
	if err != nil {
		return none, err
	}
	if !slices.ContainsFunc(contacts, func(c lobby.Contact) bool { return c.ID == m.Player }) {
		return f.list(ctx, who.ID)
	}
	if err := f.store.Forget(ctx, m.Player, who.ID); err != nil {
		return none, err
	}
	if err := f.store.Forget(ctx, who.ID, m.Player); err != nil {
		return none, err
	}
	return f.tellBoth(ctx, who.ID, m.Player)
}

func (f friends) tellBoth(ctx context.Context, asker, other string) (protocol.Friends, error) {
	if _, online := player.Hail(ctx, f.bus, other); online {
		if theirs, err := f.list(ctx, other); err == nil {
			player.Tell(f.bus, other, theirs)
		}
	}
	return f.list(ctx, asker)
}
