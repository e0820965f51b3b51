package ai_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var extremeGames = flag.Int("extreme-games", 6, "how many games with extreme rules to play")

const vehicleRules = `
game: odd
modes:
  odd: {seats: 4, unseated_teams: 1, objects_per_seat: 60, map: odd, match: match, team: team, seat: seat}
maps:
  odd:
    size: 768
    mirror: true
    hills: {count: 2, across: 200, height: 60}
    scatter: [{kind: crate, count: 8}, {kind: wall, count: 4}]
    places:
      - {use: base, team: 0, x: 100, y: 100}
      - {use: turret, team: 0, x: 250, y: 100}
      - {use: capture, x: 384, y: 384}
      - {use: entrance, x: 100, y: 600}
kinds:
  match: {match: {}, friendly_fire: {}, captures: {kind: flag},
          waves: {first: 1s, list: {units: {kind: car, count: 2}}}}
  team: {score: {}, doctrine: {behaviour: war}, garrison: {base: crate, turrets: turret}}
  seat: {record: {}, spawner: {units: [tank, car], squad: [skimmer, plane]},
         builder: {offers: [{kind: turret}, {kind: crate}]}}
  wall: {visible: static, body: {length: 16, width: 64, height: 20}, opaque: {}}
  crate: {visible: remembered, body: {length: 20, width: 20, height: 20, mass: 200}, slides: {}, opaque: {},
          health: {points: 40}, explodes: {radius: 60, damage: 20, knock: 50}, drops: {kind: kit}}
  unit: {abstract: true, body: {length: 30, width: 20, height: 10, mass: 2000}, controls: {}, health: {points: 60},
         sight: {range: 400}, radar: {range: 600}, collector: {}, bot: {}, orders: {}}
  tank: {extends: unit, body: {}, bot: {}, tracks: {speed: 120, reverse: 60, acceleration: 240, turning: 180},
         weapons: {slots: {weapon: gun}}}
  car: {extends: unit, body: {}, sight: {},
        wheels: {speed: 120, reverse: 60, acceleration: 240, turning_radius: 50}, weapons: {slots: {weapon: rack}}}
  skimmer: {extends: unit, body: {}, hover: {speed: 120, reverse: 60, acceleration: 240, turning: 180},
            weapons: {slots: {weapon: laser}}}
  plane: {extends: unit, body: {}, flight: {altitude: 60, speed: 120, acceleration: 240, turning: 180},
          weapons: {slots: {weapon: gun}}}
  turret: {body: {circles: {radius: 12}, height: 14}, controls: {}, weapons: {slots: {weapon: mortar}}, sentry: {},
           health: {points: 60}}
  gun: {weapon: {ammunition: shell, range: 400, traverse: 360, magazine: 64, reload: 300ms}}
  mortar: {weapon: {ammunition: shell, range: 400, traverse: 360, reload: 300ms, high_arc: true}}
  rack: {weapon: {ammunition: rocket, range: 400, traverse: 360, reload: 300ms}}
  laser: {weapon: {ammunition: beam, range: 400, traverse: 360, reload: 300ms, charge: 300ms}}
  shell: {shot: {damage: 5}, projectile: {speed: 600}}
  rocket: {shot: {damage: 5}, missile: {speed: 300, seek: 200}, explodes: {radius: 30, damage: 10}}
  beam: {shot: {damage: 5}}
  kit: {pickup: {repair: 10}}
  flag: {visible: always, capture_point: {takes: 1s}}
behaviours:
  war:
    find_hostile: {}
    pass: {hurt: {}, pass: {retreat: {}}, fail: {follow_target: {}}}
    fail: {collect: {}, fail: {capture: {}, fail: {assault: {}, fail: {scout: {}}}}}
`

// walkerRules covers the components of a game on foot.
const walkerRules = `
game: odd
modes:
  odd: {free_for_all: true, seats: 4, objects_per_seat: 60, map: odd, match: match, team: team, seat: seat}
maps:
  odd:
    tiles:
      legend: {"#": {kind: wall}, S: {use: spawn}, T: {kind: portal}, p: {kind: pad}, "~": {kind: pool}}
      rows: "T.S..p.S .#.p..#. S..~#.pT .p..S..S"
kinds:
  match: {match: {}, friendly_fire: {}}
  team: {score: {}, doctrine: {behaviour: war}}
  seat: {record: {}, spawner: {units: [gunner, thrower, phaser]}}
  wall: {visible: static, body: {length: 48, width: 48, height: 40}, opaque: {}}
  unit: {abstract: true, controls: {}, health: {points: 40}, sight: {range: 400}, collector: {},
         bot: {think: 100ms}, teleportable: {}, modifiable: {by: fever},
         body: {circles: {radius: 10}, height: 20, mass: 1000},
                inventory: {items: {kind: egg, start: 9, most: 9, regrows: 1s}}, walker: {speed: 150}}
  gunner: {extends: unit, body: {solidity: semi_solid}, walker: {}, arsenal: {weapons: [gun, sling]}}
  thrower: {extends: unit, body: {}, arsenal: {weapons: sling}}
  phaser: {extends: unit, walker: {}, arsenal: {weapons: [ray, gun]}}
  gun: {hand_weapon: {ammunition: shell, range: 400, cooldown: 200ms}}
  sling: {hand_weapon: {ammunition: egg, range: 200, cooldown: 200ms, throw: 300}}
  ray: {hand_weapon: {ammunition: beam, range: 400, cooldown: 200ms}}
  shell: {shot: {damage: 5}, projectile: {speed: 600}, lifetime: {after: 1s}, vanishes: {}}
  beam: {shot: {damage: 5}, phases: {}}
  egg: {body: {circles: {radius: 4}, height: 4, mass: 10}, dies_on_collision: {},
        explodes: {radius: 40, damage: 10, walled: true}, releases: {kind: pool}}
  pool: {area_effect: {radius: 30, dose: {damage: 1}}, lifetime: {after: 2s}}
  portal: {teleporter: {}}
  pad: {dispenser: {delay: 100ms, lots: {kind: kit}}}
  kit: {pickup: {repair: 10, gives: {kind: egg}, modifiers: fever, disguises: {kind: trap, chance: 50%}}}
  trap: {pickup: {}, releases: {kind: egg, count: 4, speed: 100}}
  fever: {modifier: {lasts: 1s, each: {damage: 1}, speed: 2, damage: 2}}
behaviours:
  war: {find_hostile: {}, then: {collect: {within: 100}, fail: {follow_target: {}, fail: {scout: {}}}}}
`

