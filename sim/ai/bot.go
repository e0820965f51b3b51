// Package ai holds the stock bot. It knows only what its team knows, and works
// the same controls as a player.
package ai

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// Stock returns this package's components. They need those of components.Stock.
func Stock() []sim.Component { return []sim.Component{bot} }

var bot = sim.Define[botSpec, mind](sim.Definition{
	Name:    "bot",
	Doc:     "Plays a unit whose seat has no player: shoots what its team sees, closes on radar marks, and otherwise roams.",
	Needs:   []string{"tracks", "gun"},
	Install: install,
})

type botSpec struct {
	Think    space.Ticks `rule:"think" default:"1s" min:"1ms" doc:"The time between two decisions."`
	Alert    space.Dist  `rule:"alert" default:"700" max:"4096" doc:"How far away it takes notice of an enemy that its team sees."`
	AimError space.Dist  `rule:"aim_error" default:"20" max:"1024" doc:"How far its aim may be off."`
	Restless space.Ratio `rule:"restless" default:"50%" doc:"The chance that it shifts its ground while it has a clear shot."`
}

// mind is what a bot has decided, and how its driving is going.
type mind struct {
	target sim.ID
	// clearShot says that nothing hid the target at the last decision.
	clearShot bool
	aimError  space.Vec

	goal      space.Vec
	traveling bool
	// wasAt is where it was at the last decision, and drove how long it has driven forwards since.
	wasAt space.Vec
	drove space.Ticks
	// While swerving it steers by swerve, left or right, and not towards the goal.
	swerve      int8
	swerveUntil space.Tick
	backUntil   space.Tick
}

func (m *mind) Fields(f *sim.Fields) {
	f.Add("target", &m.target)
	f.Add("clear_shot", &m.clearShot)
	f.Add("aim_error", &m.aimError)
	f.Add("goal", &m.goal)
	f.Add("traveling", &m.traveling)
	f.Add("was_at", &m.wasAt)
	f.Add("drove", &m.drove)
	f.Add("swerve", &m.swerve)
	f.Add("swerve_until", &m.swerveUntil)
	f.Add("back_until", &m.backUntil)
}

// crew runs a world's bots.
type crew struct {
	world       *sim.World
	bodies      *components.Bodies
	turrets     *sim.Table[components.TurretSpec, components.Turret]
	guns        *sim.Table[components.GunSpec, components.Gun]
	projectiles *sim.Table[components.ProjectileSpec, components.Projectile]

	forward, back, left, right, fire sim.Keys
}

// unit is one bot with its other parts.
type unit struct {
	*mind
	spec  *botSpec
	party sim.Party
	body  *components.BodyRow
	gun   *components.GunSpec
}

func install(w *sim.World) {
	bots, steers := sim.TableOf[botSpec, mind](w), sim.QueueOf[components.Steer](w)
	c := &crew{
		world:       w,
		bodies:      components.BodiesOf(w),
		turrets:     sim.TableOf[components.TurretSpec, components.Turret](w),
		guns:        sim.TableOf[components.GunSpec, components.Gun](w),
		projectiles: sim.TableOf[components.ProjectileSpec, components.Projectile](w),
		forward:     w.Key("forward"),
		back:        w.Key("back"),
		left:        w.Key("left"),
		right:       w.Key("right"),
		fire:        w.Key("fire"),
	}
	w.On(sim.PhaseThink, func() {
		for b := range bots.All() {
			party := w.Party(b.ID)
			if _, played := w.Controls(int(party.Seat)); played || party.Team == sim.Nobody {
				continue
			}
			u := unit{&b.State, b.Spec, party, c.bodies.Get(b.ID), c.guns.Get(b.ID).Spec}
			if c.due(&u, b.Spec.Think) {
				c.decide(&u)
			}
			controls := c.aim(&u)
			if controls.Keys |= c.drive(&u); controls.Keys&c.forward != 0 {
				u.drove++
			}
			steers.Post(components.Steer{Unit: b.ID, Controls: controls})
		}
	})
}

// due is true once a period, at a tick that differs from bot to bot, so that their work is spread out.
func (c *crew) due(u *unit, period space.Ticks) bool {
	return (uint32(c.world.Tick())+uint32(u.body.ID.Slot()))%uint32(period) == 0
}
