package player

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// Credentials say who a connection has signed in as, and hold the tokens that let it sign in again.
type Credentials struct {
	protocol.Player
	protocol.Tokens
	// Generation is the account's generation when the tokens were issued.
	Generation int64
	// RenewAt is when to issue new tokens. It is zero if storage did not answer during sign-in, so
	// that the account has yet to be verified.
	RenewAt time.Time
}

func (c Credentials) dueForRenewal(now time.Time) bool { return now.After(c.RenewAt) }

// markVerified releases the requests that wait in Caller.AwaitVerified.
func (p *player) markVerified() {
	if p.verified != nil {
		close(p.verified)
		p.verified = nil
	}
}

// renewIfNeeded sends the client new tokens if its own are due, or out of step with the account.
func (p *player) renewIfNeeded(ctx *actors.Context) {
	old := p.Credentials
	if old.dueForRenewal(ctx.Now()) || old.Name != p.account.Name || old.Generation < p.account.Generation {
		p.Credentials = p.Renew(p.account)
		p.send(ctx, p.Credentials.Tokens)
	}
}

// checkCredentials renews from the cached account, so that a token does not expire while storage is
// down. It then reads the account again, in case the news of a ban was lost.
func (p *player) checkCredentials(ctx *actors.Context) {
	if p.account != nil && p.Credentials.dueForRenewal(ctx.Now()) {
		p.renewIfNeeded(ctx)
		p.readAccount(ctx)
	}
}

// closeAsRejected ends a connection that its account does not accept any more. A player who is banned
// or deleted also loses their seats. One whose tokens were only revoked may sign in again and return.
func (p *player) closeAsRejected(ctx *actors.Context, account *accounts.Account, rejection protocol.Error) {
	if account.Deleted || account.Banned(ctx.Now()) {
		p.leave(ctx)
		ctx.Publish(wire.LobbySubject, &wire.Expel{Player: p.id})
	}
	p.send(ctx, rejection)
	p.Conn.Close(CloseCode(rejection), rejection.Message)
	ctx.Stop()
}

// CloseCode returns the websocket close code that follows the rejection of a player.
func CloseCode(rejection protocol.Error) int {
	switch rejection.Code {
	case protocol.ErrorBanned:
		return protocol.CloseBanned
	case protocol.ErrorUnavailable:
		return closeTryAgainLater
	}
	return protocol.CloseUnauthorized
}
