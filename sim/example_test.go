package sim_test

import (
	"fmt"
	"log"
	"slices"
	"testing/fstest"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

type shieldSpec struct {
	Points int32 `rule:"points" doc:"How much damage it absorbs."`
}

type shieldState struct{ left int32 }

func (s *shieldState) Fields(f *sim.Fields) {
	f.Show("left", &s.left, sim.Teammates, sim.AsCount)
}

var Shield = sim.Define[shieldSpec, shieldState](sim.Definition{
	Name:    "shield",
	Needs:   []string{"health"},
	Install: installShield,
})

func installShield(w *sim.World) {
	shields := sim.TableOf[shieldSpec, shieldState](w)
	damage := sim.QueueOf[components.Damage](w)

	shields.OnSpawn(func(shield *sim.Row[shieldSpec, shieldState], _ sim.Origin) {
		shield.State.left = shield.Spec.Points
	})
	w.On(sim.PhaseAbsorb, func() {
		hits := damage.Delivered()
		for i, hit := range hits {
			if shield := shields.Get(hit.Target); shield != nil {
				absorbed := min(hit.Amount, shield.State.left)
				shield.State.left -= absorbed
				hits[i].Amount -= absorbed
			}
		}
	})
}

type damageTakenSpec struct{}

type damageTakenState struct{ total int32 }

func (s *damageTakenState) Fields(f *sim.Fields) { f.Add("total", &s.total) }

var DamageTaken = sim.Define[damageTakenSpec, damageTakenState](sim.Definition{
	Name:       "damage_taken",
	Statistics: []string{"damage_taken"},
	Install:    installDamageTaken,
})

func installDamageTaken(w *sim.World) {
	counters := sim.TableOf[damageTakenSpec, damageTakenState](w)
	damage := sim.QueueOf[components.Damage](w)

	w.On(sim.PhaseScore, func() {
		for _, hit := range damage.Delivered() {
			for counter := range counters.All() {
				if w.Party(counter.ID).Seat == w.Party(hit.Target).Seat {
					counter.State.total += hit.Amount
				}
			}
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for counter := range counters.All() {
			seat := w.Party(counter.ID).Seat
			result.Seats[seat]["damage_taken"] = counter.State.total
		}
	})
}

const lavaRules = `
game: lava
modes:
  endure: {seats: 2, map: lake, match: match, team: team, seat: seat}
kinds:
  match: {match: {time_limit: 5s}}
  team: {score: {}}
  seat: {spawner: {units: knight}, damage_taken: {}}
  knight:
    body: {circles: {radius: 10}, height: 14, mass: 20}
    controls: {}
    walker: {speed: 100, acceleration: 900}
    health: {points: 100}
    shield: {points: 15}
  lava:
    area_effect: {radius: 1024, every: 1s, dose: {damage: 10}, falloff: [100%, 100%]}
maps:
  lake:
    size: 256
    objects: {kind: lava, at: {x: 128, y: 128}}
`

// Two components of a game's own: one absorbs damage, and one reports what got through as a statistic.
func ExampleDefine() {
	game := sim.Game{
		Name:       "lava",
		Files:      fstest.MapFS{"game.yaml": {Data: []byte(lavaRules)}},
		Components: slices.Concat(components.Stock(), []sim.Component{Shield, DamageTaken}),
	}
	rules, err := sim.Load(game, game.Files)
	if err != nil {
		log.Fatal(err)
	}
	world, err := sim.New(rules, sim.Setup{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for !world.Finished() {
		world.Step(nil, nil)
	}
	result, _ := world.Result()
	fmt.Println(result.Seats[0])
	// Output: map[damage_taken:35]
}
