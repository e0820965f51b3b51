// Package inbox handles a player's requests to list, read and delete their notices. Start at Register.
// player.SendNotice is the sending side.
package inbox

import (
	"context"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

type service struct{ store *persistence.Store }

// Register adds the service's handlers to a router.
func Register(r *router.Router, store *persistence.Store) {
	s := service{store}
	// The burst is enough to read and delete a full inbox one notice at a time.
	limit := ratelimit.New("requests for the inbox", 3*protocol.MaxNotices, time.Second)
	router.Handle(r, s.list, limit.Spend)
	router.Handle(r, s.markRead, limit.Spend)
	router.Handle(r, s.delete, limit.Spend)
}

var errTooManyIDs = protocol.Error{
	Code:    protocol.ErrorBadRequest,
	Message: fmt.Sprintf("a request names up to %d notices", protocol.MaxNotices),
}

func (s service) list(ctx context.Context, caller player.Caller, _ protocol.GetInbox) (protocol.Inbox, error) {
	return s.store.Accounts.Inbox(caller.ID).Read(ctx)
}

func (s service) markRead(
	ctx context.Context, caller player.Caller, args protocol.ReadNotices,
) (protocol.Inbox, error) {
	if len(args.IDs) > protocol.MaxNotices {
		return protocol.Inbox{}, errTooManyIDs
	}
	return s.store.Accounts.Inbox(caller.ID).MarkRead(ctx, args.IDs)
}

func (s service) delete(
	ctx context.Context, caller player.Caller, args protocol.DeleteNotices,
) (protocol.Inbox, error) {
	if len(args.IDs) > protocol.MaxNotices {
		return protocol.Inbox{}, errTooManyIDs
	}
	return s.store.Accounts.Inbox(caller.ID).Delete(ctx, args.IDs)
}
