package load

import (
	"math/rand/v2"
	"slices"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

// courses are the ways to drive, each as likely as the next.
var courses = [][]string{
	{"forward"}, {"forward"}, {"forward"},
	{"forward", "left"}, {"forward", "right"},
	{"back", "left"}, {"back", "right"},
}

// These bound how many inputs a course is held for.
const (
	shortestCourse = 5
	longestCourse  = 25
)

// A pilot drives at random and never stops firing: at the nearest hostile in
// sight, or else at a random place. It releases a charged weapon at the end of each course.
type pilot struct {
	random   *rand.Rand
	controls client.Controls
	holdFor  int
}

func newPilot(seed uint64) *pilot { return &pilot{random: rand.New(rand.NewPCG(seed, 0))} }

func (p *pilot) steer(scene *protocol.Scene, a hint) client.Controls {
	p.holdFor--
	if p.holdFor <= 0 {
		p.holdFor = shortestCourse + p.random.IntN(longestCourse-shortestCourse+1)
		keys := slices.Concat(courses[p.random.IntN(len(courses))], []string{"fire"})
		p.controls = client.Controls{
			Keys: slices.DeleteFunc(keys, func(key string) bool { return scene.Schema.Key(key) == 0 }),
			AimX: int32(p.random.IntN(scene.Map.Width + 1)),
			AimY: int32(p.random.IntN(scene.Map.Height + 1)),
		}
	}
	controls := p.controls
	if a.found {
		controls.AimX = int32(a.target.x)
		controls.AimY = int32(a.target.y)
	}
	if a.charging && p.holdFor == 1 {
		controls.Keys = slices.DeleteFunc(slices.Clone(controls.Keys), func(key string) bool { return key == "fire" })
	}
	return controls
}
