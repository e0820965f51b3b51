// Draws terrain, scenery and decals. They are cached in tiles at the screen's resolution, so most frames only
// copy tiles.

import type { Terrain } from "../../sdk/index.ts";
import { type Context2D, createOffscreen, withTransform } from "../art/canvas.ts";
import { loadedImageCount } from "../art/images.ts";
import { drawShadow } from "../art/shadow.ts";
import { boundingRadius, heightOf, type MapObject } from "../battle/bodies.ts";
import { distance, type Point } from "../math.ts";
import type { Camera } from "./camera.ts";

/** How a game paints its terrain and scenery. */
export interface Landscape {
  /** Set it if walls enclose the map, so that nothing is shown beyond them. */
  walled?: boolean;
  /** Paints a square of bare ground that fills the context's canvas. */
  paintGround(ctx: Context2D, terrain: Terrain, corner: Point, size: number): void;
  /** Returns the ground's rough colour, which stands in for a tile that is not painted yet. */
  colorAt?(terrain: Terrain, at: Point): string;
  /** Paints a piece of scenery at the origin, facing along the x axis. */
  paintScenery(ctx: Context2D, object: MapObject): void;
  /** Paints the whole map for the minimap, with about `step` px between details. */
  paintOverview(ctx: Context2D, terrain: Terrain, scenery: readonly MapObject[], step: number): void;
}

/** A mark on the ground that fades over `seconds`. `paint` draws it at the origin, within `reach` px. */
interface Decal extends Point {
  angle: number;
  reach: number;
  seconds: number;
  paint(ctx: Context2D): void;
}

interface Tile extends Point {
  ctx: Context2D;
  paintedAt: number;
  hasDecals: boolean;
}

const tileSize = 128;
const maxDecals = 4000;
/** How often a tile is repainted while its decals fade, in seconds. */
const repaintSeconds = 2;
/** How long one frame may spend on the first screenful of tiles. */
const sliceMs = 8;

export class Ground {
  readonly #tiles = new Map<string, Tile>();
  #decals: (Decal & { createdAt: number })[] = [];
  #scale = 0;
  #loadedImages = 0;
  #now = 0;
  /** While this is set, a frame paints only some of the tiles that it lacks. */
  #isFillingIn = false;

  constructor(
    private readonly landscape: Landscape,
    private readonly terrain: Terrain,
    private readonly scenery: readonly MapObject[],
  ) {}

  /** Spreads the first screenful over several frames, from the centre outwards, so that the first comes soon. */
  fillInGradually(): void {
    this.#isFillingIn = this.landscape.colorAt !== undefined;
  }

  addDecal(decal: Decal): void {
    this.#decals.push({ ...decal, createdAt: this.#now });
    if (this.#decals.length > maxDecals) {
      this.#decals.shift();
    }
    for (const tile of this.#tiles.values()) {
      if (touches(tile, decal, decal.reach)) {
        paintDecal(tile, decal, 1);
      }
    }
  }

