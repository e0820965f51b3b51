package wire

import (
	"encoding/json"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// This file has the messages that nodes receive, on their own NodeSubject or on AllNodesSubject.
// Player actors also answer PresenceQuery and Announce.

// A Heartbeat is sent by every node to all nodes, four times a second, to say that it is alive and
// what work it can take. It has no timestamp, so that no two nodes' clocks are ever compared.
type Heartbeat struct {
	NodeInfo
	// Beat counts the node's regular heartbeats. An extra one, sent to announce a change,
	// repeats the last number.
	Beat uint64 `json:"beat"`
	// NATSServer names the NATS server that the node is connected to.
	NATSServer string `json:"via,omitempty"`
	// ProbeURL is where other nodes check that its gateway is ready, if that differs from URL.
	ProbeURL string `json:"probe,omitempty"`
	// ServersReached counts the cluster's NATS servers that the node reaches. InMinority is set
	// while they are not a majority.
	ServersReached int  `json:"reach,omitempty"`
	InMinority     bool `json:"minority,omitempty"`
	// CutOff is set once it has reached too few servers for some seconds. The other nodes then
	// ignore its heartbeats, and so take over its work.
	CutOff bool `json:"cut_off,omitempty"`
	// LobbyEpoch is the epoch of the lobby that the node runs, or 0.
	LobbyEpoch uint32 `json:"lobby,omitempty"`
	// CanWitness is set if the node takes KeepTails. Older builds do not.
	CanWitness bool `json:"witness,omitempty"`
	// AcceptsPlayers is set while the node is a gateway that takes new players.
	AcceptsPlayers bool `json:"open,omitempty"`
	// HeavyBattles has the costs of the few battles that make up a large part of Cost, by id. The lobby needs
	// them if the node dies.
	HeavyBattles map[string]int64 `json:"heavy,omitempty"`
	// Exiting is set once the node has been told to shut down.
	Exiting bool `json:"exiting,omitempty"`
	// AnswersPings is set by the builds that answer Ping. RoundTripMicros is the network's latency
	// to NATSServer and back.
	AnswersPings    bool  `json:"pings,omitempty"`
	RoundTripMicros int64 `json:"round_trip_us,omitempty"`
	// Reconnects counts the node's reconnections to NATS, each of which may have lost messages.
	Reconnects uint64 `json:"reconnects,omitempty"`
	// Lost lists the nodes that have just failed this node's pings, so that every node counts them as down.
	Lost []LostNode `json:"lost,omitempty"`
	// Unrouted lists the storage nodes to which this one's route has just closed.
	Unrouted []string `json:"unrouted,omitempty"`
	// Departed lists the processes that it has lately heard, and that have since restarted or shut down.
	Departed []string `json:"departed,omitempty"`
}

// IsStorageNode reports whether the node's NATS server runs in its own process.
func (h *Heartbeat) IsStorageNode() bool { return h.NATSServer == h.Name }

// A LostNode is a node that has stopped answering pings. Beat is the last of its heartbeats that the
// sender heard, so a later one proves the sender wrong.
type LostNode struct {
	ID   string `json:"id"`
	Beat uint64 `json:"beat"`
}

// Ping is sent to a node's PingSubject by the nodes that watch it. The reply is a Done.
type Ping struct{}

// RunBattle asks a node to claim a battle's log and run it. The lobby sends it for a new battle or
// one whose owner has died, and an old owner sends it to complete a migration. There is no reply:
// the lobby later gets a BattleReport, Ended or RunDeclined.
type RunBattle struct {
	Battle string `json:"battle"`
	// Game, Rules, Mode, Parameters, Seats and Seed are used if the log has no checkpoint.
	Rules      string            `json:"rules,omitempty"`
	Game       string            `json:"game"`
	Mode       string            `json:"mode"`
	Parameters map[string]string `json:"parameters,omitempty"`
	Seats      int               `json:"seats"`
	Seed       uint64            `json:"seed,string"`
	Terms      matchmaking.Terms `json:"terms,omitzero"`
	// Cost is what the battle took on its last node, or an estimate. The new node starts from that.
	Cost int64 `json:"cost_us_per_s,omitempty"`
	// End ends the battle without running it.
	End bool `json:"end,omitempty"`
	// AllowActiveRules lets a node that cannot load the battle's rules continue it under the
	// active rules, as is needed after a downgrade. It is set for a persistent battle, which follows
	// the active rules anyway, and for a battle that every node has declined.
	AllowActiveRules bool `json:"adapt,omitempty"`
	// Acknowledge asks for a RunAccepted.
	Acknowledge bool `json:"acknowledge,omitempty"`
	// Rehearse is set for a battle that may have killed its last nodes. See actors/battle/rehearsal.go.
	Rehearse bool `json:"rehearse,omitempty"`
	// Quarantine, if set, is why to quarantine the battle instead of running it.
	Quarantine *Runaway `json:"quarantine,omitempty"`
	// Revive lifts a quarantine.
	Revive *Revive `json:"revive,omitempty"`
	// LastCrossings comes with End, as it does with an EndBattle.
	LastCrossings []LastCrossing `json:"last_crossings,omitempty"`
}

// MoveBattle is sent by an operator to a battle's node, to migrate the battle to the node with the id
// To. The reply is a Done, once the old node has released the log.
type MoveBattle struct {
	Battle string `json:"battle"`
	To     string `json:"to"`
}

// Drain is sent by an operator to make a node give up its battles, its players and the lobby. With
// Undo, the node takes work again. The reply is a Done, as soon as the node has begun.
type Drain struct {
	Undo bool `json:"undo,omitempty"`
}

// NodeQuery is sent by an operator to all nodes, to learn what each one runs.
type NodeQuery struct {
	Actors  bool `json:"actors"`  // list each actor too
	Players bool `json:"players"` // list each player too
	// TryRules, if set, is the key of a stored rules version of TryGame. The node checks that it
	// can load them, without activating them.
	TryGame  string `json:"try_game,omitempty"`
	TryRules string `json:"try_rules,omitempty"`
}

// NodeReport is a node's reply to NodeQuery.
type NodeReport struct {
	Node NodeInfo `json:"node"`
	// Peers are the other nodes that it knows of, as last heard.
	Peers []NodeInfo `json:"peers,omitempty"`
	// Battles includes, on the lobby's node, those that no node runs.
	Battles []BattleInfo `json:"battles"`
	Actors  []ActorInfo  `json:"actors,omitempty"`
	Players []PlayerInfo `json:"players,omitempty"`
	// Rules says, by game, where the node's active rules come from.
	Rules map[string]rulestore.Source `json:"rules,omitempty"`
	// Unloadable says why the node cannot load the rules that it was asked to try.
	Unloadable string `json:"unloadable,omitempty"`
}

// Inspect is sent by an operator to ask a node for the state of one of its actors.
type Inspect struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
}

