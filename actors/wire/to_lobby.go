package wire

import (
	"time"

	"github.com/fogline/fogline/protocol"
)

// This file has the messages that are sent to LobbySubject.

// Play is sent by a player actor to get a seat by quick play. The lobby answers on the player's
// subject with an Assignment or PlayRejected.
type Play struct {
	Player string `json:"player"`
	protocol.Play
	// LeftBattle is a battle that the player has just left. It makes up for a lost Leave.
	LeftBattle string `json:"left,omitempty"`
}

// CheckIn is sent by a player actor when it connects, and again while it waits, to ask where the
// player belongs. It also keeps the player's seat, ticket or invitation from expiring. The lobby
// answers on the player's subject with an Assignment.
type CheckIn struct {
	Player string `json:"player"`
	// Battle is the battle that the player actor believes the player is in, if any.
	Battle string `json:"battle,omitempty"`
	// Name is the player's current name, which the lobby shows on their ticket or invitation.
	Name string `json:"name,omitempty"`
}

// Leave is sent by a player actor to give up the player's seat in Battle. If Battle is empty, it
// gives up whichever seat quick play gave. The lobby answers with an Assignment.
type Leave struct {
	Player string `json:"player"`
	Battle string `json:"battle"`
}

// PlayerOffline is sent by a player actor whose connection has ended while the player was in a queue,
// an invitation or a party, so that the lobby makes no battle for them. It has no reply.
type PlayerOffline struct {
	Player string `json:"player"`
}

// SeatQuery is sent by a gateway to ask whether a player holds a seat. The reply is a Done, with an
// error if they hold none.
type SeatQuery struct {
	Player string `json:"player"`
}

// A Requester is the player on whose behalf a gateway sends a request.
type Requester struct {
	protocol.Player
	// Ratings is by game. It omits the games that the player has not played.
	Ratings map[string]int32 `json:"ratings,omitempty"`
}

// Invite is sent by a gateway when a player invites another to a duel. The reply is a Done.
type Invite struct {
	Requester Requester       `json:"asker"`
	Guest     protocol.Player `json:"guest"`
	Game      string          `json:"game"`
	Mode      string          `json:"mode"`
}

// AcceptInvite is sent by a gateway when a player accepts the invitation of the player with the id
// Host. The reply is a Done.
type AcceptInvite struct {
	Requester Requester `json:"asker"`
	Host      string    `json:"host"`
}

// JoinQueue is sent by a gateway to put a player in a ranked mode's queue. The reply is a Done.
type JoinQueue struct {
	Requester Requester     `json:"asker"`
	Game      string        `json:"game"`
	Mode      string        `json:"mode"`
	Tags      protocol.Tags `json:"tags,omitempty"`
	// Members has the ratings of the others in the party that the requester leads.
	Members []Requester `json:"members,omitempty"`
}

// CancelWaiting is sent by a gateway to take a player out of their queue, or to withdraw or decline
// their invitation. The reply is a Done.
type CancelWaiting struct {
	Player string `json:"player"`
	// Other, if it is set, limits the request to an invitation to or from the player with that id.
	Other string `json:"other,omitempty"`
}

// OpenBattle is sent by a gateway to start a battle for one player: a private battle that others
// enter with Code, or an attempt at Quest. The sender picks the battle's ID, which makes the request
// safe to repeat. The reply is a Done.
type OpenBattle struct {
	Requester Requester     `json:"asker"`
	ID        string        `json:"id"`
	Settings  protocol.Play `json:"wish"`
	Code      string        `json:"code,omitempty"`
	Quest     string        `json:"quest,omitempty"`
}

// EnterPrivate is sent by a gateway to seat a player in a private battle. The reply is a Done.
type EnterPrivate struct {
	Player string `json:"player"`
	protocol.Enter
}

// Expel is sent for an operator's order or an account's deletion. It frees whatever seat, ticket, party or
// invitation the player holds. The reply is a Done.
type Expel struct {
	Player string `json:"player"`
	// Deleted also makes the lobby erase the older records of its log, which may name the player.
	Deleted bool `json:"deleted,omitempty"`
}

