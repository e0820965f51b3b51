package mapgen

import (
	"regexp"
	"slices"

	"github.com/fogline/fogline/space"
)

var validTexture = regexp.MustCompile(`^[\pL\pM\pN_.-]{1,64}$`)

// paintGround paints the patches, and then the tiles. A plan has at most 256 textures, so a byte
// can index them.
func (g *generator) paintGround(heights []byte) (textures []string, ground []byte) {
	if len(g.Ground) == 0 {
		return nil, nil
	}
	ground = make([]byte, len(heights))
	numberOf := func(texture string) byte {
		if !slices.Contains(textures, texture) {
			textures = append(textures, texture)
		}
		return byte(slices.Index(textures, texture))
	}
	for _, patch := range g.Ground {
		texture := numberOf(patch.Texture)
		paint := func(cell int, _ int64) {
			if space.Dist(heights[cell])*space.Px >= patch.Above {
				ground[cell] = texture
			}
		}
		for _, line := range g.mirroredLines(points(patch.At)) {
			g.stroke(line, patch.Across/2, paint)
		}
		for cell := 0; len(patch.At) == 0 && cell < len(ground); cell++ {
			paint(cell, 0)
		}
	}
	for at, tile := range g.Tiles.all() {
		w := g.cells.Under(space.Around(at, g.Tiles.Size/2-1))
		for row := w.Top; row <= w.Bottom && tile.Texture != ""; row++ {
			for col := w.Left; col <= w.Right; col++ {
				ground[row*g.cells.Cols+col] = numberOf(tile.Texture)
			}
		}
	}
	return textures, ground
}
