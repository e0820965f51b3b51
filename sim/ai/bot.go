// Package ai plays units: by behaviour trees from the rule files, or on a player's orders.
// A bot knows only what its team knows, and works the same controls as a player.
//
// This package is public API: programs that use it keep compiling with later releases.
package ai

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Stock returns this package's components, with a game's own rules beside the stock ones.
// They need those of components.Stock.
func Stock(own ...Rule) []sim.Component {
	all := slices.Concat(combatRules, errandRules, checkRules, own)
	var declared []rules.Rule
	for _, rule := range all {
		declared = append(declared, rule.declared)
	}
	bot := sim.Define[botSpec, mind](sim.Definition{
		Name:  "bot",
		Doc:   "Plays a unit that no player drives: decides by a behaviour tree, finds its way, aims and fires.",
		Needs: []string{"body", "controls"},
		Parameters: []rules.Parameter{
			{Name: "difficulty", Type: rules.Choice, Choices: difficulties, PerTeam: true, Doc: "How well bots play."},
		},
		Rules:   declared,
		Install: func(w *sim.World) { install(w, all) },
	})
	return []sim.Component{bot, doctrine, orders}
}

var doctrine = sim.Define[doctrineSpec, struct{}](sim.Definition{
	Name: "doctrine",
	Doc:  "Gives a team's bots a behaviour, unless they have their own. With it, one kind of unit can serve every mode.",
})

type doctrineSpec struct {
	Behaviour rules.Behaviour `rule:"behaviour" secret:"true" doc:"The tree that they decide by."`
}

type botSpec struct {
	Behaviour rules.Behaviour `rule:"behaviour" default:"" secret:"true" doc:"The tree that it decides by. Without one it takes its team's doctrine, or else stands its ground and shoots."`
	Think     space.Ticks     `rule:"think" default:"1s" min:"1ms" secret:"true" doc:"The time between two decisions."`
	AimError  space.Dist      `rule:"aim_error" default:"20" max:"1024" secret:"true" doc:"How far its aim may be off."`
	Lead      space.Ratio     `rule:"lead" default:"100%" secret:"true" doc:"How much of a target's motion it allows for."`
	Easy      skill           `rule:"easy" default:"" secret:"true" doc:"Replaces think, aim_error and lead when the difficulty is easy."`
	Hard      skill           `rule:"hard" default:"" secret:"true" doc:"Replaces them when it is hard."`
	Effort    int32           `rule:"effort" default:"400" min:"1" max:"20000" secret:"true" doc:"Cells that path searches may explore in a tick, for every 64 bots of a team or part of that. The highest in the battle counts."`
}

type skill struct {
	Think    space.Ticks `rule:"think" default:"1s" min:"1ms" doc:"The time between two decisions."`
	AimError space.Dist  `rule:"aim_error" default:"20" max:"1024" doc:"How far its aim may be off."`
	Lead     space.Ratio `rule:"lead" default:"100%" doc:"How much of a target's motion it allows for."`
}

func (s *botSpec) skill(d Difficulty) skill {
	switch {
	case d == Easy && s.Easy.Think > 0:
		return s.Easy
	case d == Hard && s.Hard.Think > 0:
		return s.Hard
	}
	return skill{s.Think, s.AimError, s.Lead}
}

// Difficulty is how well a team's bots play.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
)

var difficulties = []string{"easy", "normal", "hard"}

// mind is what a bot remembers, what it has decided, and how its driving is going.
type mind struct {
	memory Memory
	target sim.ID
	// clearShot says that the target could be hit at the last decision.
	clearShot bool
	aimError  space.Vec
	route     route
	wheel     wheel
}

func (m *mind) Fields(f *sim.Fields) {
	f.Add("memory", &m.memory)
	f.Add("target", &m.target)
	f.Add("clear_shot", &m.clearShot)
	f.Add("aim_error", &m.aimError)
	f.Add("route", &m.route)
	f.Add("wheel", &m.wheel)
}

type botRow = sim.Row[botSpec, mind]

// WantsToMove reports whether a unit's bot is on its way somewhere. It is for tests and statistics.
func WantsToMove(w *sim.World, unit sim.ID) bool {
	b := crewOf(w).bots.Get(unit)
	return b != nil && b.State.route.traveling
}

// crew runs a world's bots.
type crew struct {
	world    *sim.World
	bots     *sim.Table[botSpec, mind]
	orders   *sim.Table[ordersSpec, order]
	schools  *sim.Table[doctrineSpec, struct{}]
	garage   *components.Garage
	controls *sim.Table[components.ControlsSpec, components.Controls]
	healths  *sim.Table[components.HealthSpec, components.Health]
	bodies   *components.Bodies
	arms     *components.Arms
	chassis  *components.Chassis
	steers   *sim.Queue[components.Steer]

	charts  *charts
	keys    keys
	compass components.Compass
	timing  timing
	// planners, doctrine and difficulty are by team, and rules by name.
	planners   []planner
	doctrine   []rules.Behaviour
	difficulty []Difficulty
	rules      map[string]func(*Bot, any) bool
	// current is the bot whose turn it is. There is only one, so that handing it to a rule allocates nothing.
	current Bot
}

func crewOf(w *sim.World) *crew { return sim.Shared(w, newCrew) }

