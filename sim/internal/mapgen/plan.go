// Package mapgen generates a map from a Plan, which is a map's definition in the rule files, and a
// random generator. What a plan puts at explicit coordinates is the same in every battle, and the
// rest is random. Start at Plan.Generate.
package mapgen

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Plan describes a map.
type Plan struct {
	Size     []space.Dist `rule:"size" default:"" min:"128" doc:"The side of a square, or the width and the height. Without it, the size of the tiles' picture."`
	ForSeats int32        `rule:"for_seats" default:"0" max:"4096" doc:"If set, the size and counts are for this many seats, and the map's area grows with the battle."`
	Mirror   bool         `rule:"mirror" default:"false" doc:"Repeats all but the pictures of heights and tiles across the centre. Team 0's places become team 1's, and team 2's team 3's."`
	Heights  HeightMap    `rule:"heights" default:"" doc:"The lie of the land, as a picture in digits."`
	Tiles    Tiles        `rule:"tiles" default:"" doc:"Objects, places and ground, as a picture in characters."`
	Hills    []Hills      `rule:"hills" default:"" doc:"Hills and ridges on top of that. Heights add up to at most 255 px."`
	Ground   []Patch      `rule:"ground" default:"" doc:"Textures, each painted over those before it. They change only the look."`
	Objects  []Objects    `rule:"objects" default:"" doc:"Objects at given points, static or not."`
	Places   []Place      `rule:"places" default:"" doc:"Areas that modes use."`
	Scatter  []Scatter    `rule:"scatter" default:"" doc:"Objects strewn at random, clear of the objects and places above, as far as they find room."`
}

// Point is a point on the map.
type Point struct {
	X space.Dist `rule:"x" doc:"From the left edge."`
	Y space.Dist `rule:"y" doc:"From the top edge."`
}

// Hills describes several similar hills at random positions, or one hill or ridge at given points.
type Hills struct {
	At     []Point     `rule:"at" default:"" doc:"Where a hill stands, or the points that a ridge runs through. Without it, hills stand at random."`
	Count  int32       `rule:"count" default:"1" max:"1000" doc:"How many, unless at is given."`
	Across space.Dist  `rule:"across" min:"32" max:"2048" doc:"The width at the foot."`
	Height space.Dist  `rule:"height" max:"255" doc:"The height at the top."`
	Vary   space.Ratio `rule:"vary" default:"0" max:"90%" doc:"How much smaller than that a hill may be."`
	Even   bool        `rule:"even" default:"false" doc:"Spreads them evenly instead of at random. A single one stands in the centre."`
}

// Check rejects settings that would be ignored.
func (h *Hills) Check() error {
	if len(h.At) > 0 && (h.Count != 1 || h.Even) {
		return errors.New("has at, so it takes no count or even")
	}
	return nil
}

// Patch is an area of one texture.
type Patch struct {
	Texture string     `rule:"texture" doc:"A name for clients. The stock client knows grass, dirt, sand, rock, snow, mud and road."`
	At      []Point    `rule:"at" default:"" doc:"The centre of a round patch, or the points that a road runs through. Without it, the whole map."`
	Across  space.Dist `rule:"across" default:"64" min:"16" max:"2048" doc:"The width of the patch or road."`
	Above   space.Dist `rule:"above" default:"0" max:"255" doc:"Paints only ground that is at least this high."`
}

// Check rejects a texture name that a snapshot could not store.
func (p *Patch) Check() error {
	if !validTexture.MatchString(p.Texture) {
		return errors.New("needs a texture named by 1 to 64 letters, digits, dots, hyphens and underscores")
	}
	return nil
}

// Objects describes objects of one kind at given points.
type Objects struct {
	Kind rules.Kind `rule:"kind" doc:"What to place."`
	At   []Pose     `rule:"at" doc:"Where each stands."`
}

// Pose is where an object stands.
type Pose struct {
	X       space.Dist `rule:"x" doc:"From the left edge."`
	Y       space.Dist `rule:"y" doc:"From the top edge."`
	Heading space.Turn `rule:"heading" default:"0" min:"-360" doc:"Clockwise from the right."`
}

// A Place is a rules.Place in the form that rule files use.
type Place struct {
	Use     rules.Use  `rule:"use" of:"spawn,base,turret,capture,entrance" doc:"A spawn point, a base, a turret of that base, a capture point, or where the waves against the team come in."`
	Team    int32      `rule:"team" default:"-1" min:"-1" max:"63" doc:"Whose it is, from 0, or -1 for every team's."`
	X       space.Dist `rule:"x" doc:"From the left edge."`
	Y       space.Dist `rule:"y" doc:"From the top edge."`
	Radius  space.Dist `rule:"radius" default:"64" min:"1" max:"1024" doc:"Units appear within this, and scattered objects keep out of it."`
	Heading space.Turn `rule:"heading" default:"0" min:"-360" doc:"The way that things face there, clockwise from the right."`
}

