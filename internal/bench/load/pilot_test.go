package load

import (
	"maps"
	"slices"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

func TestPilotAimsAtTheNearestHostileInSightWithTheKeysThatExist(t *testing.T) {
	kind := &protocol.Kind{Fields: protocol.Fields{
		{Name: "object.team"}, {Name: "object.seat"}, {Name: "body.x"}, {Name: "body.y"}, {Name: "fog.remembered"},
	}}
	view := &client.View{Battle: protocol.Battle{Seat: 2, Scene: &protocol.Scene{
		Map:    protocol.Map{Width: 1000, Height: 1000},
		Schema: protocol.Schema{Keys: []string{"forward", "left", "fire", "horn"}},
	}}}
	for _, values := range [][]int32{
		{1, 1, 100, 100, 0},   // a far hostile
		{0, 0, 510, 500, 0},   // a friend
		{-1, -1, 505, 500, 0}, // a crate
		{1, -1, 520, 500, 1},  // a remembered hostile
		{1, 3, 600, 550, 0},   // the target
		{0, 2, 500, 500, 0},   // the player
	} {
		view.Objects = append(view.Objects, client.Object{Kind: kind, Values: values})
	}

	p := newPilot(1)
	pressed := map[string]bool{}
	given := map[int]hint{}
	computeHints(view, func(seat int, a hint) { given[seat] = a })
	if len(given) != 2 || given[0].target != (position{600, 550}) {
		t.Errorf("the team was advised %+v", given)
	}
	for range 1000 {
		controls := p.steer(view.Battle.Scene, given[2])
		if controls.AimX != 600 || controls.AimY != 550 || !slices.Contains(controls.Keys, "fire") {
			t.Fatalf("got %+v, want fire at 600, 550", controls)
		}
		for _, key := range controls.Keys {
			pressed[key] = true
		}
	}
	if got, want := slices.Sorted(maps.Keys(pressed)), []string{"fire", "forward", "left"}; !slices.Equal(got, want) {
		t.Errorf("pressed %q, want %q", got, want)
	}
}

func TestPilotLetsAChargeGo(t *testing.T) {
	p := newPilot(1)
	scene := &protocol.Scene{Schema: protocol.Schema{Keys: []string{"fire"}}}
	held := 0
	for range 1000 {
		held++
		if len(p.steer(scene, hint{charging: true}).Keys) == 0 {
			held = 0
		}
		if held > longestCourse {
			t.Fatalf("the trigger was held for %d inputs", held)
		}
	}
}
