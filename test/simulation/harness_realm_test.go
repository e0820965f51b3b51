package simulation

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// The realm is a world of three zones. Each seat has one unit, a pilgrim, which walks into a gate whenever it has
// rested. Its player brings rations, which no crossing may lose. The shrine is often full.

const realmRules = `
modes:
  realm:
    {seats: 8, map: void, match: endless, team: team, seat: pilgrimage, persistent: {}, bring: {items: {ration: 3}},
     absence: {units: withdrawn, linger: 1s}, zones: {
      town: {capacity: 1, gates: [{to: road, x: 40, y: 40}, {to: shrine, x: 40, y: 200}]},
      road: {gates: [{to: town, x: 40, y: 40}, {to: shrine, x: 40, y: 200}]},
      shrine: {capacity: 2, gates: [{to: town, x: 40, y: 40}, {to: road, x: 40, y: 200}]}}}
kinds:
  pilgrimage: {visible: always, pilgrimage: {unit: pilgrim}}
  pilgrim: {visible: always, pilgrim: {}}
`

var traveller = habits{modes: []string{"realm", "realm", "realm", "sprint"}, leaveChance: 0.004}

type (
	pilgrimageSpec struct {
		Unit rules.Kind `rule:"unit" with:"pilgrim"`
	}
	pilgrimageState struct{ unit sim.ID }

	pilgrimSpec  struct{}
	pilgrimState struct {
		// serial tells it from all other pilgrims, and journeys counts its arrivals.
		serial, journeys uint32
		restsUntil       space.Tick
	}
)

func (p *pilgrimageState) Fields(f *sim.Fields) { f.Add("unit", &p.unit) }

func (p *pilgrimState) Fields(f *sim.Fields) {
	f.Add("serial", &p.serial)
	f.Add("journeys", &p.journeys)
	f.Add("rests_until", &p.restsUntil)
}

var pilgrimage = sim.Define[pilgrimageSpec, pilgrimageState](sim.Definition{
	Name: "pilgrimage",
	Install: func(w *sim.World) {
		seats := sim.TableOf[pilgrimageSpec, pilgrimageState](w)
		w.OnDepart(func(seat int) (units []sim.ID) {
			for s := range seats.All() {
				if int(w.Party(s.ID).Seat) == seat {
					units = append(units, s.State.unit)
				}
			}
			return units
		})
		// Like a spawner, it replaces a unit that it has lost, so a lost unit shows as a new serial.
		w.On(sim.PhaseSpawn, func() {
			for s := range seats.All() {
				party := w.Party(s.ID)
				if !w.Alive(s.State.unit) && w.Attendance(int(party.Seat)) != sim.Withdrawn {
					s.State.unit = w.Spawn(s.Spec.Unit, sim.Origin{Party: party})
				}
			}
		})
	},
})

var pilgrim = sim.Define[pilgrimSpec, pilgrimState](sim.Definition{
	Name: "pilgrim",
	Install: func(w *sim.World) {
		pilgrims := sim.TableOf[pilgrimSpec, pilgrimState](w)
		rest := func(p *sim.Row[pilgrimSpec, pilgrimState]) {
			p.State.restsUntil = w.Tick().After(w.Ticks(w.Rand().Below(4000)))
		}
		pilgrims.OnSpawn(func(p *sim.Row[pilgrimSpec, pilgrimState], _ sim.Origin) {
			p.State.serial = w.Rand().Uint32()
			rest(p)
		})
		pilgrims.OnArrive(func(p *sim.Row[pilgrimSpec, pilgrimState], _ sim.Origin) {
			p.State.journeys++
			rest(p)
		})
		w.On(sim.PhaseScore, func() {
			for p := range pilgrims.All() {
				seat := int(w.Party(p.ID).Seat)
				if w.Attendance(seat) == sim.ByPlayer && w.Tick() >= p.State.restsUntil {
					w.EnterGate(seat, int(p.State.restsUntil)%len(w.Gates()))
				}
			}
		})
	},
})

// crossingBaits are the steps of a crossing. Their senders are the two zones' nodes, the lobby's and the gateway.
var crossingBaits = []any{
	&wire.GateQuery{}, &wire.GateAnswer{}, &wire.Crossing{}, &wire.Arrived{}, &wire.CrossingDone{},
	&wire.Assignment{}, &wire.Disconnect{}, &wire.Join{}, &wire.Joined{},
}

func (w *world) setCrossingTrap(lasts time.Duration) {
	w.trap = trap{bait: reflect.TypeOf(pick(w, crossingBaits)), lasts: lasts, until: w.Elapsed() + trapWaits}
}

const sentToZone faultKind = "operator's send"

func (o *operator) sendToZone(ctx context.Context) error {
	c := pick(o.world, o.world.clients)
	zone := pick(o.world, []string{"town", "road", "shrine"})
	o.world.tell("operator", "sends %s to %s", c.name, zone)
	return lobby.Ask(ctx, o.bus, &wire.SendToZone{Player: c.id, Zone: zone})
}

// realmInjectors returns all the faults, with a third of them aimed at a step of a crossing.
func realmInjectors() []injector {
	all := append(slices.Clone(injectors), byOperator(sentToZone, (*operator).sendToZone))
	for range len(injectors) / 2 {
		all = append(all, (*world).setCrossingTrap)
	}
	return all
}
