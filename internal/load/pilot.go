package load

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fogline/fogline/client"
)

// courses are the ways to drive, each as likely as the next.
var courses = [][]string{
	{"forward"}, {"forward"}, {"forward"},
	{"forward", "left"}, {"forward", "right"},
	{"back", "left"}, {"back", "right"},
}

// A course is held for so many inputs.
const (
	shortestCourse = 5
	longestCourse  = 25
)

// A pilot drives at random and never stops firing: at the nearest hostile in
// sight, or else at a random place.
type pilot struct {
	random   *rand.Rand
	controls client.Controls
	holdFor  int
}

func newPilot(seed uint64) *pilot { return &pilot{random: rand.New(rand.NewPCG(seed, 0))} }

func (p *pilot) steer(view *client.View) client.Controls {
	if p.holdFor--; p.holdFor <= 0 {
		scene := view.Battle.Scene
		p.holdFor = shortestCourse + p.random.IntN(longestCourse-shortestCourse+1)
		keys := slices.Concat(courses[p.random.IntN(len(courses))], []string{"fire"})
		p.controls = client.Controls{
			Keys: slices.DeleteFunc(keys, func(key string) bool { return scene.Schema.Key(key) == 0 }),
			AimX: int32(p.random.IntN(scene.Map.Width + 1)),
			AimY: int32(p.random.IntN(scene.Map.Height + 1)),
		}
	}
	controls := p.controls
	if target, found := nearestHostile(view); found {
		controls.AimX, controls.AimY = int32(target.x), int32(target.y)
	}
	return controls
}

type place struct{ x, y float64 }

func placeOf(object client.Object) (place, bool) {
	x, placed := object.Lookup("body.x")
	return place{x, object.Get("body.y")}, placed
}

func nearestHostile(view *client.View) (nearest place, found bool) {
	var own place
	hostiles := make([]place, 0, 32)
	for _, object := range view.Objects {
		team := object.Team()
		if team < 0 {
			continue
		}
		switch at, placed := placeOf(object); {
		case !placed:
		case object.Seat() == view.Battle.Seat:
			own = at
		case team != view.Battle.Team && object.Get("fog.remembered") == 0:
			hostiles = append(hostiles, at)
		}
	}
	shortest := math.Inf(1)
	for _, at := range hostiles {
		if distance := math.Hypot(at.x-own.x, at.y-own.y); distance < shortest {
			nearest, shortest = at, distance
		}
	}
	return nearest, len(hostiles) > 0
}
