package components

import "github.com/fogline/fogline/sim"

var look = sim.Define[lookSpec, stateless](sim.Definition{
	Name: "look",
	Doc:  "Tells clients how to draw the object. It has no effect on the simulation.",
})

type lookSpec struct {
	Shape string `rule:"shape" doc:"What to draw. The page on the browser client lists the shapes that it knows."`
	Color string `rule:"color" default:"" doc:"A colour, as \"#rrggbb\"."`
}

func (*lookSpec) Still() bool { return true }
