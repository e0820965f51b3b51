package player

import (
	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// AccountChanged has a player's actor, wherever it is, read the account again and tell its client.
func AccountChanged(bus *actors.Bus, id string) {
	_ = bus.Publish(wire.PlayerSubject(id), &wire.AccountChanged{}) // The next change or connection makes up for a loss.
}

// AnnounceRename tells every gateway that a player's name may have changed. It may be lost.
func AnnounceRename(bus *actors.Bus, id string) {
	_ = bus.Publish(wire.RenamesSubject, &wire.PlayerRenamed{Player: id})
}

// OnRename calls hear with the id given to each Renamed, on any node, until stop. hear must not block.
func OnRename(bus *actors.Bus, hear func(id string)) (stop func(), err error) {
	return bus.Listen(wire.RenamesSubject, func(message any) {
		if m, is := message.(*wire.PlayerRenamed); is {
			hear(m.Player)
		}
	})
}

// A reading is the state of a player's copy of the account. A player does not
// wait for it to return to a battle, which must work while storage does not.
type reading struct {
	account *accounts.Account // nil until it has been read
	// busy is set during a read, and stale if the account has changed since that began.
	busy, stale bool
}

type accountRead struct {
	account *accounts.Account
	err     error
}

func (p *player) readAccount(ctx *actors.Context) {
	p.stale = p.busy
	if p.busy {
		return
	}
	p.busy = true
	life := ctx.Lifetime()
	ledger := p.Store.Accounts.Ledger(p.id)
	self := ctx.Self()
	ctx.Go(func() {
		account, err := ledger.Account(life)
		self.Send(accountRead{account, err})
	})
}

func (p *player) onAccountRead(ctx *actors.Context, m accountRead) {
	p.busy = false
	if m.err != nil {
		ctx.Fail(m.err)
		return
	}
	if p.stale {
		p.readAccount(ctx)
	}
	if p.account != nil && m.account.Version <= p.account.Version {
		return
	}
	if !p.vet(ctx, m.account) {
		return
	}
	p.account = m.account
	if p.account.Name == "" {
		p.account.Name = p.Welcome.Player.Name
	}
	p.takeName(ctx, p.account.Name)
	p.renew(ctx)
	if p.recalled {
		p.Directory.note(p, p.presence())
	}
	p.tell(ctx, p.profile())
	p.bringKit(ctx)
}

// takeName passes a new name on to the battle's roster, or to the ticket or invitation that shows the old one.
func (p *player) takeName(ctx *actors.Context, name string) {
	if name == p.Welcome.Player.Name {
		return
	}
	p.Welcome.Player.Name = name
	if p.place != nil {
		p.join(ctx)
	} else if p.standing.State != protocol.StateFree {
		p.recall(ctx)
	}
}
