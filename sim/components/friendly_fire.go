package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var friendlyFire = sim.Define[friendlyFireSpec, stateless](sim.Definition{
	Name: "friendly_fire",
	Doc: "On a mode's match, lets shots and blasts hurt their own team, the shooter included. " +
		"Without it they never do.",
})

type friendlyFireSpec struct {
	Share space.Ratio `rule:"share" default:"100%" doc:"How much of the damage a teammate takes."`
}

// friendlyShare returns the fraction of friendly fire that does damage in this battle.
func friendlyShare(rules *sim.Table[friendlyFireSpec, stateless]) space.Ratio {
	for rule := range rules.All() {
		return rule.Spec.Share
	}
	return 0
}