// CreateBattle is sent by an operator or a backend to start a closed battle, which is one that quick
// play never fills. The reply is a Done, once the battle runs.
type CreateBattle struct {
	// ID is a UUIDv7 from the last hour. Repeating a request changes nothing.
	ID string `json:"id"`
	// Game and Mode default to the node's first game and that game's first mode.
	Game string `json:"game"`
	Mode string `json:"mode"`
	// Parameters overrides some of the mode's parameters, by name.
	Parameters map[string]string `json:"parameters,omitempty"`
	// Seats defaults to the mode's number. Bots drive those without a player.
	Seats int `json:"seats"`
	// Players lists player ids by seat. They leave any other seat they hold.
	Players []string `json:"players"`
	// Entrants, if not empty, replaces Players. Use SetPlayers.
	Entrants []NewEntrant `json:"entrants,omitempty"`
	// Trial marks a load test, which pays nothing and lists no result.
	Trial bool `json:"trial,omitempty"`
	// Seed decides the map and all chance. Without one, the lobby draws it.
	Seed *uint64 `json:"seed,string,omitempty"`
}

// A NewEntrant is a player for whom a battle is created.
type NewEntrant struct {
	Player string `json:"player"`
	// Team is nil if any will do.
	Team *int `json:"team,omitempty"`
	// Data is private JSON for the world.
	Data []byte `json:"data,omitempty"`
}

// SetPlayers names the battle's players. entrants is nil, or has the team and the data of each.
func (c *CreateBattle) SetPlayers(ids []string, entrants []NewEntrant) {
	c.Players = ids
	c.Entrants = entrants
	for i := range entrants {
		entrants[i].Player = ids[i]
	}
	if len(entrants) > 0 {
		// An older lobby would ignore the entrants. It rejects this instead, and quotes it.
		c.Players = []string{"teams and data need a newer lobby"}
	}
}

// EndBattle is sent by an operator to the lobby, which passes it on to the battle. The lobby replies
// with a Done once the battle has ended.
type EndBattle struct {
	Battle string `json:"battle"`
	// LastCrossings is filled in by the lobby, for the first zone of a world.
	LastCrossings []LastCrossing `json:"last_crossings,omitempty"`
}

// Revive is sent by an operator to run a quarantined battle again. The reply is a Done, once it runs.
type Revive struct {
	Battle string `json:"battle"`
	// CheckpointsBack picks the checkpoint to resume from: 0 is the last, 1 the one before it.
	CheckpointsBack int `json:"back"`
}

// BattleReport is sent by a battle every second and on every change, to say where it runs and who is
// connected. Each report is complete, so losing one does no harm.
type BattleReport struct {
	Battle    string   `json:"battle"`
	Node      string   `json:"node"`
	Epoch     uint32   `json:"epoch"`
	Format    int      `json:"format"`
	Connected []string `json:"connected"`
	// Forfeited lists the entrants whose forfeit is stored. The lobby frees their seats.
	Forfeited []string `json:"forfeited,omitempty"`
	// Settled lists the players whose own result is paid. The lobby frees their seats, and unless the battle is
	// persistent, gives them no other in it.
	Settled []string `json:"settled,omitempty"`
	// Paused is set while the battle is paused by an operator or stalled by its log.
	Paused bool `json:"paused,omitempty"`
	// Holding is set while the battle waits for its players after a restart. That time is nobody's absence.
	Holding bool `json:"holding,omitempty"`
	// TooLateToJoin is set while the battle is too near its end for a newcomer.
	TooLateToJoin bool `json:"late,omitempty"`
	// Zone is set if the battle is a zone of a world.
	Zone *ZoneReport `json:"zone,omitempty"`
}

// RunAccepted is sent by a node as soon as it gets a RunBattle with Acknowledge. If the node then dies, the
// lobby knows that it was not dead already.
type RunAccepted struct {
	Battle string `json:"battle"`
	Node   string `json:"node"`
}

// RunDeclined is sent by a node that will not run a battle that it was asked to, so that the lobby
// places the battle elsewhere.
type RunDeclined struct {
	Battle string `json:"battle"`
	Node   string `json:"node"`
	Cause  string `json:"cause"`
	// Owner is the id of another node, if that one still owns the battle's log and seems alive.
	Owner string `json:"owner,omitempty"`
}

// RunawayExpiry is how long a death counts against a battle.
const RunawayExpiry = time.Hour

// Runaway is sent by a node to say that a battle is about to kill the process Node, or has killed it. The
// lobby quarantines a battle that keeps doing so. The reply is a Done, once the lobby has stored it.
type Runaway struct {
	Battle string `json:"battle"`
	Node   string `json:"node"`
	Cause  string `json:"cause,omitempty"`
	Stack  string `json:"stack,omitempty"`
	// Rehearsal says that the node is about to rehearse the battle, so that its death would prove the battle's guilt.
	Rehearsal bool `json:"rehearsal,omitempty"`
	// Recovered takes an earlier Runaway back, because the battle's step has ended after all.
	Recovered bool `json:"recovered,omitempty"`
}
