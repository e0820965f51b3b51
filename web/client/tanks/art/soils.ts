// Computes the ground's colour from a map's textures.

import type { Terrain } from "../../../sdk/index.ts";
import { lerp, noise, type Point, smoothstep } from "../../math.ts";

export type Rgb = readonly [number, number, number];

/** A point on the ground, with the fine and broad noise values that vary its colour. */
interface GroundPoint extends Point {
  height: number;
  slope: number;
  fine: number;
  broad: number;
}

/** One of the textures that a map can use. `grass` and `pebbles` are densities from 0 to 1. */
interface Soil {
  color(spot: GroundPoint): Rgb;
  grass: number;
  pebbles: number;
}

export function groundPointAt(x: number, y: number, height: number, slope: number): GroundPoint {
  // Rotate the noise off the axes, to hide its grid.
  const u = x * 0.8 + y * 0.6;
  const v = y * 0.8 - x * 0.6;
  const fine = noise(u / 7, v / 7) * 0.45 + noise(x / 19, y / 19) * 0.55;
  return { x, y, height, slope, fine, broad: noise(u / 70, v / 70) * 0.7 + fine * 0.3 };
}

function blend(a: Rgb, b: Rgb, t: number): Rgb {
  return t === 0 ? a : [lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)];
}

const meadow: Rgb = [84, 132, 68];
const pasture: Rgb = [132, 158, 80];
const heath: Rgb = [184, 172, 108];
const summit: Rgb = [206, 194, 164];
const moss: Rgb = [62, 108, 62];
const earth: Rgb = [150, 126, 88];
const scree: Rgb = [156, 138, 104];

const grass: Soil = {
  color({ x, y, height, slope, fine, broad }) {
    const level = height + (fine - 0.5) * 22;
    let color = blend(meadow, pasture, smoothstep(5, 65, level));
    color = blend(color, heath, smoothstep(60, 120, level));
    color = blend(color, summit, smoothstep(115, 175, level));
    color = blend(color, moss, smoothstep(0.5, 0.85, broad) * 0.4);
    color = blend(
      color,
      earth,
      smoothstep(0.68, 0.8, noise((x + y) / 155 + 40, (y - x) / 155) * 0.72 + fine * 0.28) * 0.5,
    );
    return blend(color, scree, smoothstep(0.75, 1.15, slope + (fine - 0.5) * 1.1) * 0.55);
  },
  grass: 1,
  pebbles: 0.06,
};

function mottled(light: Rgb, dark: Rgb, grass: number, pebbles: number): Soil {
  return { color: ({ broad }) => blend(light, dark, smoothstep(0.25, 0.8, broad)), grass, pebbles };
}

const soils = new Map([
  ["grass", grass],
  ["dirt", mottled([170, 148, 100], [140, 128, 82], 0.3, 0.16)],
  ["rock", mottled([164, 158, 144], [130, 128, 120], 0.03, 0.4)],
  ["sand", mottled([218, 194, 138], [196, 168, 114], 0.04, 0.04)],
  ["mud", mottled([118, 96, 66], [86, 74, 56], 0.12, 0.03)],
  ["road", mottled([128, 124, 118], [112, 110, 106], 0, 0.12)],
  ["snow", mottled([222, 228, 234], [198, 208, 222], 0, 0.01)],
]);

/** An unknown texture is drawn as grass. */
export const soilNamed = (name: string | undefined) => soils.get(name ?? "") ?? grass;

/** Blends the soils of the neighbouring cells, which rounds off the map's square cells. */
export function soilColor(terrain: Terrain, spot: GroundPoint): Rgb {
  const { cell } = terrain;
  const column = Math.floor(spot.x / cell);
  const row = Math.floor(spot.y / cell);
  const across = spot.x / cell - column;
  const down = spot.y / cell - row;
  const own = terrain.textureAt(spot.x, spot.y);
  let other = own;
  let fraction = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const name = terrain.textureAt(spot.x + dx * cell, spot.y + dy * cell);
      if (name === own) {
        continue;
      }
      other = name;
      fraction += splineWeight(across, dx) * splineWeight(down, dy);
    }
  }
  const color = soilNamed(own).color(spot);
  if (other === own) {
    return color;
  }
  // The noise must favour the same soil from either side of the border.
  const ragged = (spot.fine - 0.5) * 2.4 * fraction * (1 - fraction) * ((other ?? "") < (own ?? "") ? 1 : -1);
  return blend(color, soilNamed(other).color(spot), smoothstep(0.15, 0.85, fraction + ragged));
}

/**
 * Returns the weight of the previous (−1), own (0) or next (1) cell, at `t` across the own cell. The three
 * sum to 1.
 */
function splineWeight(t: number, cell: number): number {
  if (cell < 0) {
    return (1 - t) ** 2 / 2;
  }
  if (cell > 0) {
    return t ** 2 / 2;
  }
  return 0.5 + t * (1 - t);
}
