package ai

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var movementRules = []Rule{
	simpleRule("scout",
		"Finishes its journey, and then sets out for somewhere at random. Always passes.",
		scout),
	simpleRule("investigate",
		"Goes to where it lost its last target, or else to the nearest radar mark. Fails if there is neither.",
		investigate),
	simpleRule("follow_leader",
		"Keeps near the unit that its seat drives. Fails if there is none, or it is that unit.",
		followLeader),
	simpleRule("stop", "Stands still. Always passes.", stop),
	DefineRule("capture",
		"Goes to stand in the nearest capture point that the team knows of and does not hold. Fails "+
			"if there is none, and for an aircraft.",
		installCapture),
	DefineRule("collect",
		"Fetches the nearest pick-up that the team knows of and that it has a use for. Fails if there is none.",
		installCollect),
}

func stop(b *Bot, _ *struct{}) bool {
	b.Stop()
	return true
}

type scoutParameters struct {
	Within space.Dist `rule:"within" default:"2048" min:"16" doc:"How far it goes at a time, along each axis."`
}

func scout(b *Bot, p *scoutParameters) bool {
	if b.Traveling() {
		return true
	}
	w := b.system.world
	bounds := w.Terrain().Bounds()
	around := space.Around(b.At(), p.Within)
	goal := w.Rand().In(space.Rect{Min: bounds.Nearest(around.Min), Max: bounds.Nearest(around.Max)})
	b.GoTo(goal, 2*b.Body.Spec.Radius())
	return true
}

type investigateParameters struct {
	Within space.Dist `rule:"within" default:"2048" doc:"How far away a mark may be."`
}

func investigate(b *Bot, p *investigateParameters) bool {
	const closeEnough = visibility.MarkSize / 2
	if m := b.Memory; m.Lost {
		b.GoTo(m.LastSeen, closeEnough)
		m.Lost = b.Traveling()
		if m.Lost {
			return true
		}
	}
	w := b.system.world
	pick := nearestPoint{to: b.At()}
	for _, mark := range b.Known().Marks {
		pick.consider(w.Fog().MarkCentre(mark))
	}
	if !pick.found || !b.near(pick.at, p.Within) {
		return false
	}
	// The contact may be anywhere in its square.
	if !b.Traveling() || !b.state.route.goal.Sub(pick.at).Within(closeEnough) {
		b.GoTo(pick.at.Add(w.Rand().Disc(closeEnough)), b.Body.Spec.Radius())
	}
	return true
}

type followLeaderParameters struct {
	Within space.Dist `rule:"within" default:"110" max:"4096" doc:"How near it keeps."`
}

func followLeader(b *Bot, p *followLeaderParameters) bool {
	leader := b.system.bodies.Get(b.system.garage.Driven(b.Party.Seat))
	if leader == nil || leader == b.Body {
		return false
	}
	b.GoTo(leader.State.At, p.Within)
	return true
}

type captureParameters struct {
	Within space.Dist `rule:"within" default:"16384" doc:"How far away the point may be."`
}

func installCapture(w *sim.World) func(*Bot, *captureParameters) bool {
	points := sim.TableOf[components.CapturePointSpec, components.CapturePoint](w)
	return func(b *Bot, p *captureParameters) bool {
		contacts := b.Known().Contacts
		pick := nearestPoint{to: b.At()}
		radius := space.Dist(0)
		for i := range contacts {
			point := points.Get(sim.ID(contacts[i].Object))
			if !contacts[i].InSight || point == nil || point.State.Holder == b.Party.Team {
				continue
			}
			if pick.consider(point.State.At) {
				radius = point.State.Radius
			}
		}
		if !pick.found || !b.near(pick.at, p.Within) || b.flies(b.Body) {
			return false
		}
		b.GoTo(pick.at, radius/2)
		return true
	}
}

type collectParameters struct {
	Within space.Dist `rule:"within" default:"500" doc:"How far away the pick-up may be."`
}

func installCollect(w *sim.World) func(*Bot, *collectParameters) bool {
	pickups := components.PickupsOf(w)
	return func(b *Bot, p *collectParameters) bool {
		contacts := b.Known().Contacts
		pick := nearestPoint{to: b.At()}
		for i := range contacts {
			if pickups.Wants(b.Body.ID, rules.Kind(contacts[i].Kind)) {
				pick.consider(contacts[i].Place.At.Vec)
			}
		}
		if !pick.found || !b.near(pick.at, p.Within) {
			return false
		}
		// Fail if the bot can get no nearer, or it would stand there for ever.
		b.GoTo(pick.at, 0)
		return b.Traveling()
	}
}