type tree = map[string]any

// Any rules that pass validation must play, and must continue identically from a snapshot.
func TestExtremeRulesPlayAndRestore(t *testing.T) {
	t.Parallel()
	game := sim.Game{Name: "odd", Components: slices.Concat(components.Stock(), ai.Stock())}
	for seed := range *extremeGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			rand := space.Rand(seed)
			playAndRestore(t,
				extremeRules(t, game, []string{vehicleRules, vehicleRules, walkerRules}[seed%3], &rand), &rand)
		})
	}
}

func lookUp(from any, keys ...string) tree {
	for _, key := range keys {
		from = from.(tree)[key]
	}
	found, _ := from.(tree)
	return found
}

func randomKey(rand *space.Rand, of tree) string {
	if len(of) == 0 {
		return ""
	}
	return slices.Sorted(maps.Keys(of))[rand.Below(len(of))]
}

// extremeRules pushes settings to the limits that the schema gives, and copies components to other
// kinds. It keeps each change that passes validation.
func extremeRules(t *testing.T, game sim.Game, plain string, rand *space.Rand) (accepted *sim.Rules) {
	var file, schema tree
	text, err := game.Schema()
	if err != nil || json.Unmarshal(text, &schema) != nil || yaml.Unmarshal([]byte(plain), &file) != nil {
		t.Fatal("the schema or the plain rules cannot be read", err)
	}
	try := func(in tree, key string, value any) {
		old, had := in[key]
		in[key] = value
		text, _ := json.Marshal(file)
		loaded, err := sim.LoadFiles(game, []rules.File{{Name: "odd.yaml", Data: text}})
		switch {
		case err == nil:
			accepted = loaded
		case had:
			in[key] = old
		default:
			delete(in, key)
		}
	}
	try(file, "tick", []string{"5ms", "32ms", "250ms"}[rand.Below(3)])
	if accepted == nil {
		t.Fatal("the plain rules are refused")
	}
	kinds := lookUp(file, "kinds")
	for range 80 {
		kind := lookUp(kinds, randomKey(rand, kinds))
		component := randomKey(rand, kind)
		if lookUp(kind, component) == nil {
			continue
		}
		settings := lookUp(schema, "properties", "kinds", "additionalProperties", "properties", component, "properties")
		name := randomKey(rand, settings)
		limits := lookUp(settings, name)
		if rand.Below(4) == 0 {
			try(lookUp(kinds, randomKey(rand, kinds)), component, maps.Clone(lookUp(kind, component)))
		} else if limit, isNumber := limits[[]string{"minimum", "maximum"}[rand.Below(2)]]; isNumber {
			try(lookUp(kind, component), name, limit)
		}
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the rules: %s", accepted.Files()[0].Data)
		}
	})
	return accepted
}

func playAndRestore(t *testing.T, r *sim.Rules, rand *space.Rand) {
	w, err := sim.New(r, sim.Setup{Seed: uint64(rand.Uint32())})
	if err != nil {
		t.Fatal(err)
	}
	schema := &w.Scene().Schema
	commands := []sim.Command{{Op: sim.Sit, Generation: 1}}
	for range 6 {
		restored, err := sim.Restore(r, w.Snapshot())
		if err != nil {
			t.Fatal(err)
		}
		for range 40 {
			commands = append(commands, sim.Command{
				Generation: 1,
				Input:      randomInput(schema, uint32(w.Tick())+1, rand),
			})
			w.Step(commands, nil)
			restored.Step(commands, nil)
			commands = commands[:0]
		}
		if w.Hash() != restored.Hash() {
			t.Fatalf("by tick %d the restored battle has gone another way", w.Tick())
		}
	}
}

func randomInput(schema *protocol.Schema, seq uint32, rand *space.Rand) protocol.Input {
	if rand.Below(2) == 0 {
		return protocol.Input{
			Seq:  seq,
			Keys: rand.Uint32() % (1 << len(schema.Keys)),
			AimX: int32(rand.Below(800)),
			AimY: int32(rand.Below(800)),
		}
	}
	input := protocol.Input{Seq: seq, IsCommand: true, Command: uint32(rand.Below(len(schema.Commands)))}
	for _, field := range schema.Commands[input.Command].Fields {
		most := min(field.Max, []int32{1, 40, 800, field.Max}[rand.Below(4)])
		input.Args = append(input.Args, space.Between(rand, field.Min, most))
	}
	return input
}