// Check rejects a base or a turret without a team, because every team would build one on the same
// spot.
func (p *Place) Check() error {
	if p.Team < 0 && (p.Use == rules.Base || p.Use == rules.Emplacement) {
		return errors.New("needs a team for a " + p.Use.String())
	}
	return nil
}

// Scatter describes objects of one kind at random positions.
type Scatter struct {
	Kind  rules.Kind `rule:"kind" doc:"What to place."`
	Count int32      `rule:"count" default:"1" max:"10000" doc:"How many."`
	Room  space.Dist `rule:"room" default:"32" min:"1" max:"256" doc:"The radius that each keeps to itself."`
	Clump int32      `rule:"clump" default:"1" min:"1" max:"100" doc:"How many stand together."`
}

// Check rejects a missing or contradictory size. For a map of tiles, it also sets Size.
func (p *Plan) Check() error {
	hasCoordinates := p.Tiles.drawn() || len(p.Objects)+len(p.Places) > 0 ||
		slices.ContainsFunc(p.Hills, func(h Hills) bool { return len(h.At) > 0 }) ||
		slices.ContainsFunc(p.Ground, func(patch Patch) bool { return len(patch.At) > 0 })
	textured := p.Tiles.texturedCount()
	switch {
	case p.Tiles.drawn() && len(p.Size) > 0:
		return errors.New("has tiles, which give its size, so leave out size")
	case textured > 0 && (len(p.Ground) == 0 || len(p.Ground)+textured > 256):
		return errors.New("has tiles with a texture, so it needs a ground to paint them over, " +
			"and at most 256 textures in all")
	case p.Tiles.drawn() && p.ForSeats == 0:
		p.Size = p.Tiles.extent()
	case !p.Tiles.drawn() && len(p.Size) != 1 && len(p.Size) != 2:
		return errors.New("needs a size such as 2048, or [2048, 1536] for a width and a height")
	case p.ForSeats > 0 && hasCoordinates:
		return errors.New("grows with for_seats, so nothing in it can be at given points")
	}
	return nil
}

// Extent returns the map's width and height for a battle, rounded to whole cells. They are in the
// units of space.Dist, but may be too large for that type.
func (p *Plan) Extent(seats int) (width, height int64) {
	side := func(written space.Dist) int64 {
		cells := int64((written + space.Cell - 1) / space.Cell)
		return max(8, space.Sqrt(p.scaleToSeats(cells*cells, seats))) * int64(space.Cell)
	}
	return side(p.Size[0]), side(p.Size[len(p.Size)-1])
}

// MaxObjects returns the most objects that the map can start with, counting one for each place.
func (p *Plan) MaxObjects(seats int) int64 {
	count := int64(len(p.Places))
	for _, objects := range p.Objects {
		count += int64(len(objects.At))
	}
	if p.Mirror {
		count *= 2
	}
	count += p.Tiles.itemCount
	for _, scatter := range p.Scatter {
		count += p.scaleToSeats(int64(scatter.Count), seats) + 1 // A mirror rounds up to whole pairs.
	}
	return count
}

// strokeCost returns about how many cells generator.stroke visits for a line of that width.
func strokeCost(line []Point, width space.Dist) (cells int64) {
	for from, to := range segments(points(line)) {
		area := space.Spanning(from, to).Grown(width / 2)
		cells += (int64((area.Max.X-area.Min.X)/space.Cell) + 1) * (int64((area.Max.Y-area.Min.Y)/space.Cell) + 1)
	}
	return cells
}

// PaintCost estimates how many cells are visited to paint the hills and the ground.
func (p *Plan) PaintCost(seats int) (cells int64) {
	for _, hills := range p.Hills {
		if len(hills.At) == 0 {
			cells += p.scaleToSeats(int64(hills.Count), seats) * strokeCost([]Point{{}}, hills.Across)
		}
		cells += strokeCost(hills.At, hills.Across)
	}
	width, height := p.Extent(seats)
	for _, patch := range p.Ground {
		if len(patch.At) == 0 {
			cells += (width / int64(space.Cell)) * (height / int64(space.Cell))
		}
		cells += strokeCost(patch.At, patch.Across)
	}
	return cells
}

// CheckCost estimates the work of one pass over the plan: the number of its points, its tiles and
// the items on them.
func (p *Plan) CheckCost() int64 {
	cost := len(p.Places) + len(p.Objects) + len(p.Scatter)
	for _, hills := range p.Hills {
		cost += 1 + len(hills.At)
	}
	for _, patch := range p.Ground {
		cost += 1 + len(patch.At)
	}
	for _, row := range p.Tiles.grid {
		cost += len(row)
	}
	return int64(cost) + p.Tiles.itemCount
}

// scaleToSeats scales a count from the plan's ForSeats to a battle's seats.
func (p *Plan) scaleToSeats(count int64, seats int) int64 {
	if p.ForSeats == 0 {
		return count
	}
	return (count*int64(seats) + int64(p.ForSeats)/2) / int64(p.ForSeats)
}
