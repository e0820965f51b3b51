package player

import (
	"cmp"

	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// A clientView is what the client believes, so that it is sent only changes.
type clientView struct {
	// expectedBattle is the battle that a reconnecting client believes it is in. It is cleared once the
	// client has been told where the player really is.
	expectedBattle  string
	paused          protocol.Paused
	standing        protocol.Standing
	gatewaysVersion int
	rules           *rulestore.Active
	numbering       inputNumbering
}

func (c *clientView) sendWelcome(welcome protocol.Welcome, gateways *Gateways, rules *rulestore.Active, w *work) {
	c.gatewaysVersion = gateways.Version
	c.rules = rules
	welcome.Gateways = gateways.URLs
	welcome.Games = rules.Games
	w.send(welcome)
}

// sendGatewaysIfChanged keeps the client's list of gateways to reconnect to up to date.
func (c *clientView) sendGatewaysIfChanged(gateways *Gateways, w *work) {
	if gateways.Version != c.gatewaysVersion && len(gateways.URLs) > 0 {
		c.gatewaysVersion = gateways.Version
		w.send(protocol.Gateways{URLs: gateways.URLs})
	}
}

// sendRulesIfChanged tells the client that the active rules have changed. The profile depends on them
// and goes first, so that a client that redraws when it gets the games has both.
func (c *clientView) sendRulesIfChanged(active *rulestore.Active, player *identity, w *work) {
	if active == c.rules {
		return
	}
	c.rules = active
	if player.state == accountKnown {
		w.send(player.profile(active))
	}
	w.send(protocol.Games{Games: active.Games})
}

func (c *clientView) sendPausedIfChanged(paused protocol.Paused, w *work) {
	if paused != c.paused {
		c.paused = paused
		w.send(paused)
	}
}

// sendStandingIfChanged also records the standing in the node's directory.
func (c *clientView) sendStandingIfChanged(standing protocol.Standing, player protocol.Player, w *work) {
	if standing.Cause == "" && sameStanding(standing, c.standing) {
		return
	}
	c.standing = standing
	w.send(standing)
	w.add(listPresence(c.presence(player)))
}

func sameStanding(a, b protocol.Standing) bool {
	sameOther := a.Other == b.Other || a.Other != nil && b.Other != nil && *a.Other == *b.Other
	return sameOther && sameReadyCheck(a.Ready, b.Ready) &&
		a.State == b.State && a.Game == b.Game && a.Mode == b.Mode && a.Code == b.Code
}

// sameReadyCheck ignores the time that is left, which a client counts down by itself.
func sameReadyCheck(a, b *protocol.ReadyCheck) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Players == b.Players && a.Accepted == b.Accepted && a.Answered == b.Answered
}

// presence is what others see. An invitation that the player has not accepted does not make them look busy.
func (c *clientView) presence(player protocol.Player) protocol.Presence {
	if c.standing.State == protocol.StateInvited {
		return protocol.Presence{Player: player, State: protocol.StateFree}
	}
	return protocol.Presence{Player: player, State: cmp.Or(c.standing.State, protocol.StateFree)}
}

// sendBattle starts the client afresh in a battle.
func (c *clientView) sendBattle(battle protocol.Battle, scene []byte, w *work) {
	c.expectedBattle = ""
	c.paused = protocol.Paused{}
	c.numbering.expectRestart()
	w.add(sendBattle{battle, scene})
}

func (c *clientView) sendEnded(ended protocol.Ended, w *work) {
	c.expectedBattle = ""
	c.paused = protocol.Paused{}
	w.send(ended)
}
