package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var gun = sim.Define[GunSpec, Gun](sim.Definition{
	Name:     "gun",
	Doc:      "Fires along the turret's bearing, elevated so that the shot comes down as far away as the aim is.",
	Needs:    []string{"turret"},
	Keys:     []string{"fire"},
	Commands: []protocol.Signal{{Name: "reload"}},
	Install:  installGun,
})

// GunSpec is a gun's settings.
type GunSpec struct {
	Ammunition rules.Kind  `rule:"ammunition" with:"projectile" doc:"What it fires."`
	Range      space.Dist  `rule:"range" min:"16" max:"4096" doc:"The furthest that it aims."`
	Scatter    space.Dist  `rule:"scatter" default:"0" max:"1024" doc:"How far a shot may stray at full range. Nearer, it strays in proportion."`
	HighArc    bool        `rule:"high_arc" default:"false" doc:"Lobs its shots over whatever is in the way."`
	AimAbove   space.Dist  `rule:"aim_above" default:"7" max:"512" doc:"How far above the ground it aims."`
	Magazine   int32       `rule:"magazine" default:"1" min:"1" doc:"Shots before it must reload."`
	Cooldown   space.Ticks `rule:"cooldown" default:"0" doc:"The time between two shots."`
	Reload     space.Ticks `rule:"reload" doc:"The time to fill the magazine."`
}

// Gun is a gun's state.
type Gun struct {
	Ammo      int32
	ReadyAt   space.Tick
	Reloading bool
	shots     uint8
}

// Fields lists the state.
func (g *Gun) Fields(f *sim.Fields) {
	f.Show("shots", &g.shots, sim.Watchers, sim.AsPulse)
	f.Show("ammo", &g.Ammo, sim.Owner, sim.AsCount)
	f.Show("ready_at", &g.ReadyAt, sim.Owner, sim.AsTick)
	f.Show("reloading", &g.Reloading, sim.Owner, sim.AsFlag)
}

type gunRow = sim.Row[GunSpec, Gun]

type gunnery struct {
	world       *sim.World
	guns        *sim.Table[GunSpec, Gun]
	bodies      *Bodies
	turrets     *sim.Table[TurretSpec, Turret]
	controls    *sim.Table[ControlsSpec, Controls]
	projectiles *sim.Table[ProjectileSpec, Projectile]
	trigger     sim.Keys
	shots       *int64
}

func installGun(w *sim.World) {
	g := &gunnery{
		world:       w,
		guns:        sim.TableOf[GunSpec, Gun](w),
		bodies:      BodiesOf(w),
		turrets:     sim.TableOf[TurretSpec, Turret](w),
		controls:    sim.TableOf[ControlsSpec, Controls](w),
		projectiles: sim.TableOf[ProjectileSpec, Projectile](w),
		trigger:     w.Key("fire"),
		shots:       w.Tally("shots"),
	}
	g.guns.OnSpawn(func(gun *gunRow, _ sim.Origin) { gun.State = Gun{Ammo: gun.Spec.Magazine, ReadyAt: w.Tick()} })
	w.OnCommand("reload", func(seat int, _ []int32) {
		for gun := range g.guns.All() {
			if int(w.Party(gun.ID).Seat) == seat && !gun.State.Reloading && gun.State.Ammo < gun.Spec.Magazine {
				g.reload(gun)
			}
		}
	})
	w.On(sim.PhaseFire, func() {
		for gun := range g.guns.All() {
			g.work(gun)
		}
	})
}

func (g *gunnery) reload(gun *gunRow) {
	gun.State.Reloading = true
	gun.State.ReadyAt = max(gun.State.ReadyAt, g.world.Tick().After(gun.Spec.Reload))
}

func (g *gunnery) work(gun *gunRow) {
	state, now := &gun.State, g.world.Tick()
	if now < state.ReadyAt {
		return
	}
	if state.Reloading {
		state.Ammo, state.Reloading = gun.Spec.Magazine, false
	}
	held := &g.controls.Get(gun.ID).State
	if held.Keys&g.trigger == 0 || g.world.Spawn(gun.Spec.Ammunition, g.lay(gun, held.Aim)) == 0 {
		return
	}
	*g.shots++
	state.shots++
	state.ReadyAt = now.After(gun.Spec.Cooldown)
	if state.Ammo--; state.Ammo <= 0 {
		g.reload(gun)
	}
}

// lay works out how a shot leaves the gun.
func (g *gunnery) lay(gun *gunRow, aim space.Vec) sim.Origin {
	spec, shot := gun.Spec, g.projectiles.SpecOf(gun.Spec.Ammunition)
	pivot := g.bodies.Top(g.bodies.Get(gun.ID))
	reach := space.Clamp(aim.Sub(pivot.Vec).Len(), space.Cell, spec.Range)
	stray := g.world.Rand().Disc(space.Scale(spec.Scatter, space.RatioOf(reach, spec.Range)))
	way := g.turrets.Get(gun.ID).State.Bearing.Dir().Times(reach).Add(stray)

	dir, reach := way.Split()
	rise := g.world.Terrain().Height(pivot.Add(way)) + spec.AimAbove - pivot.Z
	over, up := space.Launch(shot.Speed, shot.Gravity, reach, rise, spec.HighArc)
	return sim.Origin{
		Party:    g.world.Party(gun.ID),
		Parent:   gun.ID,
		At:       pivot,
		Heading:  way.Angle(),
		Velocity: dir.Times(space.Dist(over)).At(space.Dist(up)),
	}
}
