package player

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/protocol"
)

// kit is what the player brings to their battle. It is empty until the account has been read.
func (p *player) kit() []string {
	if p.shelf.Unavailable(p.place.game) != nil {
		return p.place.kit // Without the game's rules, the kit cannot be worked out again.
	}
	if edition := p.shelf.Version(p.place.game); p.account != nil && edition != nil {
		return p.account.LoadoutKinds(edition.Economy())
	}
	return nil
}

// bringKit joins again if the battle has not had the kit as it now is.
func (p *player) bringKit(ctx *actors.Context) {
	if p.place != nil && !slices.Equal(p.place.kit, p.kit()) {
		p.join(ctx)
	}
}

func (p *player) profile() protocol.Profile {
	profile := p.account.Profile()
	profile.Careers = map[string]protocol.Career{}
	for _, edition := range p.shelf.Versions {
		e := edition.Economy()
		profile.Careers[e.Game] = p.account.Describe(e)
	}
	return profile
}

// followRules tells the client of a change of rules. The profile comes first, so that a hub that redraws has both.
func (p *player) followRules(ctx *actors.Context) {
	if shelf := p.ActiveRules(); shelf != p.shelf {
		p.shelf = shelf
		if p.account != nil {
			p.tell(ctx, p.profile())
		}
		p.tell(ctx, protocol.Games{Games: shelf.Games})
	}
}