func newCrew(w *sim.World) *crew {
	c := &crew{
		world:    w,
		bots:     sim.TableOf[botSpec, mind](w),
		orders:   sim.TableOf[ordersSpec, order](w),
		schools:  sim.TableOf[doctrineSpec, struct{}](w),
		garage:   components.GarageOf(w),
		controls: sim.TableOf[components.ControlsSpec, components.Controls](w),
		healths:  sim.TableOf[components.HealthSpec, components.Health](w),
		bodies:   components.BodiesOf(w),
		arms:     components.ArmsOf(w),
		chassis:  components.ChassisOf(w),
		steers:   sim.QueueOf[components.Steer](w),
		keys:     keys{w.Key("forward"), w.Key("back"), w.Key("left"), w.Key("right"), w.Key("brake")},
		compass:  components.CompassOf(w),
		doctrine: make([]rules.Behaviour, w.Teams()),
		timing:   timingOf(w),
		rules:    map[string]func(*Bot, any) bool{},
	}
	c.charts = newCharts(c)
	c.planners = newPlanners(c)
	for team := range w.Teams() {
		d := Normal
		if i := slices.Index(difficulties, w.Parameter("difficulty", team).Text); i >= 0 {
			d = Difficulty(i)
		}
		c.difficulty = append(c.difficulty, d)
	}
	return c
}

func install(w *sim.World, all []Rule) {
	c := crewOf(w)
	for _, rule := range all {
		c.rules[rule.declared.Name] = rule.install(w)
	}
	c.bots.OnSpawn(func(b *botRow, origin sim.Origin) { b.State.memory.Home = origin.At.Vec })
	w.On(sim.PhaseThink, func() {
		c.charts.update()
		c.teach()
		for row := range c.bots.All() {
			if party := w.Party(row.ID); party.Team != sim.Nobody {
				c.play(c.take(row, party))
			}
		}
		for team := range c.planners {
			c.planners[team].work()
		}
	})
}

// teach gives each team the first of the doctrines that it has now. Their holders may come and go.
func (c *crew) teach() {
	clear(c.doctrine)
	for d := range c.schools.All() {
		if team := c.world.Party(d.ID).Team; team != sim.Nobody {
			c.doctrine[team] = cmp.Or(c.doctrine[team], d.Spec.Behaviour)
		}
	}
}

func (c *crew) take(row *botRow, party sim.Party) *Bot {
	c.current = Bot{
		Party: party, Body: c.bodies.Get(row.ID), Memory: &row.State.memory, Difficulty: c.difficulty[party.Team],
		crew: c, spec: row.Spec, mind: &row.State, handling: c.chassis.Handling(row.ID),
	}
	return &c.current
}

func (c *crew) play(b *Bot) {
	id := b.Body.ID
	held, played := c.world.Controls(int(b.Party.Seat))
	own := c.garage.Driven(b.Party.Seat) == id
	driven := played && own
	if played {
		// A player's own units are not made clumsy, or deadly, along with the bots of that team.
		b.Difficulty = Normal
	}
	order := c.orders.Get(id)
	if order != nil && (!c.commanded(b.Party) || own && (held.Keys&c.keys.all() != 0 || order.State.task == holding)) {
		order.State.dismiss()
	}
	ordered := order != nil && order.State.task != free
	skill := b.spec.skill(b.Difficulty)
	// A withdrawn unit is still here until this tick's spawn phase.
	if attendance := c.world.Attendance(int(b.Party.Seat)); driven && !ordered || attendance == sim.Idle || attendance == sim.Withdrawn {
		b.Stop()
		if ordered {
			// Stopping drops the route, so the order must be planned again when the player is back.
			order.State.fresh = true
		}
		return
	}

	if b.due(skill.Think) || ordered && order.State.fresh {
		b.mind.aimError = c.world.Rand().Disc(skill.AimError)
		b.mind.clearShot = false
		if b.Target() == nil {
			b.mind.target = 0
		}
		if ordered {
			b.obey(order)
		} else {
			b.decide()
		}
	}
	controls := b.aim(skill.Lead)
	controls.Keys |= b.pressed | b.drive(ordered)
	if ordered {
		b.review(&order.State)
	}
	if b.mind.route.searching {
		c.planners[b.Party.Team].enlist(id)
	}
	c.steers.Post(components.Steer{Unit: id, Controls: controls, Ordered: ordered})
}

// commanded reports whether a party has a player whose orders stand. They stand while that player reconnects.
func (c *crew) commanded(party sim.Party) bool {
	seat := int(party.Seat)
	if seat == sim.Nobody {
		return false
	}
	_, _, connected := c.world.Seat(seat)
	return connected || c.world.Held(seat) && !c.world.Forfeited(seat)
}

// due is true once a period, at a tick that differs from bot to bot, so that their work is spread out.
func (b *Bot) due(period space.Ticks) bool {
	return b.crew.world.Due(b.Body.ID, period)
}

func (b *Bot) decide() {
	tree := cmp.Or(b.spec.Behaviour, b.crew.doctrine[b.Party.Team])
	if tree == 0 {
		b.Stop()
		b.Engage(b.findHostile(b.Range(), nearest))
	}
	for next := tree; next != 0; {
		step := b.crew.world.Behaviour(next)
		// Another component may have declared the rule, for trees of its own.
		if try := b.crew.rules[step.Rule]; try != nil && try(b, step.Parameters) {
			next = step.Pass
		} else {
			next = step.Fail
		}
	}
}

// aim leads the target for as long as the team sees it, and otherwise looks along the way.
func (b *Bot) aim(lead space.Ratio) sim.Controls {
	target := b.Target()
	if target == nil {
		return sim.Controls{Aim: b.mind.route.goal, Aiming: b.mind.route.traveling}
	}
	at := target.State.At
	b.Memory.LastSeen = at
	b.Memory.Lost = true
	ahead := b.crew.arms.Lead(b.Body, target).Sub(at).Scale(lead)
	controls := sim.Controls{Aim: at.Add(ahead).Add(b.mind.aimError), Aiming: true}
	if b.mind.clearShot {
		controls.Keys = b.crew.arms.Trigger(b.Body, controls.Aim)
	}
	return controls
}
