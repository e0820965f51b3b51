package player

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// A Credentials is what a connection has signed in with.
type Credentials struct {
	protocol.Player
	protocol.Tokens
	// Generation is that of the tokens.
	Generation int64
	// RenewAt is zero if storage did not answer, so that the account has yet to be checked.
	RenewAt time.Time
}

// A vetting is closed once the account is known to admit the connection. It is nil if that was known from the start.
type vetting chan struct{}

// vet reports whether the account still admits this connection, and ends it if not.
func (p *player) vet(ctx *actors.Context, account *accounts.Account) bool {
	refusal := p.caller().Rejection(account)
	if refusal == nil {
		return true
	}
	if account.Deleted || account.Banned(time.Now()) {
		p.onLeave(ctx)
		ctx.Publish(wire.LobbySubject, &wire.Expel{Player: p.id})
	}
	p.tell(ctx, *refusal)
	p.Conn.Close(CloseCode(*refusal), refusal.Message)
	ctx.Stop()
	return false
}

// renew gives the client new tokens if its own are half spent, or no longer describe the account.
func (p *player) renew(ctx *actors.Context) {
	if p.vetted != nil {
		close(p.vetted)
		p.vetted = nil
	}
	if p.passIsDue() || p.Credentials.Name != p.account.Name || p.Credentials.Generation < p.account.Generation {
		p.Credentials = p.Renew(p.account)
		p.tell(ctx, p.Credentials.Tokens)
	}
}

func (p *player) passIsDue() bool { return time.Now().After(p.Credentials.RenewAt) }

// checkPass renews without waiting for storage, lest the token expire during an
// outage. It reads the account too, which makes up for news of a ban that was lost.
func (p *player) checkPass(ctx *actors.Context) {
	if p.account != nil && p.passIsDue() {
		p.renew(ctx)
		p.readAccount(ctx)
	}
}

// CloseCode is the one that follows the refusal of a player.
func CloseCode(refusal protocol.Error) int {
	switch refusal.Code {
	case protocol.ErrorBanned:
		return protocol.CloseBanned
	case protocol.ErrorUnavailable:
		return closeTryAgainLater
	}
	return protocol.CloseUnauthorized
}
