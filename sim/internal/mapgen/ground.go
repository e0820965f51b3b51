package mapgen

import (
	"regexp"
	"slices"

	"github.com/fogline/fogline/space"
)

var validTexture = regexp.MustCompile(`^[\pL\pM\pN_.-]{1,64}$`)

// ground paints the patches. A list holds at most 256, so a byte can name any texture.
func (g *generator) ground(heights []byte) (textures []string, ground []byte) {
	if len(g.Ground) == 0 {
		return nil, nil
	}
	ground = make([]byte, len(heights))
	for _, patch := range g.Ground {
		if !slices.Contains(textures, patch.Texture) {
			textures = append(textures, patch.Texture)
		}
		texture := byte(slices.Index(textures, patch.Texture))
		paint := func(cell int, _ int64) {
			if space.Dist(heights[cell])*space.Px >= patch.Above {
				ground[cell] = texture
			}
		}
		for _, line := range g.lines(points(patch.At)) {
			g.stroke(line, patch.Across/2, paint)
		}
		for cell := 0; len(patch.At) == 0 && cell < len(ground); cell++ {
			paint(cell, 0)
		}
	}
	return textures, ground
}
