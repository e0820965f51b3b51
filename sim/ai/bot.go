// Package ai drives the units that no player drives, by behaviour trees from the rule files or on a
// player's orders. A bot knows only what its team knows, and uses the same keys as a player.
//
// Give [Stock] to your sim.Game. To add a step that trees can use, call [DefineRule]; your function
// acts through a [Bot].
//
// To read the package, start at botSystem.play in bot.go, which is one bot's tick. The tree picks a
// target and a goal, route.go and planner.go find a path, and drive.go turns that into keys.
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

// Stock returns the components bot, doctrine and orders. own adds a game's own rules to the stock
// ones. List the result after components.Stock, which it needs.
func Stock(own ...Rule) []sim.Component {
	all := slices.Concat(combatRules, movementRules, conditionRules, own)
	var declared []rules.Rule
	for _, rule := range all {
		declared = append(declared, rule.declared)
	}
	bot := sim.Define[botSpec, botState](sim.Definition{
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
	Doc: "On a team, sets the behaviour tree of its bots that have none of their own. This lets " +
		"one kind of unit serve every mode.",
})

type doctrineSpec struct {
	Behaviour rules.Behaviour `rule:"behaviour" secret:"true" doc:"The behaviour tree."`
}

type botSpec struct {
	Behaviour rules.Behaviour `rule:"behaviour" default:"" secret:"true" doc:"Its behaviour tree. Without one it uses its team's doctrine, or else stands still and shoots."`
	Think     space.Ticks     `rule:"think" default:"1s" min:"1ms" secret:"true" doc:"The time between two decisions."`
	AimError  space.Dist      `rule:"aim_error" default:"20" max:"1024" secret:"true" doc:"How far its aim may be off."`
	Lead      space.Ratio     `rule:"lead" default:"100%" secret:"true" doc:"How much of a target's motion it allows for."`
	Easy      skill           `rule:"easy" default:"" secret:"true" doc:"Replaces think, aim_error and lead when the difficulty is easy."`
	Hard      skill           `rule:"hard" default:"" secret:"true" doc:"Replaces them when it is hard."`
	Effort    int32           `rule:"effort" default:"400" min:"1" max:"20000" secret:"true" doc:"The pathfinding budget: how many grid cells a team may search in a tick, for every 64 of its bots, rounded up. The highest value among the game's kinds applies."`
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
	return skill{Think: s.Think, AimError: s.AimError, Lead: s.Lead}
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

// botState is what a bot remembers, what it has decided, and how its driving is going. Snapshots
// store the fields of the nested structs by their Go names, so those must not be renamed.
type botState struct {
	memory Memory
	target sim.ID
	// clearShot says that the target could be hit at the last decision.
	clearShot bool
	aimError  space.Vec
	route     route
	wheel     driveState
}

func (m *botState) Fields(f *sim.Fields) {
	f.Add("memory", &m.memory)
	f.Add("target", &m.target)
	f.Add("clear_shot", &m.clearShot)
	f.Add("aim_error", &m.aimError)
	f.Add("route", &m.route)
	f.Add("wheel", &m.wheel)
}

type botRow = sim.Row[botSpec, botState]

// WantsToMove reports whether a unit's bot is on its way somewhere. It is for tests and statistics.
func WantsToMove(w *sim.World, unit sim.ID) bool {
	b := botSystemOf(w).bots.Get(unit)
	return b != nil && b.State.route.traveling
}

// botSystem runs a world's bots.
type botSystem struct {
	world     *sim.World
	bots      *sim.Table[botSpec, botState]
	orders    *sim.Table[ordersSpec, order]
	doctrines *sim.Table[doctrineSpec, struct{}]
	garage    *components.Garage
	controls  *sim.Table[components.ControlsSpec, components.Controls]
	healths   *sim.Table[components.HealthSpec, components.Health]
	bodies    *components.Bodies
	arms      *components.Arms
	chassis   *components.Chassis
	steers    *sim.Queue[components.Steer]

	grids   *navGrids
	keys    keys
	compass components.Compass
	timing  timing
	// planners, doctrine and difficulty are indexed by team, and rules by name.
	planners   []planner
	doctrine   []rules.Behaviour
	difficulty []Difficulty
	rules      map[string]func(*Bot, any) bool
	// current is the Bot that rules receive. It is reused for every bot, so that a decision
	// allocates nothing.
	current Bot
}

func botSystemOf(w *sim.World) *botSystem { return sim.Shared(w, newBotSystem) }

func newBotSystem(w *sim.World) *botSystem {
	c := &botSystem{
		world:     w,
		bots:      sim.TableOf[botSpec, botState](w),
		orders:    sim.TableOf[ordersSpec, order](w),
		doctrines: sim.TableOf[doctrineSpec, struct{}](w),
		garage:    components.GarageOf(w),
		controls:  sim.TableOf[components.ControlsSpec, components.Controls](w),
		healths:   sim.TableOf[components.HealthSpec, components.Health](w),
		bodies:    components.BodiesOf(w),
		arms:      components.ArmsOf(w),
		chassis:   components.ChassisOf(w),
		steers:    sim.QueueOf[components.Steer](w),
		keys: keys{
			forward: w.Key("forward"),
			back:    w.Key("back"),
			left:    w.Key("left"),
			right:   w.Key("right"),
			brake:   w.Key("brake"),
		},
		compass:  components.CompassOf(w),
		doctrine: make([]rules.Behaviour, w.Teams()),
		timing:   timingOf(w),
		rules:    map[string]func(*Bot, any) bool{},
	}
	c.grids = newNavGrids(c)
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
	c := botSystemOf(w)
	for _, rule := range all {
		c.rules[rule.declared.Name] = rule.install(w)
	}
	c.bots.OnSpawn(func(b *botRow, origin sim.Origin) { b.State.memory.Home = origin.At.Vec })
	// Places, routes and targets were those of the last zone's map.
	c.bots.OnArrive(func(b *botRow, origin sim.Origin) {
		last := b.State.memory
		b.State = botState{memory: Memory{Home: origin.At.Vec, Notes: last.Notes, Values: last.Values}}
	})
	w.On(sim.PhaseThink, func() {
		c.grids.update()
		c.updateDoctrines()
		for row := range c.bots.All() {
			if party := w.Party(row.ID); party.Team != sim.Nobody {
				c.play(c.botFor(row, party))
			}
		}
		for team := range c.planners {
			c.planners[team].runSearches()
		}
	})
}

// updateDoctrines sets each team's doctrine from the oldest of its objects that has one. It runs
// every tick, because those objects can spawn and die.
func (c *botSystem) updateDoctrines() {
	clear(c.doctrine)
	for d := range c.doctrines.All() {
		if team := c.world.Party(d.ID).Team; team != sim.Nobody {
			c.doctrine[team] = cmp.Or(c.doctrine[team], d.Spec.Behaviour)
		}
	}
}

// botFor points the shared Bot at a unit, and returns it.
func (c *botSystem) botFor(row *botRow, party sim.Party) *Bot {
	c.current = Bot{
		Party:      party,
		Body:       c.bodies.Get(row.ID),
		Memory:     &row.State.memory,
		Difficulty: c.difficulty[party.Team],
		system:     c,
		spec:       row.Spec,
		state:      &row.State,
		handling:   c.chassis.Handling(row.ID),
	}
	return &c.current
}

// play runs one bot for a tick: it decides if a decision is due, aims, drives, and posts a Steer.
func (c *botSystem) play(b *Bot) {
	id := b.Body.ID
	held, hasPlayer := c.world.Controls(int(b.Party.Seat))
	isSeatsUnit := c.garage.Driven(b.Party.Seat) == id
	playerDrives := hasPlayer && isSeatsUnit
	if hasPlayer {
		// The team's difficulty applies to its bots, not to the units that a player owns.
		b.Difficulty = Normal
	}
	order := c.orders.Get(id)
	if order != nil {
		playerTakesOver := isSeatsUnit && (held.Keys&c.keys.all() != 0 || order.State.task == holding)
		if playerTakesOver || !c.hasCommander(b.Party) {
			order.State.dismiss()
		}
	}
	ordered := order != nil && order.State.task != free
	skill := b.spec.skill(b.Difficulty)
	// A unit that is being withdrawn stays on the map until this tick's spawn phase, and must not
	// act.
	attendance := c.world.Attendance(int(b.Party.Seat))
	if playerDrives && !ordered || attendance == sim.Idle || attendance == sim.Withdrawn {
		b.Stop()
		if ordered {
			// Stopping drops the route, so the order must be planned again when the player is back.
			order.State.fresh = true
		}
		return
	}

	if b.due(skill.Think) || ordered && order.State.fresh {
		b.state.aimError = c.world.Rand().Disc(skill.AimError)
		b.state.clearShot = false
		if b.Target() == nil {
			b.state.target = 0
		}
		if ordered {
			b.followOrder(order)
		} else {
			b.decide()
		}
	}
	controls := b.aim(skill.Lead)
	controls.Keys |= b.pressed | b.drive(ordered)
	if ordered {
		b.updateOrder(&order.State)
	}
	if b.state.route.searching {
		c.planners[b.Party.Team].enqueue(id)
	}
	c.steers.Post(components.Steer{Unit: id, Controls: controls, Ordered: ordered})
}

// hasCommander reports whether a seat has a player whose orders still apply. They keep applying
// while that player reconnects.
func (c *botSystem) hasCommander(party sim.Party) bool {
	seat := int(party.Seat)
	if seat == sim.Nobody {
		return false
	}
	_, _, connected := c.world.Seat(seat)
	return connected || c.world.Held(seat) && !c.world.Forfeited(seat)
}

// due is true once a period, at a tick that differs from bot to bot, so that their work is spread out.
func (b *Bot) due(period space.Ticks) bool {
	return b.system.world.Due(b.Body.ID, period)
}

// decide walks the bot's behaviour tree from its root.
func (b *Bot) decide() {
	tree := cmp.Or(b.spec.Behaviour, b.system.doctrine[b.Party.Team])
	if tree == 0 {
		b.Stop()
		b.Engage(b.findHostile(b.Range(), nearest))
	}
	for next := tree; next != 0; {
		step := b.system.world.Behaviour(next)
		// try is nil for a rule that another component has declared for its own trees. That counts
		// as failing.
		if try := b.system.rules[step.Rule]; try != nil && try(b, step.Parameters) {
			next = step.Pass
		} else {
			next = step.Fail
		}
	}
}

// aim returns the controls that lead the target and fire. With no target in sight, the bot looks
// towards its goal.
func (b *Bot) aim(lead space.Ratio) sim.Controls {
	target := b.Target()
	if target == nil {
		return sim.Controls{Aim: b.state.route.goal, Aiming: b.state.route.traveling}
	}
	at := target.State.At
	b.Memory.LastSeen = at
	b.Memory.Lost = true
	ahead := b.system.arms.Lead(b.Body, target).Sub(at).Scale(lead)
	controls := sim.Controls{Aim: at.Add(ahead).Add(b.state.aimError), Aiming: true}
	if b.state.clearShot {
		controls.Keys = b.system.arms.Trigger(b.Body, controls.Aim)
	}
	return controls
}
