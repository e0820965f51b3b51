package matchmaking

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
)

const (
	// RefusalLife is how long the refusal of a friend request keeps further ones from arriving, in seconds.
	RefusalLife = 30 * 24 * 60 * 60
	// MaxRefusals bounds the refusals that a player keeps, and their withdrawals. The oldest makes way.
	MaxRefusals = 200
	// withdrawalsPerPlayer is how many friend requests to one player may be withdrawn in a RefusalLife. The first
	// may have been a slip.
	withdrawalsPerPlayer = 2
)

// Privacy is what a player has chosen about other players. Its zero value has the defaults.
type Privacy struct {
	// Chosen has only the settings that the player has set. Use Settings to read them.
	Chosen protocol.Privacy `json:"settings,omitzero"`
	// Blocked has ids, oldest first.
	Blocked []string `json:"blocked,omitempty"`
	// BlockedAt says when each block began, in milliseconds since 1970.
	BlockedAt map[string]int64 `json:"blocked_at,omitempty"`
	Refusals  []Refusal        `json:"refusals,omitempty"`
	// Withdrawals has the player's own friend requests that they took back unanswered, oldest first.
	Withdrawals []Refusal `json:"withdrawals,omitempty"`
	// Version counts the changes, so that the holder of two copies can tell which is newer.
	Version uint32 `json:"version,omitempty"`
}

// A Refusal records that a friend request from another player was declined, or one to them withdrawn.
type Refusal struct {
	Player string `json:"player"`
	// Until is in seconds since 1970.
	Until int64 `json:"until"`
}

var defaultSettings = protocol.Privacy{
	Invite:   protocol.AudienceEverybody,
	Whisper:  protocol.AudienceFriends,
	Watch:    protocol.AudienceEverybody,
	Presence: protocol.AudienceEverybody,
}

// overlay returns the settings of top, with those of base where it has none.
func overlay(top, base protocol.Privacy) protocol.Privacy {
	return protocol.Privacy{
		Invite:   cmp.Or(top.Invite, base.Invite),
		Whisper:  cmp.Or(top.Whisper, base.Whisper),
		Watch:    cmp.Or(top.Watch, base.Watch),
		Presence: cmp.Or(top.Presence, base.Presence),
	}
}

// Settings returns all the settings that are in force.
func (p *Privacy) Settings() protocol.Privacy { return overlay(p.Chosen, defaultSettings) }

// Choose changes the settings that are not empty.
func (p *Privacy) Choose(changes protocol.Privacy) error {
	allowed := []string{"", protocol.AudienceEverybody, protocol.AudienceFriends, protocol.AudienceNobody}
	for _, audience := range []string{changes.Invite, changes.Whisper, changes.Watch, changes.Presence} {
		if !slices.Contains(allowed, audience) {
			message := fmt.Sprintf("a setting is everybody, friends_and_clan or nobody, and not %.40q", audience)
			return refuse(protocol.ErrorBadRequest, message)
		}
	}
	p.Chosen = overlay(changes, p.Chosen)
	return nil
}

// Blocks reports whether another player is blocked.
func (p *Privacy) Blocks(id string) bool { return slices.Contains(p.Blocked, id) }

// BlockedBefore reports whether another player is blocked, and has been since before a time in milliseconds.
func (p *Privacy) BlockedBefore(id string, millis int64) bool {
	return p.Blocks(id) && p.BlockedAt[id] < millis
}

// Block adds a player to those who are blocked, at a time in milliseconds. Repeating the call changes nothing.
func (p *Privacy) Block(id string, millis int64) error {
	if p.Blocks(id) {
		return nil
	}
	if len(p.Blocked) >= protocol.MaxBlocked {
		message := fmt.Sprintf("you have blocked %d players already; unblock one first", protocol.MaxBlocked)
		return refuse(protocol.ErrorFull, message)
	}
	p.Blocked = append(p.Blocked, id)
	if p.BlockedAt == nil {
		p.BlockedAt = map[string]int64{}
	}
	p.BlockedAt[id] = millis
	return nil
}

// Unblock takes a player off those who are blocked.
func (p *Privacy) Unblock(id string) {
	p.Blocked = without(p.Blocked, id)
	delete(p.BlockedAt, id)
}

// Refuse records that a player's friend request was declined. now is in seconds since 1970.
func (p *Privacy) Refuse(id string, now int64) {
	p.DropRefusal(id)
	p.Refusals = appendRefusal(p.Refusals, id, now)
}

// Withdraw records that the player took back their friend request to another. now is in seconds since 1970.
func (p *Privacy) Withdraw(id string, now int64) {
	p.Withdrawals = appendRefusal(p.Withdrawals, id, now)
}

func appendRefusal(list []Refusal, id string, now int64) []Refusal {
	list = slices.DeleteFunc(list, func(r Refusal) bool { return r.Until <= now })
	list = append(list, Refusal{Player: id, Until: now + RefusalLife})
	return list[max(0, len(list)-MaxRefusals):]
}

// CheckRequest returns a protocol.Error if the player has withdrawn too many friend requests to another to ask
// again. It depends on nothing that the other has done, so it cannot give away a block.
func (p *Privacy) CheckRequest(id string, now int64) error {
	isIrrelevant := func(r Refusal) bool { return r.Player != id || r.Until <= now }
	recent := slices.DeleteFunc(slices.Clone(p.Withdrawals), isIrrelevant)
	if len(recent) < withdrawalsPerPlayer {
		return nil
	}
	return protocol.Error{
		Code:       protocol.ErrorRateLimited,
		Message:    fmt.Sprintf("you have withdrawn %d requests to that player; they can still ask you", len(recent)),
		RetryAfter: recent[len(recent)-withdrawalsPerPlayer].Until - now,
	}
}

// DropRefusal lets a player's friend requests arrive again.
func (p *Privacy) DropRefusal(id string) {
	p.Refusals = slices.DeleteFunc(p.Refusals, func(r Refusal) bool { return r.Player == id })
}

// IgnoresRequests reports whether another player's friend requests must not arrive.
func (p *Privacy) IgnoresRequests(id string, now int64) bool {
	isRefused := slices.ContainsFunc(p.Refusals, func(r Refusal) bool { return r.Player == id && now < r.Until })
	return isRefused || p.Blocks(id)
}
