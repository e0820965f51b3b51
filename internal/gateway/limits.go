package gateway

import (
	"context"
	"encoding/json"
	"maps"
	"time"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/protocol"
)

// What one client may send. The bursts cover the backlog after a network stall.
const (
	inputsPerSecond   = 250
	inputBurst        = 500
	requestsPerSecond = 20
	requestBurst      = 60
)

// limits are on what one player may do, over any number of connections.
type limits struct {
	lines *ratelimit.Throttle
	// arrivals are signing in and asking for a seat, each of which may cost a scene and a write to the lobby's log.
	arrivals *ratelimit.Throttle
	// approaches are the requests that put something before another player, and into storage.
	approaches *ratelimit.Throttle
}

func newLimits() limits {
	return limits{
		lines:      ratelimit.New("lines of chat", 5, time.Second),
		arrivals:   ratelimit.New("arrivals", 60, time.Second),
		approaches: ratelimit.New("invitations and friend requests", 120, 10*time.Second),
	}
}

// arrive refuses as unavailable, since rate_limited would end a client's search for a gateway.
func (l limits) arrive(player string) error {
	if l.arrivals.Spend(player) != nil {
		return protocol.Error{Code: protocol.ErrorUnavailable, Message: "you have come and gone too often; try again later"}
	}
	return nil
}

// limitErrands returns a desk that counts the requests that have a limit.
func (l limits) limitErrands(desk player.Desk) player.Desk {
	limited := maps.Clone(desk)
	limit := func(op string, spend func(player string) error) {
		if answer := desk[op]; answer != nil {
			limited[op] = func(ctx context.Context, who player.Visitor, args json.RawMessage) (any, error) {
				if err := spend(who.ID); err != nil {
					return nil, err
				}
				return answer(ctx, who, args)
			}
		}
	}
	limit(nameOf(protocol.Invite{}), l.approaches.Spend)
	limit(nameOf(protocol.Befriend{}), l.approaches.Spend)
	limit(nameOf(protocol.Enter{}), l.arrive)
	limit(nameOf(protocol.Queue{}), l.arrive)
	return limited
}

func nameOf[R any](op protocol.Op[R]) string {
	name, _ := op.Op()
	return name
}
