package components_test

import (
	"maps"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/simtest"
)

const carrierRules = `
game: rig
tick: 25ms
modes:
  raid: {seats: 2, map: flat, match: nothing, team: nothing, seat: nothing, bring: {items: {medkit: 3}, at_stake: true}}
  stroll: {seats: 2, map: flat, match: nothing, team: nothing, seat: nothing, bring: {all: true}}
  melee: {seats: 4, map: yard, match: nothing, team: nothing, seat: seat, bring: {all: true, at_stake: true}}
maps:
  flat: {size: 2048}
  yard: {size: 256, scatter: [{kind: cache, count: 6}, {kind: vault, count: 1}]}
kinds:
  nothing: {}
  seat: {spawner: {units: porter, anywhere: true}}
  scrounger:
    {body: {circles: {radius: 10}, height: 10, mass: 100}, controls: {}, walker: {speed: 200}, health: {points: 100},
     sight: {range: 80}, collector: {}}
  porter: {extends: scrounger, carrier: {drops: sack, uses: {item: medkit, repair: 30}}}
  raider: {extends: porter, carrier: {one_life: true}}
  sack: {pickup: {}, loot: {holds: {item: gem, count: 5}}}
  chest: {pickup: {}, loot: {holds: [{item: gem, count: 2}, {item: medkit, chance: 0%}]}}
  cache: {dispenser: {lots: {kind: chest}, delay: 1s}}
  exit: {extraction: {wait: 1s}}
  vault: {extraction: {wait: 1s, stays: true}}
economy:
  items:
    medkit: {stack: 5}
    gem: {stack: 99}
`

// newRaid returns a battle in which seat 0 has brought 3 medkits, and has a unit at 500, 500.
func newRaid(t *testing.T, mode, kind string) (*rig, sim.ID) {
	t.Helper()
	r := rigFor(t, load(t, "rig", carrierRules), sim.Setup{Mode: mode})
	r.next = []sim.Command{{Op: sim.Sit, Generation: 1, Holder: 7}, {Seat: 1, Op: sim.Sit, Generation: 1, Holder: 8}}
	r.run(1)
	delivery := &sim.Delivery{Key: "k", Items: sim.Amounts{"medkit": 3}}
	r.next = []sim.Command{{Op: sim.Bring, Holder: 7, Delivery: delivery}}
	r.run(1)
	return r, r.place(kind, player, 500, 500).ID
}

func (r *rig) orderItem(command string, args ...int32) {
	number := uint32(r.schema.Command(command))
	input := protocol.Input{Seq: r.input.Seq + 1, IsCommand: true, Command: number, Args: args}
	r.next = []sim.Command{{Generation: 1, Input: input}}
	r.run(1)
}

func (r *rig) wantBag(seat int, want sim.Amounts) {
	r.Helper()
	if got := r.SeatBag(seat).Amounts(); !maps.Equal(got, want) {
		r.Fatalf("seat %d carries %v, want %v", seat, got, want)
	}
}

// runForTransfers returns all that some ticks ask of accounts.
func (r *rig) runForTransfers(ticks int) (transfers []sim.Transfer) {
	for range ticks {
		r.run(1)
		transfers = append(transfers, r.Transfers()...)
	}
	return transfers
}

func TestAnItemIsUsedUpOnlyIfItHelps(t *testing.T) {
	r, unit := newRaid(t, "raid", "porter")
	r.orderItem("use_item", 0)
	r.wantBag(0, sim.Amounts{"medkit": 3})

	r.hurt(unit, 70, enemy)
	r.run(1)
	r.orderItem("use_item", 0)
	r.orderItem("use_item", 0) // This is within the cooldown.
	r.run(second)
	r.orderItem("use_item", 1)
	r.orderItem("use_item", 999)
	r.wantBag(0, sim.Amounts{"medkit": 2})
	if health := r.field(unit, "health.points"); health != 60 {
		t.Errorf("the unit has %d health, want 60", health)
	}
}

