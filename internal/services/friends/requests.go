package friends

import (
	"context"
	"errors"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/protocol"
)

// befriend writes to both players' lists. If it is cut short between the two, repeating the request
// finishes it. The request of a player who is blocked, or was declined lately, stays in their own list
// alone, where it looks like any that has not been answered.
func (s service) befriend(
	ctx context.Context, caller player.Caller, args protocol.Befriend,
) (none protocol.Friends, err error) {
	other, err := names.Find(ctx, s.store, args.Player, args.Name)
	if err != nil {
		return none, err
	}
	if other == caller.ID {
		return none, protocol.Error{Code: protocol.ErrorBadRequest, Message: "you cannot befriend yourself"}
	}
	approach, err := privacy.Between(ctx, s.store, caller.ID, other)
	if err != nil {
		return none, err
	}
	choices, err := s.store.Accounts.ChangePrivacy(ctx, caller.ID, func(own *matchmaking.Privacy) error {
		own.DropRefusal(other)
		return nil
	})
	if err != nil {
		return none, err
	}
	now := platform.Now(ctx).Unix()
	addOutgoing := func(c *matchmaking.Contacts) error {
		if err := choices.CheckRequest(other, now); err != nil && c.Find(other).ID == "" {
			return err
		}
		return c.AddOutgoing(protocol.Player{ID: other})
	}
	if _, err := s.store.Accounts.Contacts(caller.ID).Change(ctx, addOutgoing); err != nil {
		return none, err
	}
	if approach.IgnoresRequest(now) {
		err = s.pretendToDeliver(ctx, caller.ID, other)
	} else {
		err = s.deliver(ctx, caller.ID, other)
	}
	if _, rejected := errors.AsType[protocol.Error](err); rejected {
		// The other list cannot take the request, so undo the first write.
		return none, errors.Join(err, s.store.Accounts.RemoveContact(ctx, caller.ID, other))
	}
	if err != nil {
		return none, err
	}
	return s.list(ctx, caller.ID)
}

// deliver adds a request to the list of the player who is asked, and tells them unless they have it already.
func (s service) deliver(ctx context.Context, from, to string) error {
	isNew := false
	theirs, err := s.store.Accounts.Contacts(to).Change(ctx, func(c *matchmaking.Contacts) error {
		isNew = isNew || !c.Find(from).Incoming
		return c.AddIncoming(protocol.Player{ID: from})
	})
	if err != nil {
		return err
	}
	if theirs.HasFriend(from) {
		// The other's own request may be one that was ignored when they made it.
		addIncoming := func(c *matchmaking.Contacts) error { return c.AddIncoming(protocol.Player{ID: to}) }
		if _, err := s.store.Accounts.Contacts(from).Change(ctx, addIncoming); err != nil {
			return err
		}
	}
	if isNew {
		s.notify(ctx, to)
	}
	return nil
}

// pretendToDeliver stores nothing, but fails as deliver would if the list is full.
func (s service) pretendToDeliver(ctx context.Context, from, to string) error {
	theirs, err := s.store.Accounts.Contacts(to).Read(ctx)
	if err != nil {
		return err
	}
	return theirs.AddIncoming(protocol.Player{ID: from})
}

// unfriend stores a refusal before the requester can learn of it, and so before they can ask again.
func (s service) unfriend(
	ctx context.Context, caller player.Caller, args protocol.Unfriend,
) (none protocol.Friends, err error) {
	contacts, err := s.store.Accounts.Contacts(caller.ID).Read(ctx)
	if err != nil {
		return none, err
	}
	contact := contacts.Find(args.Player)
	if contact.Incoming && !contact.Outgoing {
		_, err := s.store.Accounts.ChangePrivacy(ctx, caller.ID, func(own *matchmaking.Privacy) error {
			own.Refuse(contact.ID, platform.Now(ctx).Unix())
			return nil
		})
		if err != nil {
			return none, err
		}
	}
	if contact.ID != "" {
		if err := s.part(ctx, caller.ID, contact); err != nil {
			return none, err
		}
	}
	return s.list(ctx, caller.ID)
}

// End ends a friendship or a request between a player and another, if there is one, and tells them both.
func End(ctx context.Context, config Config, id, other string) error {
	s := newService(config)
	contacts, err := s.store.Accounts.Contacts(id).Read(ctx)
	if err != nil || contacts.Find(other).ID == "" {
		return err
	}
	if err := s.part(ctx, id, contacts.Find(other)); err != nil {
		return err
	}
	s.notify(ctx, id)
	return nil
}

// part changes the player's own list last. If it is cut short, the contact still shows there, and
// repeating the request finishes it. The other is not told of the end of a request that never reached them.
func (s service) part(ctx context.Context, id string, contact matchmaking.Contact) error {
	other := contact.ID
	if contact.Outgoing && !contact.Incoming {
		_, err := s.store.Accounts.ChangePrivacy(ctx, id, func(own *matchmaking.Privacy) error {
			own.Withdraw(other, platform.Now(ctx).Unix())
			return nil
		})
		if err != nil {
			return err
		}
	}
	wasListed := false
	_, err := s.store.Accounts.Contacts(other).Change(ctx, func(c *matchmaking.Contacts) error {
		wasListed = wasListed || c.Find(id).ID != ""
		c.Remove(id)
		return nil
	})
	if err != nil {
		return err
	}
	err = s.store.Accounts.RemoveContact(ctx, id, other)
	if wasListed {
		s.notify(ctx, other)
	}
	return err
}

// contactsOf returns a player's contacts, after removing any whom they block. Those are left by a block that
// was cut short, by a request that raced with it, or by a gateway of an older release.
func (s service) contactsOf(ctx context.Context, id string) (kept matchmaking.Contacts, err error) {
	contacts, err := s.store.Accounts.Contacts(id).Read(ctx)
	if err != nil || len(contacts) == 0 {
		return nil, err
	}
	own, err := s.store.Accounts.Privacy(ctx, id)
	if err != nil {
		return nil, err
	}
	for _, contact := range contacts {
		if !own.Blocks(contact.ID) {
			kept = append(kept, contact)
			continue
		}
		if err := s.part(ctx, id, contact); err != nil {
			return nil, err
		}
	}
	return kept, nil
}

// notify sends a player their new list if they are online.
func (s service) notify(ctx context.Context, id string) {
	online, follows := player.FollowsFriends(ctx, s.bus, id)
	if follows {
		// A list that was read here could overtake newer news of their other friends.
		player.FriendChanged(s.bus, id, "")
	} else if online {
		if theirs, err := s.list(ctx, id); err == nil {
			player.Notify(s.bus, id, theirs)
		}
	}
}
