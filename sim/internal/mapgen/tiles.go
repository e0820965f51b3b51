package mapgen

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// maxTiles limits the rows and the columns of a tile map.
const maxTiles = 128

// maxPerTile limits a tile's objects, because each collides with all the others. It also limits the
// tile's uses.
const maxPerTile = 8

// Tiles is a map drawn in text, a character for each square.
type Tiles struct {
	Size   space.Dist `rule:"size" default:"48" min:"16" max:"128" doc:"The side of a tile, which is a multiple of 16."`
	Legend []Tile     `rule:"legend" named:"true" doc:"What each character stands for. A dot needs no entry, and is then bare ground."`
	Rows   string     `rule:"rows" doc:"Up to 128 lines of equal length, with up to 128 characters and no spaces."`

	// grid holds nil for bare ground.
	grid [][]*Tile
	// itemCount counts the objects and places on all tiles.
	itemCount int64
}

// Tile is what one character stands for.
type Tile struct {
	Name    string
	Kinds   []rules.Kind `rule:"kind" default:"" doc:"What stands at its centre."`
	Uses    []rules.Use  `rule:"use" default:"" of:"spawn,base,turret,capture,entrance" doc:"Makes it a place, with half the tile's side as its radius."`
	Team    int32        `rule:"team" default:"-1" min:"-1" max:"63" doc:"Whose place it is, from 0, or -1 for every team's."`
	Heading space.Turn   `rule:"heading" default:"0" min:"-360" doc:"The way that things face there, clockwise from the right."`
	Texture string       `rule:"texture" default:"" doc:"Painted over the map's ground."`
}

// Check validates a tile, with the same checks as for a Place and a Patch.
func (t *Tile) Check() (err error) {
	if len([]rune(t.Name)) != 1 {
		return errors.New("is not one character")
	}
	if max(len(t.Kinds), len(t.Uses)) > maxPerTile {
		return fmt.Errorf("has over %d kinds or uses", maxPerTile)
	}
	for _, use := range t.Uses {
		err = errors.Join(err, (&Place{Use: use, Team: t.Team}).Check())
	}
	if err == nil && t.Texture != "" {
		return (&Patch{Texture: t.Texture}).Check()
	}
	return err
}

// Check validates the text and converts it to a grid of tiles.
func (t *Tiles) Check() error {
	rows := strings.Fields(t.Rows)
	switch {
	case t.Size%space.Cell != 0:
		return errors.New("needs a size that is a multiple of 16")
	case len(rows) == 0 || len(rows) > maxTiles:
		return fmt.Errorf("needs from 1 to %d rows with no spaces in them, not %d", maxTiles, len(rows))
	}
	legend := map[rune]*Tile{}
	for i, tile := range t.Legend {
		legend[[]rune(tile.Name)[0]] = &t.Legend[i]
	}
	for i, written := range rows {
		var row []*Tile
		for _, character := range written {
			tile := legend[character]
			row = append(row, tile)
			if tile != nil {
				t.itemCount += int64(len(tile.Kinds) + len(tile.Uses))
			} else if character != '.' {
				return fmt.Errorf("has %q in row %d, which its legend lacks", character, i+1)
			}
			if len(row) > maxTiles {
				return fmt.Errorf("has over %d characters in row %d", maxTiles, i+1)
			}
		}
		t.grid = append(t.grid, row)
		if len(row) != len(t.grid[0]) {
			return fmt.Errorf("has %d characters in row %d, but %d in row 1", len(row), i+1, len(t.grid[0]))
		}
	}
	return nil
}

func (t *Tiles) drawn() bool { return len(t.grid) > 0 }

func (t *Tiles) extent() []space.Dist {
	return []space.Dist{space.Dist(len(t.grid[0])) * t.Size, space.Dist(len(t.grid)) * t.Size}
}

// all iterates over the tiles that are not bare ground, in reading order, with the centre of each.
func (t *Tiles) all() iter.Seq2[space.Vec, *Tile] {
	return func(yield func(space.Vec, *Tile) bool) {
		for y, row := range t.grid {
			for x, tile := range row {
				centre := space.Vec{X: space.Dist(x)*t.Size + t.Size/2, Y: space.Dist(y)*t.Size + t.Size/2}
				if tile != nil && !yield(centre, tile) {
					return
				}
			}
		}
	}
}

func (t *Tiles) objects() (placed []Placement) {
	for at, tile := range t.all() {
		for _, kind := range tile.Kinds {
			placed = append(placed, Placement{Kind: kind, At: at, Heading: mirroredHeading(tile.Heading, 0)})
		}
	}
	return placed
}

func (t *Tiles) places() (places []rules.Place) {
	for at, tile := range t.all() {
		for _, use := range tile.Uses {
			places = append(places, rules.Place{
				Use:     use,
				Team:    int16(tile.Team),
				At:      at,
				Radius:  t.Size / 2,
				Heading: mirroredHeading(tile.Heading, 0),
			})
		}
	}
	return places
}

// texturedCount counts the entries of the legend that paint the ground.
func (t *Tiles) texturedCount() (count int) {
	for _, tile := range t.Legend {
		if tile.Texture != "" {
			count++
		}
	}
	return count
}
