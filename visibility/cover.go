package visibility

import (
	"slices"

	"github.com/fogline/fogline/space"
)

// Cover is what blocks sight: the ground, and the exact outlines of the obstacles on it.
type Cover struct {
	cols   uint32
	ground []byte
	// peak is the height of the highest ground.
	peak      space.Dist
	obstacles obstacleGrid
}

func newCover(terrain *space.Terrain, slots int) *Cover {
	return &Cover{
		cols:      uint32(terrain.Cells().Cols),
		ground:    terrain.Heights(),
		peak:      space.Dist(slices.Max(terrain.Heights())) * space.Px,
		obstacles: newObstacleGrid(terrain.Bounds().Max, slots),
	}
}

// Raise adds an obstacle that blocks sight from the ground up to the height top. radius must
// enclose its outline.
func (c *Cover) Raise(solid *space.Solid, radius, top space.Dist) {
	c.obstacles.add(obstacle{solid: *solid, radius: radius, top: top})
}

// Lower removes every obstacle whose centre is in area.
func (c *Cover) Lower(area space.Rect) { c.obstacles.removeIn(area) }

// Clear reports whether an eye can see a place. Both must be on the map.
func (c *Cover) Clear(eye space.Vec3, place Place) bool {
	if !c.clearsGround(eye, place) {
		return false
	}
	line := sightLine{eye: eye, target: place.At}
	line.aimAt(place.At.Vec)
	blocker := c.obstacles.findBlocker(&line)
	if blocker == nil {
		return true
	}
	if place.Bulk == 0 {
		return false
	}
	// In a row of similar objects, each hides the centre of the next from most angles, but not its
	// near sides.
	ahead := place.Heading.Dir()
	for _, axis := range [...]space.Dir{ahead, ahead.Right()} {
		if eye.Sub(place.At.Vec).Along(axis) < 0 {
			axis = axis.Back()
		}
		line.aimAt(place.At.Add(axis.Times(place.Bulk)))
		// Whatever hides the centre usually hides the sides too, so test it before searching.
		if !line.blockedBy(blocker) && c.obstacles.findBlocker(&line) == nil {
			return true
		}
	}
	return false
}

// clearsGround reports whether the line stays above the terrain. It samples one cell in each column
// that the line crosses, or in each row if it crosses more rows.
func (c *Cover) clearsGround(eye space.Vec3, place Place) bool {
	if min(eye.Z, place.At.Z) >= c.peak {
		return true
	}
	delta := place.At.Sub(eye.Vec)
	span := max(space.Abs(delta.X), space.Abs(delta.Y))
	// The cells at both ends are skipped, so that the ground under the eye or the target hides
	// nothing.
	steps := (span - place.Bulk - space.Cell/2) / space.Cell
	if steps <= 0 {
		return true
	}
	// Division rounds towards zero, which keeps every step between the two ends.
	stride := int64(space.RatioOf(space.Cell, span))
	step := func(d space.Dist) space.Dist { return space.Dist(int64(d) * stride / int64(space.One)) }
	dx := step(delta.X)
	dy := step(delta.Y)
	dz := step(place.At.Z - eye.Z)

	x := uint32(eye.X)
	y := uint32(eye.Y)
	z := eye.Z
	for range steps {
		x += uint32(dx)
		y += uint32(dy)
		z += dz
		if space.Dist(c.ground[y/uint32(space.Cell)*c.cols+x/uint32(space.Cell)])*space.Px > z {
			return false
		}
	}
	return true
}