func TestOnlyACarrierCollectsLoot(t *testing.T) {
	r, _ := newRaid(t, "raid", "scrounger")
	chest := r.spawn("chest", sim.Origin{Party: sim.Neutral, At: vec(500, 515).At(0)})
	r.run(2)
	r.wantBag(0, sim.Amounts{"medkit": 3})
	r.place("porter", enemy, 500, 530)
	r.run(2)
	r.wantBag(1, sim.Amounts{"gem": 2})
	if r.Alive(chest) {
		t.Error("the chest is still there")
	}
}

func TestDroppedItemsWaitForAnotherUnitOrForTheDropperToReturn(t *testing.T) {
	r, unit := newRaid(t, "raid", "porter")
	r.orderItem("drop_item", 0, 2)
	r.run(second)
	r.wantBag(0, sim.Amounts{"medkit": 1})
	r.Remove(unit)
	r.run(2)
	r.place("porter", player, 500, 500)
	r.run(2)
	r.wantBag(0, sim.Amounts{"medkit": 3})
}

func TestItemsAtStakeFallWhereTheirCarrierDiesOrIsLeft(t *testing.T) {
	for name, lose := range map[string]func(*rig, sim.ID){
		"death":   func(r *rig, unit sim.ID) { r.hurt(unit, 100, enemy) },
		"forfeit": func(r *rig, _ sim.ID) { r.next = []sim.Command{{Op: sim.Forfeit}} },
	} {
		t.Run(name, func(t *testing.T) {
			r, unit := newRaid(t, "raid", "raider")
			lose(r, unit)
			transfers := r.runForTransfers(2)
			if len(transfers) != 1 || transfers[0].Items != nil || transfers[0].Brought["medkit"] != 3 {
				t.Fatalf("the transfers are %+v, want one that brings nothing home", transfers)
			}
			if lost := transfers[0].Outcome == protocol.OutcomeLoss; lost != (name == "death") {
				t.Errorf("the outcome is %q", transfers[0].Outcome)
			}
			r.place("porter", enemy, 500, 521)
			r.run(2)
			r.wantBag(1, sim.Amounts{"medkit": 3})
		})
	}
}

func TestItemsThatAreNotAtStakeSurviveTheirCarrier(t *testing.T) {
	r, unit := newRaid(t, "stroll", "raider")
	r.hurt(unit, 100, enemy)
	if transfers := r.runForTransfers(2); len(transfers) != 1 || transfers[0].Items["medkit"] != 3 {
		t.Errorf("the transfers are %+v, want one with 3 medkits", transfers)
	}
}

func TestExtractionTakesAnUnbrokenWait(t *testing.T) {
	for _, zone := range []string{"exit", "vault"} {
		t.Run(zone, func(t *testing.T) {
			r, _ := newRaid(t, "raid", "raider")
			at := sim.Origin{Party: sim.Neutral, At: vec(550, 500).At(0)}
			first := r.spawn(zone, at)
			early := r.runForTransfers(second - 2)
			r.Remove(first)
			r.run(2)
			r.spawn(zone, at)
			early = append(early, r.runForTransfers(second-2)...)
			if early != nil {
				t.Fatalf("extracted too early: %+v", early)
			}
			transfers := r.runForTransfers(3 * second)
			if len(transfers) != 1 || transfers[0].Items["medkit"] != 3 || r.Settled(0) != (zone == "exit") {
				t.Errorf("the transfers are %+v, and settled is %v", transfers, r.Settled(0))
			}
			r.wantBag(0, nil)
		})
	}
}

func TestCarryingKeepsTheEnginesPromises(t *testing.T) {
	files := fstest.MapFS{"rig.yaml": {Data: []byte(carrierRules)}}
	game := sim.Game{Name: "rig", Components: components.Stock(), Files: files}
	simtest.Run(t, simtest.Battle{Game: game, Setup: sim.Setup{Mode: "melee"}, Ticks: 300, Stride: 5})
}
