package display

import (
	"encoding/json"
	"flag"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// Every run tries the same cases, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestNoTextPutsAControlCharacterOnTheTerminal(t *testing.T) {
	hostileText := rapid.StringOf(rapid.RuneFrom([]rune("\x1b\a\r\n\t\x7f\u009b\u0085\u202e\u2066\u2028\"\\[2Jé猫 ")))
	rapid.Check(t, func(t *rapid.T) {
		player := wire.PlayerInfo{ID: "1", Name: hostileText.Draw(t, "name")}
		var asJSON strings.Builder
		if err := JSON(&asJSON, player); err != nil {
			t.Fatal(err)
		}
		var decoded wire.PlayerInfo
		if err := json.Unmarshal([]byte(asJSON.String()), &decoded); err != nil || decoded != player {
			t.Fatalf("JSON gives back %+v, %v", decoded, err)
		}
		state, _ := json.Marshal(player)
		asYAML, err := InspectionYAML(&wire.Inspection{State: state}, false)
		table := PlayerTable.Format([]wire.PlayerInfo{player})
		if err != nil || len(table) != 2 {
			t.Fatalf("the table is %q, and the YAML fails with %v", table, err)
		}
		for _, text := range []string{asJSON.String(), asYAML, table[1]} {
			if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
				t.Fatalf("printed %q", text)
			}
		}
	})
	if got := EscapeLine("a\x9bb"); got != "a\ufffdb" {
		t.Errorf("a byte that is not UTF-8 becomes %q", got)
	}
}

func TestStreamDiffShowsOnlyWhatChanged(t *testing.T) {
	fields := protocol.Fields{{Name: "x", Per: 4}, {Name: "health"}}
	scene := &protocol.Scene{Schema: protocol.Schema{
		Kinds:  []protocol.Kind{{Name: "tank", Fields: fields}},
		Events: []protocol.Signal{{Name: "blast", Fields: fields[:1]}},
	}}
	view := &protocol.View{Objects: []protocol.Object{
		{ID: 1, Values: []int32{2, 9}},
		{ID: 2, Values: []int32{0, 5}},
		{ID: 3, Values: []int32{8, 1}},
	}}
	var diff StreamDiff
	keyframe := codec.Header{Keyframe: true, Epoch: 1, Tick: 7}
	got := diff.Format(spectator.Update{Header: keyframe, Scene: scene, View: view, Bytes: 30})

	view.Objects[0].Values[0] = 3 // A decoder changes its view in place, too.
	view.Objects = view.Objects[:2]
	view.Marks = []protocol.Mark{12}
	view.Events = []protocol.Event{{Values: []int32{8}}}
	got += diff.Format(spectator.Update{Header: codec.Header{Epoch: 1, Tick: 8}, Scene: scene, View: view, Bytes: 9})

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
		t.Errorf("it shows:\n%s", got)
	}
}
