package server

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/gateway/admission"
)

const (
	// settleTime is how long a finding must hold, because nodes do not notice a fault at the same moment.
	settleTime = 2 * time.Second
	// stragglerTime lets a node come back from an outage of all, when another was first.
	stragglerTime = 5 * time.Second
	// refusedTime is longer than a battle plays on without storage, and shorter than a seat's usual grace.
	refusedTime = 18 * time.Second
)

// evacuate sends players to other gateways while this one is cut off, or withholds a game that they serve.
// If the others are known to be out too, the players stay: a battle that this node reaches plays on for a while,
// and their player actors hold input that is not stored yet.
func (s *Server) evacuate(ctx context.Context, handle *node.Handle, entrance *admission.Controller) {
	var decision evacuation
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(cutOffCheckEvery):
		}
		if !handle.CutOff() && !handle.DefersToOtherGateway() {
			decision = evacuation{}
			s.lastResort.Store(false)
			continue
		}
		found := s.probeOthers(ctx, handle.OtherGatewayProbeURLs())
		decision.behindProxy = slices.Contains(handle.GatewaysWithRoom(), s.PublicURL)
		due := decision.due(found, time.Now())
		s.lastResort.Store(decision.isLastResort(found) && handle.CutOff() && !handle.Draining())
		if due && !handle.Ready() && entrance.RedirectAll() > 0 {
			s.log.Warn().Msg("this node is not ready: sending players to other gateways")
		}
	}
}

// An evacuation decides when the players of a node that cannot serve them should leave.
type evacuation struct {
	// behindProxy is set if players cannot choose their gateway, because others share this one's URL.
	behindProxy bool
	// hopeSince is since when another gateway may have been serving, and noHopeSince since when none has.
	hopeSince, noHopeSince time.Time
	allWereOut             bool
	// sentToLook is set once the players have been sent to try gateways that refuse this node.
	sentToLook bool
}

func (e *evacuation) due(found finding, now time.Time) bool {
	if found != othersMayServe {
		return e.dueWithoutHope(found, now)
	}
	e.noHopeSince = time.Time{}
	if e.hopeSince.IsZero() {
		e.hopeSince = now
	}
	if e.allWereOut {
		return now.Sub(e.hopeSince) >= stragglerTime
	}
	return now.Sub(e.hopeSince) >= settleTime
}

func (e *evacuation) dueWithoutHope(found finding, now time.Time) bool {
	if e.noHopeSince.IsZero() {
		e.noHopeSince = now
	}
	// A shorter gap may be a proxy's choice of this very node.
	if now.Sub(e.noHopeSince) >= settleTime {
		e.hopeSince = time.Time{}
		e.allWereOut = true
	}
	// Only the players can tell a firewall from a dead process. They try this gateway last, and it takes them back.
	if found == othersRefuse && !e.behindProxy && !e.sentToLook && now.Sub(e.noHopeSince) >= refusedTime {
		e.sentToLook = true
		return true
	}
	return false
}

// isLastResort reports whether a player who reconnects here has no better gateway to go to.
func (e *evacuation) isLastResort(found finding) bool {
	settled := e.allWereOut && e.hopeSince.IsZero()
	return settled && (found == othersOut || found == othersRefuse && e.sentToLook)
}
