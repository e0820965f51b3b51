package chat

import (
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/chatlog"
	"github.com/fogline/fogline/protocol"
)

var errNoSuchPlayer = reject(protocol.ErrorNotFound, "there is no such player")

// toPlayer returns the delivery of a whisper, which both players hear and keep.
func (s service) toPlayer(ctx context.Context, caller player.Caller, id string) (none delivery, err error) {
	if id == caller.ID {
		return none, reject(protocol.ErrorBadRequest, "you cannot whisper to yourself")
	}
	if !wire.IsID(id) {
		return none, errNoSuchPlayer
	}
	addressee, err := s.Names.Player(ctx, id)
	if err != nil {
		return none, err
	}
	if addressee.Name == "" {
		return none, errNoSuchPlayer
	}
	allowed, err := s.mayWhisper(ctx, caller.ID, id)
	if err != nil {
		return none, err
	}
	if !allowed {
		return none, reject(protocol.ErrorForbidden, "that player takes whispers only from friends and clanmates")
	}
	return delivery{
		subjects:  subjectsOf(id, caller.ID),
		histories: []chatlog.History{s.Store.Chat.Whispers(id), s.Store.Chat.Whispers(caller.ID)},
		addressee: &addressee,
	}, nil
}

// mayWhisper reports whether a player takes whispers from another.
func (s service) mayWhisper(ctx context.Context, from, to string) (bool, error) {
	contacts, err := s.Store.Accounts.Contacts(to).Read(ctx)
	if err != nil || contacts.HasFriend(from) {
		return err == nil, err
	}
	theirs, err := s.Store.Clans.Of(ctx, to)
	return theirs != nil && theirs.Has(from), err
}
