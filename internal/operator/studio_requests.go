package operator

import (
	"context"
	"encoding/json"

	"github.com/fogline/fogline/protocol"
)

// StudioRequests finds a studio's own requests by name.
type StudioRequests interface {
	Find(name string) (request StudioRequest, found bool)
}

// A StudioRequest is one of a studio's own requests, as a backend calls it.
type StudioRequest struct {
	// NeedsPlayer is set if players make the request too, so that its handler relies on having one.
	NeedsPlayer bool
	Call        func(context.Context, StudioCall) (json.RawMessage, error)
}

// A StudioCall is one call of a StudioRequest.
type StudioCall struct {
	Backend string
	// Player is whom the call is for, if anybody.
	Player protocol.Player
	Args   json.RawMessage
}

// CallRequest runs one of the studio's own requests on this node. who, unless it is "", is the player whom
// the call is for. The audit log leaves the arguments out, because they may be personal.
func (s *Service) CallRequest(ctx context.Context, name, who string, args json.RawMessage) (json.RawMessage, error) {
	if err := s.caller.Require(ScopeCallRequests); err != nil {
		return nil, err
	}
	request, found := s.config.StudioRequests.Find(name)
	if !found {
		return nil, reject(protocol.ErrorNotFound, "this server has no request %.64q of the studio's own", name)
	}
	if request.NeedsPlayer && who == "" {
		return nil, reject(protocol.ErrorBadRequest, "%s is a player's request, so name the player", name)
	}
	call := StudioCall{Backend: s.caller.name, Args: args}
	if who != "" {
		store, err := s.openStore(ctx)
		if err != nil {
			return nil, err
		}
		account, err := findAccount(ctx, store, who)
		if err != nil {
			return nil, err
		}
		call.Player = account.Profile().Player
		call.Player.ClanTag, err = store.Clans.TagOf(ctx, account.ID)
		if err != nil {
			return nil, err
		}
	}
	entry := change{action: "request call", accountID: call.Player.ID, detail: "op=" + name}
	return audited(ctx, s, entry, func() (json.RawMessage, error) { return request.Call(ctx, call) })
}
