package player

import (
	"time"

	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// A Conn is the sending side of a client's socket. No method may block, or keep its argument unless
// it says so.
type Conn interface {
	// SendText queues a control message, which is never dropped.
	SendText(message []byte)
	// SendTextParts is SendText for a message in three parts. It keeps shared, which must never change.
	SendTextParts(before, shared, after []byte)
	// SendBatch queues a batch. If the client is too far behind, it drops every queued batch instead,
	// and returns false.
	SendBatch(batch []byte) bool
	// Idle reports whether nothing waits to be sent.
	Idle() bool
	// Stats returns the last round trip of a ping, and the number of bytes that wait to be sent.
	Stats() (ping time.Duration, queued int)
	// Probe pings the client, and calls answered once if it answers. A later Probe replaces this one.
	Probe(answered func())
	// Close ends the connection after what is queued. Only the first call counts.
	Close(code int, reason string)
}

// Gateways describes the gateways that clients may connect to.
type Gateways struct {
	URLs []string
	// Version changes when the set of URLs does, but not when only their order does.
	Version int
	// Players counts the players on all of them.
	Players int
	// Disruptions counts the times that one of them has gone, come back, or may have lost messages.
	Disruptions uint32
}

// Config is what a player actor needs.
type Config struct {
	Conn Conn
	// Address is the client's network address.
	Address string
	// Welcome is the first message to the client. It names the player.
	Welcome     protocol.Welcome
	Credentials Credentials
	// ExpectedBattle is the battle that a reconnecting client believes it is in.
	ExpectedBattle string
	// Responsive is set if the client has promised to answer pings at once.
	Responsive bool
	// Instance and FollowFriends are those of the client's protocol.Hello.
	Instance      string
	FollowFriends bool

	// All the players of a node share the rest.
	Outbox    *Outbox
	Scenes    *SceneCache
	Directory *Directory
	Store     *persistence.Store
	// NewRequestQueue returns what answers the requests of this connection.
	NewRequestQueue func(Client) RequestQueue
	// Renew issues new credentials for an account.
	Renew func(account *accounts.Account, hasBlocks bool) Credentials
	// SpendPlay charges the player for one Play, or returns a protocol.Error if they send too many.
	SpendPlay func(playerID string) error
	// Gateways and ActiveRules return the present state of the cluster. The actor polls them.
	Gateways    func() *Gateways
	ActiveRules func() *rulestore.Active
}
