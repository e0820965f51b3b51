// Package mapgen makes a map from a plan and a seed.
package mapgen

import (
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Plan describes a square map.
type Plan struct {
	Size     space.Dist `rule:"size" min:"128" doc:"The length of a side."`
	ForSeats int32      `rule:"for_seats" default:"0" max:"4096" doc:"If set, the size and counts are for this many seats, and the map's area grows with the battle."`
	Mirror   bool       `rule:"mirror" default:"false" doc:"Repeats everything across the centre, so that two teams get the same ground."`
	Hills    []Hills    `rule:"hills" default:"" doc:"Round hills, which add up to at most 255 px."`
	Scatter  []Scatter  `rule:"scatter" default:"" doc:"Objects strewn over the map, as far as they find room."`
}

// Hills is a number of like hills.
type Hills struct {
	Count  int32       `rule:"count" default:"1" max:"1000" doc:"How many."`
	Across space.Dist  `rule:"across" min:"32" max:"2048" doc:"The width at the foot."`
	Height space.Dist  `rule:"height" max:"255" doc:"The height at the top."`
	Vary   space.Ratio `rule:"vary" default:"0" max:"90%" doc:"How much smaller than that a hill may be."`
	Even   bool        `rule:"even" default:"false" doc:"Spreads them evenly instead of at random. A single one stands in the centre."`
}

// Scatter is a number of like objects.
type Scatter struct {
	Kind  rules.Kind `rule:"kind" doc:"What to place."`
	Count int32      `rule:"count" default:"1" max:"10000" doc:"How many."`
	Room  space.Dist `rule:"room" default:"32" min:"1" max:"256" doc:"The radius that each keeps to itself."`
	Clump int32      `rule:"clump" default:"1" min:"1" max:"100" doc:"How many stand together."`
}

// Placement is an object on a new map.
type Placement struct {
	Kind    rules.Kind
	At      space.Vec
	Heading space.Angle
}

// Side returns the length of a side for a battle, in whole cells. It may be too long for a space.Dist.
func (p *Plan) Side(seats int) int64 {
	cells := int64(p.Size / space.Cell)
	return max(8, space.Sqrt(p.grown(cells*cells, seats))) * int64(space.Cell)
}

// Objects returns how many objects the map holds at most.
func (p *Plan) Objects(seats int) (count int64) {
	for _, scatter := range p.Scatter {
		count += p.grown(int64(scatter.Count), seats) + 1 // A mirror rounds up to whole pairs.
	}
	return count
}

// HillCells returns how many cells the squares round the hills add up to.
func (p *Plan) HillCells(seats int) (cells int64) {
	for _, hills := range p.Hills {
		across := int64(hills.Across/space.Cell) + 1
		cells += p.grown(int64(hills.Count), seats) * across * across
	}
	return cells
}

func (p *Plan) grown(count int64, seats int) int64 {
	if p.ForSeats == 0 {
		return count
	}
	return (count*int64(seats) + int64(p.ForSeats)/2) / int64(p.ForSeats)
}

type generator struct {
	*Plan
	seats  int
	rand   *space.Rand
	bounds space.Rect
}

// Generate makes the map for a battle whose size has been checked.
func (p *Plan) Generate(seats int, rand *space.Rand) (*space.Terrain, []Placement, error) {
	side := space.Dist(p.Side(seats))
	g := generator{Plan: p, seats: seats, rand: rand, bounds: space.Rect{Max: space.Vec{X: side, Y: side}}}
	cells := space.NewLattice(g.bounds.Max, 4)
	terrain, err := space.NewTerrain(cells.Cols, cells.Rows, g.heights(&cells))
	return terrain, g.scatter(), err
}

// images returns at and, on a mirrored map, its twin.
func (g *generator) images(at space.Vec) []space.Vec {
	if g.Mirror {
		return []space.Vec{at, g.bounds.Max.Sub(at)}
	}
	return []space.Vec{at}
}
