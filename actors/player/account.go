package player

import (
	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// readState says whether the account is being read. At most one read runs at a time.
type readState uint8

const (
	readIdle readState = iota
	readRunning
	// readOutdated means that the account changed after the running read began, so another must follow.
	readOutdated
)

// accountResult is the message that brings the outcome of a read back to the actor.
type accountResult struct {
	account *accounts.Account
	err     error
}

func (p *player) readAccount(ctx *actors.Context) {
	if p.accountRead != readIdle {
		p.accountRead = readOutdated
		return
	}
	p.accountRead = readRunning
	lifetime := ctx.Lifetime()
	ledger := p.Store.Accounts.Ledger(p.id)
	self := ctx.Self()
	ctx.Go(func() {
		account, err := ledger.Account(lifetime)
		self.Send(accountResult{account, err})
	})
}

func (p *player) onAccountResult(ctx *actors.Context, m accountResult) {
	outdated := p.accountRead == readOutdated
	p.accountRead = readIdle
	if m.err != nil {
		ctx.Fail(m.err)
		return
	}
	if outdated {
		p.readAccount(ctx)
	}
	if p.account != nil && m.account.Version <= p.account.Version {
		return
	}
	if rejection := p.caller().Rejection(m.account, ctx.Now()); rejection != nil {
		p.closeAsRejected(ctx, m.account, *rejection)
		return
	}

	p.account = m.account
	if p.account.Name == "" {
		p.account.Name = p.Welcome.Player.Name
	}
	p.updateName(ctx, p.account.Name)
	p.markVerified()
	p.renewIfNeeded(ctx)
	if p.lobby.answered {
		p.Directory.set(p, p.presence())
	}
	p.sendProfile(ctx)
	p.rejoinIfLoadoutChanged(ctx)
}

// updateName passes a new name on to whatever shows the old one: a battle's roster, a queue or an invitation.
func (p *player) updateName(ctx *actors.Context, name string) {
	if name == p.Welcome.Player.Name {
		return
	}
	p.Welcome.Player.Name = name
	if p.seat != nil {
		p.join(ctx)
	} else if p.lobby.standing.State != protocol.StateFree {
		p.checkIn(ctx)
	}
}

func (p *player) sendProfile(ctx *actors.Context) {
	profile := p.account.Profile()
	profile.Careers = map[string]protocol.Career{}
	for _, version := range p.sent.rules.Versions {
		economy := version.Economy()
		profile.Careers[economy.Game] = p.account.Describe(economy)
	}
	p.send(ctx, profile)
}

// sendRulesIfChanged tells the client that the active rules have changed. The profile depends on them
// and goes first, so that a client that redraws when it gets the games has both.
func (p *player) sendRulesIfChanged(ctx *actors.Context) {
	active := p.ActiveRules()
	if active == p.sent.rules {
		return
	}
	p.sent.rules = active
	if p.account != nil {
		p.sendProfile(ctx)
	}
	p.send(ctx, protocol.Games{Games: active.Games})
}
