package mapgen

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fogline/fogline/space"
)

// A HeightMap is terrain drawn as rows of digits.
type HeightMap struct {
	Step space.Dist `rule:"step" min:"1" max:"28" doc:"The height that the digit 1 stands for."`
	Rows string     `rule:"rows" doc:"Lines of equal length, of the digits 0 to 9, or a dot for 0. They are stretched over the map, with even slopes between."`

	rows []string
}

// Check validates the text and splits it into rows.
func (p *HeightMap) Check() error {
	p.rows = strings.Fields(strings.ReplaceAll(p.Rows, ".", "0"))
	if len(p.rows) == 0 {
		return errors.New("needs at least one row")
	}
	for i, row := range p.rows {
		if rest := strings.TrimLeft(row, "0123456789"); rest != "" {
			return fmt.Errorf("has %.1q in row %d; use digits and dots", rest, i+1)
		}
		if len(row) != len(p.rows[0]) {
			return fmt.Errorf("has %d digits in row %d, but %d in row 1", len(row), i+1, len(p.rows[0]))
		}
	}
	return nil
}

// height returns the height at a point of a map of that size. Each digit is the height at the centre of its tile.
func (p *HeightMap) height(at, size space.Vec) space.Dist {
	if len(p.rows) == 0 {
		return 0
	}
	const one = int64(space.One)
	locate := func(v, side space.Dist, tiles int) (first, second int, part int64) {
		position := space.Clamp(int64(space.RatioOf(v, side))*int64(tiles)-one/2, 0, int64(tiles-1)*one)
		return int(position / one), min(int(position/one)+1, tiles-1), position % one
	}
	left, right, across := locate(at.X, size.X, len(p.rows[0]))
	top, bottom, down := locate(at.Y, size.Y, len(p.rows))
	along := func(row string) int64 { return int64(row[left]-'0')*(one-across) + int64(row[right]-'0')*across }
	return space.Scale(p.Step, space.Ratio((along(p.rows[top])*(one-down)+along(p.rows[bottom])*down)/one))
}
