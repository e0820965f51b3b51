// Paints the terrain of a tank battle: hill shading, contour lines, grass and pebbles.

import type { Terrain } from "../../../sdk/index.ts";
import {
  type Context2D,
  createOffscreen,
  fillBox,
  fillCircle,
  lighten,
  stroke,
  withTransform,
} from "../../art/canvas.ts";
import { boxOf, isBox } from "../../battle/bodies.ts";
import { clamp, lerp, noise, origin, type Point, seededRandom } from "../../math.ts";
import type { Landscape } from "../../stage/ground.ts";
import { colorOf, paintShape } from "./shapes.ts";
import { groundPointAt, type Rgb, soilColor, soilNamed } from "./soils.ts";

const contourInterval = 16;

/** A square grid of ground heights, `step` px apart, whose first sample is at `x`, `y`. */
interface Samples extends Point {
  step: number;
  count: number;
  at(column: number, row: number): number;
}

/** Samples the terrain. Averaging four points per sample smooths the creases that would show in the shading. */
function sampleHeights(terrain: Terrain, x: number, y: number, step: number, count: number): Samples {
  const heights = new Float32Array(count * count);
  const spread = [-0.3, 0.3].map((fraction) => fraction * terrain.cell);
  for (let i = 0; i < heights.length; i++) {
    let sum = 0;
    for (const dx of spread) {
      for (const dy of spread) {
        sum += terrain.heightAt(x + (i % count) * step + dx, y + Math.floor(i / count) * step + dy);
      }
    }
    heights[i] = sum / 4;
  }
  return { x, y, step, count, at: (column, row) => heights[row * count + column] ?? 0 };
}

function groundColor(terrain: Terrain, x: number, y: number, height: number, slopeX: number, slopeY: number): Rgb {
  const spot = groundPointAt(x, y, height, Math.hypot(slopeX, slopeY));
  const color = soilColor(terrain, spot);
  const sun = Math.tanh((slopeX * 0.63 + slopeY * 0.77) * 1.7) + (spot.fine - 0.5) * 0.2;
  // Shaded slopes stay light and keep their hue, so that they are not mistaken for fog.
  if (sun < 0) {
    return [color[0] * (1 + sun * 0.42), color[1] * (1 + sun * 0.38), color[2] * (1 + sun * 0.34)];
  }
  return [color[0] * (1 + sun * 0.3), color[1] * (1 + sun * 0.24), color[2] * (1 + sun * 0.16)];
}

/** Tiles share this scratch canvas, because creating one costs nearly as much as painting it. */
let relief: Context2D | undefined;

/** Paints a square of hill-shaded ground from one height sample every `step` px, and returns the samples. */
function paintRelief(ctx: Context2D, terrain: Terrain, corner: Point, size: number, step: number): Samples {
  // A margin of samples makes neighbouring squares meet without a seam.
  const count = Math.ceil(size / step) + 5;
  const samples = sampleHeights(terrain, corner.x - 2 * step, corner.y - 2 * step, step, count);
  const image = new ImageData(count, count);
  for (let row = 1; row < count - 1; row++) {
    for (let column = 1; column < count - 1; column++) {
      const slopeX = (samples.at(column + 1, row) - samples.at(column - 1, row)) / (2 * step);
      const slopeY = (samples.at(column, row + 1) - samples.at(column, row - 1)) / (2 * step);
      const color = groundColor(
        terrain,
        samples.x + column * step,
        samples.y + row * step,
        samples.at(column, row),
        slopeX,
        slopeY,
      );
      image.data.set(color, (row * count + column) * 4);
      image.data[(row * count + column) * 4 + 3] = 255;
    }
  }
  if (relief?.canvas.width !== count) {
    relief = createOffscreen(count);
  }
  relief.putImageData(image, 0, 0);
  ctx.drawImage(relief.canvas, samples.x - step / 2, samples.y - step / 2, count * step, count * step);
  return samples;
}