// Inspection is a node's reply to Inspect. It has either State or Error.
type Inspection struct {
	ActorInfo
	State json.RawMessage `json:"state,omitempty"`
	Error string          `json:"error,omitempty"`
}

// Announce is sent by an operator to show text to one player, or to all the players of one node.
type Announce struct {
	Message string `json:"message"`
}

// Announced is the reply to Announce. It counts the players who were shown the text.
type Announced struct {
	Players int `json:"players"`
}

// PresenceQuery is sent by a gateway, either to one player's subject to learn whether they are
// online, or to all nodes to learn who is.
type PresenceQuery struct{}

// PresenceReply is the reply to PresenceQuery. A node counts its players and lists a sample of them.
// A player actor lists only its own player.
type PresenceReply struct {
	protocol.Online
	// Battle is the battle that the player is in. Only a player actor sets it.
	Battle string `json:"battle,omitempty"`
	// FollowsFriends is set by a player actor that acts on FriendChanged.
	FollowsFriends bool `json:"follows,omitempty"`
	// HidesNothing is set by a player actor whose player has chosen nothing about their privacy.
	HidesNothing bool `json:"hides_nothing,omitempty"`
	// Blocks is set by a node. For each listed player who blocks anybody, it has the HashID of those, in order.
	Blocks map[string][]uint64 `json:"blocks,omitempty"`
	// AccountVersion is that of a player actor's copy of the account.
	AccountVersion uint32 `json:"account_version,omitempty"`
}

// PlayerRenamed is sent to RenamesSubject when a player's name or clan tag may have changed, so that
// gateways drop the copy that they keep for lists.
type PlayerRenamed struct {
	Player string `json:"player"`
}

// PrivacyChanged is sent to PrivacySubject when a player's blocks or privacy settings may have changed, so that
// gateways drop the copy that they keep for viewers.
type PrivacyChanged struct {
	Player string `json:"player"`
}
