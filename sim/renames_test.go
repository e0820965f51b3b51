package sim_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

const vaultRules = `game: test
modes:
  world: {persistent: {}, seats: 2, map: yard, match: nothing, team: nothing, seat: nothing}
  duel: {seats: 2, map: yard, match: nothing, team: nothing, seat: nothing}
maps:
  yard: {size: 256, objects: {kind: chest, at: {x: 100, y: 100}}}
kinds:
  nothing: {}
  chest: {visible: remembered, body: {length: 20, width: 20, height: 20}, vault: {}}
  box: {extends: chest, without: vault}
  tower: {body: {length: 20, width: 20, height: 20}, sight: {range: 200}}
`

type vaultSpec struct{}

// vault is the state as the first build has it. The types after it are what later builds make of it.
type vault struct {
	gold  int32
	bags  [2]struct{ gems int32 }
	spare int32
}

func (v *vault) Fields(f *sim.Fields) {
	f.Show("gold", &v.gold, sim.Watchers, sim.AsCount)
	f.Add("bags", &v.bags)
	f.Add("spare", &v.spare)
}

type declaredVault struct {
	coins int32
	sacks [2]struct {
		jewels int32 `formerly:"stones, Gems"`
	}
	spare int32
}

func (v *declaredVault) Fields(f *sim.Fields) {
	f.Show("coins", &v.coins, sim.Watchers, sim.AsCount)
	f.Formerly("coins", "money", "gold")
	f.Add("sacks", &v.sacks)
	f.Formerly("sacks", "bags")
	f.Add("spare", &v.spare)
}

type undeclaredVault struct {
	gold  int32
	bags  [2]struct{ jewels int32 }
	spare int32
}

func (v *undeclaredVault) Fields(f *sim.Fields) {
	f.Add("gold", &v.gold)
	f.Add("bags", &v.bags)
	f.Add("spare", &v.spare)
}

type smallerVault struct{ gold int32 }

func (v *smallerVault) Fields(f *sim.Fields) { f.Add("gold", &v.gold) }

type narrowVault struct{ gold int8 }

func (v *narrowVault) Fields(f *sim.Fields) { f.Add("gold", &v.gold) }

type ambiguousVault struct{ coins, gold int32 }

func (v *ambiguousVault) Fields(f *sim.Fields) {
	f.Add("coins", &v.coins)
	f.Formerly("coins", "gold")
	f.Add("gold", &v.gold)
}

// vaultBuild loads the rules with a component whose state is State. It keeps a fuel under the name "bank".
func vaultBuild[State any](definition sim.Definition, dropped ...string) *sim.Rules {
	if definition.Install == nil {
		definition.Install = func(w *sim.World) { sim.Keep[fuel](w, "bank", 1) }
	}
	text := vaultRules
	if !slices.Contains(definition.Formerly, "vault") {
		text = strings.ReplaceAll(text, "vault", definition.Name)
	}
	all := append(components.Stock(), sim.Define[vaultSpec, State](definition))
	game := sim.Game{Name: "test", Components: all, Dropped: dropped}
	return testutil.Must(sim.Load(game, fstest.MapFS{"game.yaml": {Data: []byte(text)}}))
}

// storedVault returns a snapshot of the first build, in which team 0 has seen the chest.
func storedVault(mode string) []byte {
	rules := vaultBuild[vault](sim.Definition{Name: "vault", Install: func(w *sim.World) {
		bank := sim.Keep[fuel](w, "bank", 1)
		sim.TableOf[vaultSpec, vault](w).OnSpawn(func(row *sim.Row[vaultSpec, vault], _ sim.Origin) {
			row.State.gold = 700
			row.State.bags[1].gems = 9
			bank[0].left = 55
		})
	}})
	w := testutil.Must(sim.New(rules, sim.Setup{Mode: mode}))
	tower := &sim.Gift{Kind: "tower", Seat: sim.Nobody, X: 160, Y: 100}
	w.Step([]sim.Command{{Op: sim.Give, Gift: tower}}, nil)
	return w.Snapshot()
}

func TestDeclaredRenamesKeepEveryValue(t *testing.T) {
	var bank []fuel
	install := func(w *sim.World) {
		bank = sim.Keep[fuel](w, "treasury", 1)
		w.Formerly("treasury", "bank")
	}
	rules := vaultBuild[declaredVault](sim.Definition{Name: "safe", Formerly: []string{"vault"}, Install: install})
	w := testutil.Must(sim.Restore(rules, storedVault("world")))
	objects := w.Inspect()
	chest := objects[slices.IndexFunc(objects, func(o sim.Inspected) bool { return o.Kind == "chest" })]
	if chest.Fields["safe.coins"] != 700 || chest.Fields["safe.sacks.1.jewels"] != 9 || bank[0].left != 55 {
		t.Errorf("the chest has %v, and the bank %v", chest.Fields, bank)
	}
	if held := w.Fog().Knowledge(0).Held; !slices.Contains(held, 700) {
		t.Errorf("the team remembers %v", held)
	}
}

func TestAPersistentBattleRejectsABuildThatWouldResetIt(t *testing.T) {
	same := sim.Definition{Name: "vault"}
	otherBank := sim.Definition{Name: "vault", Install: func(w *sim.World) { sim.Keep[fuel](w, "treasury", 1) }}
	renamed := vaultBuild[smallerVault](sim.Definition{Name: "safe"}, "vault.bags", "vault.spare")
	for name, c := range map[string]struct {
		rules *sim.Rules
		want  *sim.LossError
	}{
		"a nested field": {vaultBuild[undeclaredVault](same), &sim.LossError{
			Lost:   []string{"vault.bags.0.gems", "vault.bags.1.gems"},
			Gained: []string{"vault.bags.0.jewels", "vault.bags.1.jewels"},
		}},
		"a component": {renamed, &sim.LossError{
			Lost: []string{"vault.gold"}, Gained: []string{"safe.gold"},
		}},
		"a kept value": {vaultBuild[vault](otherBank), &sim.LossError{
			Lost: []string{"kept.bank.left"}, Gained: []string{"kept.treasury.left"},
		}},
		"a narrower type":   {vaultBuild[narrowVault](same, "vault"), &sim.LossError{Narrowed: []string{"vault.gold"}}},
		"only a loss":       {vaultBuild[smallerVault](same), nil},
		"a loss on purpose": {vaultBuild[undeclaredVault](same, "vault.bags"), nil},
	} {
		_, err := sim.Restore(c.rules, storedVault("world"))
		got, _ := errors.AsType[*sim.LossError](err)
		if !reflect.DeepEqual(got, c.want) || got == nil && err != nil {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if _, err := sim.Restore(c.rules, storedVault("duel")); err != nil {
			t.Errorf("%s: a battle that ends was rejected: %v", name, err)
		}
	}
}

func TestAFormerNameCannotMeanTwoThings(t *testing.T) {
	_, err := load(validRules, sim.Define[vaultSpec, ambiguousVault](sim.Definition{Name: "vault"}))
	wantError(t, err, "the fields coins and gold both have or had the name gold")
	_, err = load(validRules, sim.Define[vaultSpec, vault](sim.Definition{Name: "vault", Formerly: []string{"body"}}))
	wantError(t, err, "component vault has the name")
	renamed := sim.Define[vaultSpec, vault](sim.Definition{Name: "safe", Formerly: []string{"vault"}})
	_, err = load(edited("nothing: {}", "nothing: {safe: {}, vault: {}}"), renamed)
	wantError(t, err, "nothing has both safe and its former name vault")
}
