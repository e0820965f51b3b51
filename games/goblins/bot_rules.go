package goblins

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var (
	pickWeapon = ai.DefineRule("pick_weapon",
		"Selects the first of the listed weapons that suits the target's distance and has "+
			"ammunition. Fails if none does.",
		installPickWeapon)
	lay = ai.DefineRule("lay",
		"Selects a weapon, such as a mine, and uses it on the spot. Fails without ammunition.",
		installLay)
	detonate = ai.DefineRule("detonate",
		"Sets off its remote bombs if it sees its target near one, and is near none itself. Fails otherwise.",
		installDetonate)
	roam = ai.DefineRule("roam",
		"Finishes its journey, and then sets out for one of the map's places at random. Fails if the map has none.",
		installRoam)
)

type pickParameters struct {
	Choices []weaponChoice `rule:"choices" doc:"The weapons, the best first."`
}

type weaponChoice struct {
	Weapon rules.Kind  `rule:"weapon" with:"hand_weapon" doc:"The weapon."`
	From   space.Dist  `rule:"from" default:"0" doc:"The least distance to the target."`
	To     space.Dist  `rule:"to" default:"4096" doc:"The greatest distance to the target."`
	Odds   space.Ratio `rule:"odds" default:"100%" doc:"The chance that it considers this weapon."`
	// Against exists because a louse has no health, so find_hostile never targets one.
	Against []rules.Kind `rule:"against" with:"body" default:"" doc:"If set, targets the nearest visible enemy of these kinds instead, and skips the weapon if there is none."`
}

func installPickWeapon(w *sim.World) func(*ai.Bot, *pickParameters) bool {
	arms := components.ArmsOf(w)
	bodies := components.BodiesOf(w)
	nearestOf := func(b *ai.Bot, c *weaponChoice) (nearest *components.BodyRow) {
		least := c.To.Squared()
		bodies.HostilesInSight(b.Party.Team, space.Around(b.At(), c.To), func(other *components.BodyRow) {
			gap := other.State.At.Sub(b.At()).Squared()
			if gap < least && slices.Contains(c.Against, w.KindOf(other.ID)) {
				nearest = other
				least = gap
			}
		})
		return nearest
	}
	return func(b *ai.Bot, p *pickParameters) bool {
		for i := range p.Choices {
			c := &p.Choices[i]
			target := b.Target()
			if len(c.Against) > 0 {
				target = nearestOf(b, c)
			}
			if target == nil {
				continue
			}
			way := target.State.At.Sub(b.At())
			inRange := way.Within(c.To) && way.Squared() >= c.From.Squared()
			if inRange && space.Between(w.Rand(), 1, space.One) <= c.Odds && arms.Select(b.Body, c.Weapon) {
				b.Engage(target)
				return true
			}
		}
		return false
	}
}

type layParameters struct {
	Weapon rules.Kind `rule:"weapon" with:"hand_weapon" doc:"The weapon."`
}

func installLay(w *sim.World) func(*ai.Bot, *layParameters) bool {
	arms := components.ArmsOf(w)
	fire := w.Key("fire")
	return func(b *ai.Bot, p *layParameters) bool {
		if !arms.Select(b.Body, p.Weapon) {
			return false
		}
		b.Press(fire)
		return true
	}
}

type detonateParameters struct {
	Within space.Dist `rule:"within" default:"80" max:"1024" doc:"How near to a bomb the target must be."`
	Safe   space.Dist `rule:"safe" default:"120" max:"1024" doc:"How far from every bomb it must be itself."`
}

func installDetonate(w *sim.World) func(*ai.Bot, *detonateParameters) bool {
	remotes := sim.TableOf[remoteSpec, stateless](w)
	bodies := components.BodiesOf(w)
	button := w.Key("alt_fire")
	return func(b *ai.Bot, p *detonateParameters) (worthIt bool) {
		target := b.Target()
		for r := range remotes.All() {
			if w.Party(r.ID) != b.Party {
				continue
			}
			at := bodies.Get(r.ID).State.At
			if at.Sub(b.At()).Within(p.Safe) {
				return false
			}
			worthIt = worthIt || target != nil && at.Sub(target.State.At).Within(p.Within)
		}
		if worthIt {
			b.Press(button)
		}
		return worthIt
	}
}

func installRoam(w *sim.World) func(*ai.Bot, *struct{}) bool {
	return func(b *ai.Bot, _ *struct{}) bool {
		places := w.Places()
		if len(places) > 0 && !b.Traveling() {
			place := places[w.Rand().Below(len(places))]
			b.GoTo(place.At, place.Radius)
		}
		return len(places) > 0
	}
}