/** Draws contour lines by marching squares: a line crosses each edge whose ends lie on either side of a level. */
function paintContours(ctx: Context2D, { x, y, step, count, at }: Samples): void {
  const edges = [
    [0, 0, 1, 0],
    [1, 0, 1, 1],
    [1, 1, 0, 1],
    [0, 1, 0, 0],
  ] as const;
  // Heights are whole numbers, so a level between two of them never lies along flat ground.
  const band = (column: number, row: number) => Math.floor((at(column, row) + 0.37) / contourInterval);
  ctx.beginPath();
  for (let row = 0; row < count - 1; row++) {
    for (let column = 0; column < count - 1; column++) {
      let crossings = 0;
      for (const [ax, ay, bx, by] of edges) {
        const a = band(column + ax, row + ay);
        const b = band(column + bx, row + by);
        if (a === b) {
          continue;
        }
        const from = at(column + ax, row + ay);
        const t = clamp((Math.max(a, b) * contourInterval - 0.37 - from) / (at(column + bx, row + by) - from));
        const crossingX = x + (column + lerp(ax, bx, t)) * step;
        const crossingY = y + (row + lerp(ay, by, t)) * step;
        if (crossings % 2) {
          ctx.lineTo(crossingX, crossingY);
        } else {
          ctx.moveTo(crossingX, crossingY);
        }
        crossings++;
      }
    }
  }
  stroke(ctx, "#2a24103a", 0.75);
}

/** Scatters grass and pebbles according to the soil. They keep away from the tile's edges, which would clip them. */
function paintVegetation(ctx: Context2D, terrain: Terrain, corner: Point, size: number): void {
  const random = seededRandom(corner.x, corner.y);
  for (let i = 0; i < (size * size) / 150; i++) {
    const x = corner.x + 2 + random() * (size - 4);
    const y = corner.y + 3 + random() * (size - 4);
    const roll = random();
    const soil = soilNamed(terrain.textureAt(x, y));
    if (roll < soil.pebbles) {
      const radius = 0.4 + random() * 0.8;
      fillCircle(ctx, x + 0.4, y + 0.5, radius, "#141c2040");
      fillCircle(ctx, x, y, radius, "#d6d0bc90");
    } else if (random() < soil.grass) {
      paintPlant(ctx, x, y, roll, random);
    }
  }
}

function paintPlant(ctx: Context2D, x: number, y: number, roll: number, random: () => number): void {
  if (roll > 0.9 && noise(x / 60, y / 60) > 0.68) {
    fillCircle(ctx, x, y, 0.7, roll > 0.95 ? "#fff6d8c0" : "#f5d45cc0");
  } else if (roll > noise(x / 45 + 9, y / 45)) {
    ctx.beginPath();
    for (const lean of [-1, 0, 1]) {
      ctx.moveTo(x + lean * 0.6, y);
      ctx.lineTo(x + lean * 1.6, y - 1.5 - random() * 1.5);
    }
    stroke(ctx, random() < 0.67 ? "#1c3c1c48" : "#e2f0a048", 0.6);
  }
}

let grain: CanvasPattern | null = null;

/** Speckles the whole canvas, pixel by pixel, so that the ground looks sharp at any zoom. */
function paintGrain(ctx: Context2D): void {
  if (!grain) {
    const image = new ImageData(128, 128);
    for (let i = 0; i < image.data.length; i += 4) {
      image.data.fill(Math.random() < 0.6 ? 0 : 255, i, i + 3);
      image.data[i + 3] = Math.random() * 13;
    }
    const tile = createOffscreen(128);
    tile.putImageData(image, 0, 0);
    grain = ctx.createPattern(tile.canvas, "repeat");
  }
  ctx.save();
  ctx.resetTransform();
  ctx.fillStyle = grain ?? "transparent";
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.restore();
}

export const landscape: Landscape = {
  paintGround(ctx, terrain, corner, size) {
    paintContours(ctx, paintRelief(ctx, terrain, corner, size, 3.2));
    paintGrain(ctx);
    paintVegetation(ctx, terrain, corner, size);
  },
  colorAt(terrain, { x, y }) {
    return `rgb(${groundColor(terrain, x, y, terrain.heightAt(x, y), 0, 0).join(" ")})`;
  },
  paintScenery(ctx, object) {
    paintShape(ctx, { ...object, rolled: 0, random: seededRandom(object.x, object.y) });
  },
  paintOverview(ctx, terrain, scenery, step) {
    paintRelief(ctx, terrain, origin, Math.max(terrain.width, terrain.height), step);
    for (const object of scenery) {
      const { length, width } = boxOf(object.traits.body);
      const corner = isBox(object.traits.body) ? 0 : width / 2;
      withTransform(ctx, object, object.heading, () =>
        fillBox(ctx, 0, 0, length, width, lighten(colorOf(object.traits), -0.3), corner),
      );
    }
  },
};
