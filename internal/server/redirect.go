package server

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/platform"
)

const (
	// settleTime is how long a probe's result must hold, because nodes do not notice a failure at the same moment.
	settleTime = 2 * time.Second
	// recoveryTime replaces settleTime after an outage of every gateway. If another has recovered first,
	// this one is probably about to.
	recoveryTime = 5 * time.Second
	// refusedTime is how long other gateways may refuse this node's connections before the players are sent to
	// try them. It is longer than a battle plays on without storage, and shorter than a seat's usual grace period.
	refusedTime = 18 * time.Second
)

// redirectWhileUnready sends players to other gateways while this one is cut off, or cannot serve a
// game that others do. If the others are known to be down too, the players stay, because a battle that
// this node reaches plays on for a while, and the player actors hold input that is not stored yet.
func (s *Server) redirectWhileUnready(ctx context.Context, handle *node.Handle, controller *admission.Controller) {
	var decision redirectDecision
	for platform.Sleep(ctx, cutOffCheckEvery) == nil {
		if !handle.CutOff() && !handle.DefersToOtherGateway() {
			decision = redirectDecision{}
			s.lastResort.Store(false)
			continue
		}
		found := s.probeOthers(ctx, handle.OtherGatewayProbeURLs())
		decision.behindProxy = slices.Contains(handle.GatewaysWithRoom(), s.PublicURL)
		due := decision.due(found, time.Now())
		s.lastResort.Store(decision.isLastResort(found) && handle.CutOff() && !handle.Draining())
		if due && !handle.Ready() && controller.RedirectAll() > 0 {
			s.log.Warn().Msg("this node is not ready: sending players to other gateways")
		}
	}
}

// A redirectDecision decides when the players of a node that cannot serve them should leave.
type redirectDecision struct {
	// behindProxy is set if players cannot choose their gateway, because others share this one's URL.
	behindProxy bool
	// othersUpSince is when the probes began to find that another gateway may be serving, or zero.
	othersUpSince time.Time
	// othersDownSince is when they began to find that none is, or zero.
	othersDownSince time.Time
	// allWereDown is set once no other gateway has served for settleTime.
	allWereDown bool
	// playersSentToTry is set once the players have been sent to try gateways that refuse this node's connections.
	playersSentToTry bool
}

// due takes the latest probe's result, and reports whether the players should be sent away now.
func (d *redirectDecision) due(found probeResult, now time.Time) bool {
	if found != othersMayServe {
		return d.dueWhileOthersDown(found, now)
	}
	d.othersDownSince = time.Time{}
	if d.othersUpSince.IsZero() {
		d.othersUpSince = now
	}
	if d.allWereDown {
		return now.Sub(d.othersUpSince) >= recoveryTime
	}
	return now.Sub(d.othersUpSince) >= settleTime
}

func (d *redirectDecision) dueWhileOthersDown(found probeResult, now time.Time) bool {
	if d.othersDownSince.IsZero() {
		d.othersDownSince = now
	}
	// One failed probe proves nothing, because a proxy may have routed it back to this node.
	if now.Sub(d.othersDownSince) >= settleTime {
		d.othersUpSince = time.Time{}
		d.allWereDown = true
	}
	// A refused connection means a dead process or a firewall between the nodes, and only the players can find out
	// which. If the others refuse them too, they come back to this gateway, which accepts them as a last resort.
	if found == othersRefuse && !d.behindProxy && !d.playersSentToTry && now.Sub(d.othersDownSince) >= refusedTime {
		d.playersSentToTry = true
		return true
	}
	return false
}

// isLastResort reports whether a player who reconnects here has no better gateway to go to.
func (d *redirectDecision) isLastResort(found probeResult) bool {
	settled := d.allWereDown && d.othersUpSince.IsZero()
	return settled && (found == othersDown || found == othersRefuse && d.playersSentToTry)
}