  /** Draws the visible tiles, and leaves the context in map coordinates. */
  draw(ctx: Context2D, camera: Camera, dt: number): void {
    this.#now += dt;
    if (camera.scale !== this.#scale || loadedImageCount() !== this.#loadedImages) {
      this.#tiles.clear();
    }
    this.#loadedImages = loadedImageCount();
    this.#scale = camera.scale;

    const { origin } = camera;
    const corners = visibleTileCorners(camera, 8);
    const unpainted = this.#addMissing(corners, camera);
    const visible = corners.flatMap((corner) => this.#tiles.get(keyOf(corner)) ?? []);
    ctx.resetTransform();
    const side = tileSize * this.#scale;
    for (const corner of unpainted) {
      ctx.fillStyle = this.#placeholderColor(centreOf(corner));
      ctx.fillRect(origin.x + corner.x * this.#scale, origin.y + corner.y * this.#scale, side, side);
    }
    for (const tile of visible) {
      ctx.drawImage(tile.ctx.canvas, origin.x + tile.x * this.#scale, origin.y + tile.y * this.#scale);
    }
    camera.applyTransform(ctx);
    if (this.#isFillingIn) {
      this.#isFillingIn = unpainted.length > 0;
      return;
    }

    // Prefetch or repaint only one tile per frame, to spread the cost.
    const upcoming = visibleTileCorners(camera, tileSize).find((corner) => !this.#tiles.has(keyOf(corner)));
    const fading = visible.find((tile) => tile.hasDecals && this.#now - tile.paintedAt > repaintSeconds);
    if (upcoming) {
      this.#add(upcoming);
    } else if (fading) {
      this.#paint(fading);
    }
    for (const [key, tile] of this.#tiles) {
      if (!camera.isVisible(tile, tileSize * 3)) {
        this.#tiles.delete(key);
      }
    }
  }

  #placeholderColor(at: Point): string {
    const isOnMap = distance(at, this.terrain.nearest(at)) === 0;
    return (isOnMap && this.landscape.colorAt?.(this.terrain, at)) || "#2a2f30";
  }

  /** Adds the tiles that are missing at some corners, and returns the corners for which there was no time. */
  #addMissing(corners: Point[], camera: Camera): Point[] {
    const missing = corners.filter((corner) => !this.#tiles.has(keyOf(corner)));
    missing.sort((a, b) => distance(centreOf(a), camera) - distance(centreOf(b), camera));
    const deadline = this.#isFillingIn ? performance.now() + sliceMs : Number.POSITIVE_INFINITY;
    for (const [i, corner] of missing.entries()) {
      this.#add(corner);
      if (performance.now() > deadline) {
        return missing.slice(i + 1);
      }
    }
    return [];
  }

  #add(corner: Point): void {
    const ctx = createOffscreen(tileSize * this.#scale, tileSize * this.#scale, { alpha: false });
    ctx.setTransform(this.#scale, 0, 0, this.#scale, -corner.x * this.#scale, -corner.y * this.#scale);
    const tile = { ...corner, ctx, paintedAt: 0, hasDecals: false };
    this.#tiles.set(keyOf(corner), tile);
    this.#paint(tile);
  }

  #paint(tile: Tile): void {
    const { ctx } = tile;
    tile.paintedAt = this.#now;
    tile.hasDecals = false;
    this.landscape.paintGround(ctx, this.terrain, tile, tileSize);

    this.#decals = this.#decals.filter((decal) => this.#now - decal.createdAt < decal.seconds);
    for (const decal of this.#decals) {
      if (touches(tile, decal, decal.reach)) {
        paintDecal(tile, decal, 1 - (this.#now - decal.createdAt) / decal.seconds);
      }
    }

    const near = this.scenery.filter((object) => {
      const { body } = object.traits;
      return touches(tile, object, boundingRadius(body) * 1.2 + 8 + heightOf(body) / 2);
    });
    for (const object of near) {
      drawShadow(ctx, object);
    }
    for (const object of near) {
      withTransform(ctx, object, object.heading, () => this.landscape.paintScenery(ctx, object));
    }
    this.#paintBeyondEdge(tile);
  }

  #paintBeyondEdge({ ctx, x, y }: Tile): void {
    const { width, height } = this.terrain;
    if (x > 0 && y > 0 && x + tileSize < width && y + tileSize < height) {
      return;
    }
    ctx.save();
    ctx.beginPath();
    ctx.rect(x, y, tileSize, tileSize);
    ctx.rect(0, 0, width, height);
    ctx.fillStyle = this.landscape.walled ? "#0e0c14" : "#0d1520d8";
    ctx.fill("evenodd");
    ctx.setLineDash([12, 12]);
    ctx.strokeStyle = "#ffc85770";
    ctx.lineWidth = 2;
    if (!this.landscape.walled) {
      ctx.strokeRect(-1, -1, width + 2, height + 2);
    }
    ctx.restore();
  }
}

const keyOf = ({ x, y }: Point) => `${x} ${y}`;
const centreOf = ({ x, y }: Point) => ({ x: x + tileSize / 2, y: y + tileSize / 2 });

function touches(corner: Point, at: Point, reach: number): boolean {
  const half = tileSize / 2;
  return Math.abs(at.x - corner.x - half) < half + reach && Math.abs(at.y - corner.y - half) < half + reach;
}

/** Returns the top left corners of the tiles that are on screen or within `margin` px of it. */
function visibleTileCorners({ bounds }: Camera, margin: number): Point[] {
  const first = (edge: number) => Math.floor((edge - margin) / tileSize) * tileSize;
  const corners: Point[] = [];
  for (let y = first(bounds.top); y < bounds.bottom + margin; y += tileSize) {
    for (let x = first(bounds.left); x < bounds.right + margin; x += tileSize) {
      corners.push({ x, y });
    }
  }
  return corners;
}

function paintDecal(tile: Tile, decal: Decal, opacity: number): void {
  tile.hasDecals = true;
  withTransform(tile.ctx, decal, decal.angle, () => {
    tile.ctx.globalAlpha = opacity;
    decal.paint(tile.ctx);
  });
}
