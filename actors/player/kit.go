package player

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/protocol"
)

// kit is what the player brings to their battle. It is empty until the account has been read.
func (p *player) kit() []string {
	for _, e := range p.Economies {
		if p.account != nil && e.Game == p.place.game {
			return p.account.Kit(e)
		}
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
	for _, e := range p.Economies {
		profile.Careers[e.Game] = p.account.Describe(e)
	}
	return profile
}
