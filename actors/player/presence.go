package player

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// hailTimeout is only reached if the player's node has frozen: NATS says at once that nobody listens.
const hailTimeout = 2 * time.Second

// QueryPresence asks a player's actor, wherever it is, for the name and state, and reports whether there is one.
func QueryPresence(ctx context.Context, bus *actors.Bus, id string) (protocol.Presence, bool) {
	roll := hail(ctx, bus, id)
	if len(roll.Players) == 0 {
		return protocol.Presence{}, false
	}
	return roll.Players[0], true
}

// BattleOf returns the id of the battle that a connected player is in, or "".
func BattleOf(ctx context.Context, bus *actors.Bus, id string) string {
	return hail(ctx, bus, id).Battle
}

func hail(ctx context.Context, bus *actors.Bus, id string) (none wire.PresenceReply) {
	if !wire.IsID(id) {
		return none
	}
	ctx, cancel := context.WithTimeout(ctx, hailTimeout)
	defer cancel()
	roll, err := actors.Request[wire.PresenceReply](ctx, bus, wire.PlayerSubject(id), &wire.PresenceQuery{})
	if err != nil {
		return none
	}
	return *roll
}

func (p *player) roll() *wire.PresenceReply {
	roll := &wire.PresenceReply{Online: protocol.Online{Count: 1, Players: []protocol.Presence{p.presence()}}}
	if p.place != nil {
		roll.Battle = p.place.Battle
	}
	return roll
}

// Notify sends a player's client a message, if the player is online. It may be lost.
func Notify(bus *actors.Bus, id string, message protocol.Message) {
	if text, err := protocol.MarshalMessage(message); err == nil && wire.IsID(id) {
		_ = bus.Publish(wire.PlayerSubject(id), &wire.Broadcast{Message: text})
	}
}

// A Directory lists the players of one node. Its zero value is ready to use.
type Directory struct {
	mu      sync.Mutex
	players map[*player]protocol.Presence
}

func (r *Directory) note(p *player, presence protocol.Presence) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.players == nil {
		r.players = map[*player]protocol.Presence{}
	}
	r.players[p] = presence
}

func (r *Directory) strike(p *player) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.players, p)
}

// Sample counts the players, and lists as many as a client is shown.
func (r *Directory) Sample() protocol.Online {
	r.mu.Lock()
	defer r.mu.Unlock()
	online := protocol.Online{Count: len(r.players)}
	for _, presence := range r.players {
		online.Players = append(online.Players, presence)
		if len(online.Players) == protocol.MaxListed {
			break
		}
	}
	return online
}

func (p *player) presence() protocol.Presence {
	return protocol.Presence{Player: p.Welcome.Player, State: cmp.Or(p.told.State, protocol.StateFree)}
}

// tellStanding tells the client its social state, if that has changed.
func (p *player) tellStanding(ctx *actors.Context) {
	now := p.standing
	if at := p.place; at != nil {
		now = protocol.Standing{State: protocol.StateInBattle, Code: at.code}
	}
	if !p.recalled || now.Cause == "" && sameStanding(now, p.told) {
		return
	}
	p.standing.Cause = ""
	p.told = now
	p.tell(ctx, now)
	p.Directory.note(p, p.presence())
}

func sameStanding(a, b protocol.Standing) bool {
	sameOther := a.Other == b.Other || a.Other != nil && b.Other != nil && *a.Other == *b.Other
	return sameOther && a.State == b.State && a.Game == b.Game && a.Mode == b.Mode && a.Code == b.Code
}
