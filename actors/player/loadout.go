package player

import (
	"slices"

	"github.com/fogline/fogline/actors"
)

// loadout returns the kinds that the player brings to their battle. It is empty until the account has been read.
func (p *player) loadout() []string {
	if p.sent.rules.Unavailable(p.seat.game) != nil {
		// Without the game's rules it cannot be worked out again, so keep the last one.
		return p.seat.loadout
	}
	version := p.sent.rules.Version(p.seat.game)
	if p.account == nil || version == nil {
		return nil
	}
	return p.account.LoadoutKinds(version.Economy())
}

// rejoinIfLoadoutChanged sends another Join, which is the message that carries a loadout to the battle.
func (p *player) rejoinIfLoadoutChanged(ctx *actors.Context) {
	if p.seat != nil && !slices.Equal(p.seat.loadout, p.loadout()) {
		p.join(ctx)
	}
}
