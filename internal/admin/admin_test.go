package admin

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// Every run tries the same cases, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestNoTextPutsAControlCharacterOnTheTerminal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOf(rapid.RuneFrom([]rune("\x1b\a\r\n\t\x7f\u009b\u0085\u202e\u2066\u2028\"\\[2Jé猫 "))).Draw(t, "name")
		player := node.PlayerInfo{ID: "1", Name: name}
		var asJSON strings.Builder
		if err := JSON(&asJSON, player); err != nil {
			t.Fatal(err)
		}
		var back node.PlayerInfo
		if err := json.Unmarshal([]byte(asJSON.String()), &back); err != nil || back != player {
			t.Fatalf("JSON gives back %+v, %v", back, err)
		}
		state, _ := json.Marshal(player)
		summary, err := Summary(&node.Inspection{State: state}, false)
		table := Players.Format([]node.PlayerInfo{player})
		if err != nil || len(table) != 2 {
			t.Fatalf("the table is %q, and the summary fails with %v", table, err)
		}
		for _, text := range []string{asJSON.String(), summary, table[1]} {
			if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
				t.Fatalf("printed %q", text)
			}
		}
	})
	if got := Line("a\x9bb"); got != "a\ufffdb" {
		t.Errorf("a byte that is not UTF-8 becomes %q", got)
	}
}

func TestFindPrefersAWholeIDToALongerOne(t *testing.T) {
	names := []string{"node-10", "node-1", "worker", "worker"}
	same := func(name string) string { return name }
	for prefix, want := range map[string]string{"node-1": "node-1", "node-10": "node-10", "w": "worker", "node": "", "x": "", "": ""} {
		if got, err := Find("node", names, same, prefix); got != want || (err != nil) != (want == "") {
			t.Errorf("%q finds %q, %v", prefix, got, err)
		}
	}
}

func TestABattleOnTheMoveIsListedOnce(t *testing.T) {
	left := node.BattleInfo{ID: "1", Node: "z", Epoch: 1}
	arrived := node.BattleInfo{ID: "1", Node: "b", Epoch: 2}
	homeless := node.BattleInfo{ID: "1", Epoch: 2}
	other := node.BattleInfo{ID: "0"}
	cluster := Cluster{{Battles: []node.BattleInfo{left, homeless}}, {Battles: []node.BattleInfo{arrived, other}}}
	if got := cluster.Battles(); !slices.Equal(got, []node.BattleInfo{other, arrived}) {
		t.Errorf("the battles are %+v", got)
	}
}

func TestTheNarratorTellsOnlyWhatChanged(t *testing.T) {
	fields := protocol.Fields{{Name: "x", Per: 4}, {Name: "health"}}
	scene := &protocol.Scene{Schema: protocol.Schema{
		Kinds: []protocol.Kind{{Name: "tank", Fields: fields}}, Events: []protocol.Signal{{Name: "blast", Fields: fields[:1]}},
	}}
	view := &protocol.View{Objects: []protocol.Object{{ID: 1, Values: []int32{2, 9}}, {ID: 2, Values: []int32{0, 5}}, {ID: 3, Values: []int32{8, 1}}}}
	var narrator Narrator
	got := narrator.Tell(node.Sight{Header: codec.Header{Keyframe: true, Epoch: 1, Tick: 7}, Scene: scene, View: view, Bytes: 30})

	view.Objects[0].Values[0] = 3 // in place, as a decoder does
	view.Objects = view.Objects[:2]
	view.Marks = []protocol.Mark{12}
	view.Events = []protocol.Event{{Values: []int32{8}}}
	got += narrator.Tell(node.Sight{Header: codec.Header{Epoch: 1, Tick: 8}, Scene: scene, View: view, Bytes: 9})

	const want = `epoch 1 tick 7: keyframe, 30 bytes
  + 1 tank x=0.5 health=9
  + 2 tank x=0 health=5
  + 3 tank x=2 health=1
epoch 1 tick 8: 9 bytes
  - 3 tank
  ~ 1 tank x=0.75
  ! blast x=2
  radar [12]
`
	if got != want {
		t.Errorf("it tells:\n%s", got)
	}
}
