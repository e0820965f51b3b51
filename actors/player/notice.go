package player

import (
	"context"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// A Publisher sends messages to other actors, as actors.Bus does.
type Publisher interface {
	Publish(subject string, message any) error
}

// SendNotice puts a notice in a player's inbox, once for each key, and passes it to their client if they are
// online. It fails with accounts.ErrDeleted if there is no such account.
func SendNotice(
	ctx context.Context, bus Publisher, store *persistence.Store, id, key string, notice protocol.Notice,
) (repeat bool, err error) {
	added, err := store.Accounts.Inbox(id).Add(ctx, key, notice)
	if err != nil || added == nil {
		return err == nil, err
	}
	text, err := protocol.MarshalMessage(*added)
	if err != nil {
		return false, err
	}
	// If this is lost, the player finds the notice when they next ask for their inbox.
	_ = bus.Publish(wire.PlayerSubject(id), &wire.Broadcast{Message: text})
	return false, nil
}
