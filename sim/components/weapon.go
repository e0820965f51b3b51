package components

import (
	"errors"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var weapon = sim.Define[weaponSpec, stateless](sim.Definition{
	Name: "weapon",
	Doc: "Makes the kind a weapon for a slot of `weapons`. It fires in the direction that it " +
		"points, with the elevation that lands the shot at the distance of the aim.",
})

type weaponSpec struct {
	Ammunition rules.Kind `rule:"ammunition" with:"shot" doc:"What it fires."`
	Range      space.Dist `rule:"range" min:"16" max:"4096" doc:"The furthest that it aims, and how far its beams and missiles go."`
	Scatter    space.Dist `rule:"scatter" default:"0" max:"1024" doc:"How far a shot may stray at full range. Nearer, it strays in proportion."`
	HighArc    bool       `rule:"high_arc" default:"false" doc:"Lobs projectiles over whatever is in the way."`
	AimAbove   space.Dist `rule:"aim_above" default:"7" max:"512" doc:"How far above the ground it aims, unless the aim is on an aircraft that its team sees."`

	Traverse   space.Spin `rule:"traverse" doc:"How fast it turns. It is stabilised: turning the body turns it only at the end of its arc."`
	Elevation  space.Turn `rule:"elevation" default:"90" max:"90" doc:"The furthest that it points above the level."`
	Depression space.Turn `rule:"depression" default:"90" max:"90" doc:"The furthest that it points below the level."`

	Barrel  space.Dist `rule:"barrel" default:"24" max:"256" doc:"The barrel's length, for drawing only. Shots start at the weapon's pivot, so that none starts on the far side of a wall."`
	Barrels int32      `rule:"barrels" default:"1" min:"1" max:"16" doc:"How many barrels lie side by side. They fire in turn."`
	Spacing space.Dist `rule:"spacing" default:"4" max:"64" doc:"The distance between two barrels."`

	Burst      int32       `rule:"burst" default:"1" min:"1" max:"64" doc:"Shots for one pull of the trigger. A burst that has begun is finished."`
	BurstDelay space.Ticks `rule:"burst_delay" default:"0" doc:"The time between two shots of a burst. With 0 they leave together."`
	Charge     space.Ticks `rule:"charge" default:"0" max:"1m" doc:"If not 0, it charges while the trigger is held, is full after this long, and fires on release."`
	Cooldown   space.Ticks `rule:"cooldown" default:"0" doc:"The time from a burst's last shot to the next burst."`
	Magazine   int32       `rule:"magazine" default:"1" min:"1" doc:"Shots before it must reload."`
	Reload     space.Ticks `rule:"reload" doc:"The time to fill the magazine."`
}

func (s *weaponSpec) Check() error {
	switch {
	case s.Burst > s.Magazine:
		return errors.New("has a burst that is larger than its magazine")
	case s.Charge > 0 && s.BurstDelay > 0:
		return errors.New("lets its whole charge go at once, so it cannot have a burst_delay")
	}
	return nil
}

// clampElevation limits a launch velocity (X over the ground, Y upwards) to the weapon's elevation
// and depression. within reports whether it was inside those limits already.
func (s *weaponSpec) clampElevation(v space.Vec) (_ space.Vec, within bool) {
	wanted := space.Angle(0).To(v.Angle())
	allowed := space.Clamp(wanted, -s.Depression, s.Elevation)
	if allowed == wanted {
		return v, true
	}
	return space.Angle(allowed).Dir().Times(v.Len()), false
}
