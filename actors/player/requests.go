package player

import (
	"context"
	"encoding/json"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// A RequestQueue answers the requests of one connection. The player actor hands it every
// protocol.Request unread; internal/services/router implements it. Its methods are called on the
// actor, so they must not block.
type RequestQueue interface {
	// Submit takes a request, and calls Client.Reply for it once, now or later.
	Submit(protocol.Request)
	// Ask makes a request on the client's behalf, in turn with the client's own. It calls done once, on
	// the actor, with the handler's result.
	Ask(request protocol.Request, done func(result any, err error))
	// Busy reports whether any request is still waiting for its reply.
	Busy() bool
}

// A Client is a player actor, as its RequestQueue sees it. Post may be called from any goroutine.
// The other methods may be called only on the actor: within Submit, or within a posted function.
type Client interface {
	// Caller describes the player at this moment.
	Caller() Caller
	// Reply sends a reply to the player's socket.
	Reply(protocol.Reply)
	// Post runs a function on the actor, unless the actor stops first.
	Post(func())
	// Lifetime returns a context that ends when the actor stops.
	Lifetime() context.Context
	// Log returns a logger whose lines name the player.
	Log() *zerolog.Logger
}

// A Caller is the player who sent a request, at the moment when its handler starts.
type Caller struct {
	protocol.Player
	// Address is the client's network address, for rate limits.
	Address string
	// Session tells this connection from the player's others.
	Session string
	// Generation is the generation of the connection's tokens. Revoking tokens raises the account's.
	Generation int64
	// Battle is the id of the battle that the client has joined, or "". Team is the player's team in it.
	Battle string
	Team   int
	// Tick is the last tick of that battle that the client was sent.
	Tick uint32
	// MutedUntil is the end of the player's mute, in seconds since 1970.
	MutedUntil int64
	// HasBlocks is set if the player blocks somebody.
	HasBlocks bool
	// ChatRoom is the subject of the room in which the player hears the lobby's chat.
	ChatRoom string
	// Party has the ids of the members of the player's party, with the leader first, or is nil.
	Party []string

	// verified is closed once the account is known to accept the connection. It is nil if that is known already.
	verified <-chan struct{}
	actor    *actors.PID
}

// FollowFriends has the caller's client sent every later change among its friends. Call it before
// reading the list that the client is given, so that no change falls between the two.
func (c Caller) FollowFriends() { c.actor.Send(followFriends{}) }

// AdoptPrivacy puts the caller's new blocks and settings in force on their connection, before the request's reply.
// privacy must not be changed afterwards.
func (c Caller) AdoptPrivacy(privacy *matchmaking.Privacy) { c.actor.Send(privacy) }

// AwaitVerified waits until the account is known to accept the connection. A player may sign in with
// a token alone while storage is down, and a revoked token must get nothing done when storage returns.
func (c Caller) AwaitVerified(ctx context.Context) error {
	if c.verified == nil {
		return nil
	}
	_, err := platform.Receive(ctx, c.verified)
	return err
}

// CheckMute returns the error for a muted player, or nil.
func (c Caller) CheckMute(now time.Time) error { return accounts.CheckMute(c.MutedUntil, now) }

// Rejection says why the account does not accept the caller's connection, or is nil if it does.
func (c Caller) Rejection(account *accounts.Account, now time.Time) *protocol.Error {
	if account.KeptSession == c.Session {
		// The connection that revoked the tokens stays signed in.
		c.Generation = account.Generation
	}
	return account.CheckToken(c.Generation, now)
}

// actorClient implements Client.
type actorClient struct {
	player *player
	ctx    *actors.Context
}

// posted is the message that carries a function from Client.Post to the actor.
type posted func()

func (c actorClient) Caller() Caller {
	caller := c.player.machine.caller()
	caller.Address = c.player.address
	caller.verified = c.player.verified
	caller.actor = c.ctx.Self()
	return caller
}

func (c actorClient) Reply(reply protocol.Reply) { c.player.send(c.ctx, reply) }
func (c actorClient) Post(work func())           { c.ctx.Self().Send(posted(work)) }
func (c actorClient) Lifetime() context.Context  { return c.ctx.Lifetime() }
func (c actorClient) Log() *zerolog.Logger       { return c.ctx.Log() }

// requestFor returns the request that a client would send.
func requestFor[R any](op protocol.Op[R]) protocol.Request {
	name, _ := op.Op()
	args, _ := json.Marshal(op) // No plain struct can fail.
	return protocol.Request{Op: name, Args: args}
}
