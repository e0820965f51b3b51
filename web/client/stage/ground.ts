import type { Terrain } from "../../sdk/index.ts";
import { offscreen, type Pen, placed } from "../art/pen.ts";
import { picturesArrived } from "../art/pictures.ts";
import { drawShadow } from "../art/shadow.ts";
import { heightOf, reachOf, type Thing } from "../bodies.ts";
import type { Point } from "../math.ts";
import type { Camera } from "./camera.ts";

/** How a game's land looks. */
export interface Landscape {
  /** Set if walls end the map, so that nothing shows beyond them. */
  walled?: boolean;
  /** Paints a square of bare ground that fills the pen's canvas. */
  paintGround(pen: Pen, terrain: Terrain, corner: Point, size: number): void;
  /** Paints a piece of scenery about the origin, along x. */
  paintScenery(pen: Pen, thing: Thing): void;
  /** Paints the whole map roughly, with about `step` px between details. */
  paintOverview(pen: Pen, terrain: Terrain, scenery: readonly Thing[], step: number): void;
}

/** A mark on the ground that fades away. It is painted about the origin, within `reach` px. */
export interface Stain extends Point {
  angle: number;
  reach: number;
  seconds: number;
  paint(pen: Pen): void;
}

interface Tile extends Point {
  pen: Pen;
  paintedAt: number;
  stained: boolean;
}

const tileSize = 128;
const maxStains = 4000;
/** How often a tile is painted afresh while its stains fade, in seconds. */
const fadeStep = 2;

/** Terrain, scenery and stains, kept in tiles at the screen's resolution: most frames only copy them. */
export class Ground {
  readonly #tiles = new Map<string, Tile>();
  #stains: (Stain & { madeAt: number })[] = [];
  #scale = 0;
  #pictures = 0;
  #now = 0;

  constructor(
    private readonly landscape: Landscape,
    private readonly terrain: Terrain,
    private readonly scenery: readonly Thing[],
  ) {}

  stain(stain: Stain): void {
    if (this.#stains.push({ ...stain, madeAt: this.#now }) > maxStains) this.#stains.shift();
    for (const tile of this.#tiles.values()) if (touches(tile, stain, stain.reach)) paintStain(tile, stain, 1);
  }

  /** Leaves the pen drawing in px of the map. */
  draw(pen: Pen, camera: Camera, dt: number): void {
    this.#now += dt;
    if (camera.scale !== this.#scale || picturesArrived() !== this.#pictures) this.#tiles.clear();
    this.#pictures = picturesArrived();
    this.#scale = camera.scale;

    const { origin } = camera;
    const shown = cornersOn(camera, 8).map((corner) => this.#tiles.get(keyOf(corner)) ?? this.#add(corner));
    pen.resetTransform();
    for (const tile of shown) {
      pen.drawImage(tile.pen.canvas, origin.x + tile.x * this.#scale, origin.y + tile.y * this.#scale);
    }
    camera.frame(pen);

    // One tile a frame is painted ahead of need or afresh, which spreads the cost.
    const upcoming = cornersOn(camera, tileSize).find((corner) => !this.#tiles.has(keyOf(corner)));
    const fading = shown.find((tile) => tile.stained && this.#now - tile.paintedAt > fadeStep);
    if (upcoming) this.#add(upcoming);
    else if (fading) this.#paint(fading);
    for (const [key, tile] of this.#tiles) if (!camera.shows(tile, tileSize * 3)) this.#tiles.delete(key);
  }

  #add(corner: Point): Tile {
    const pen = offscreen(tileSize * this.#scale, tileSize * this.#scale, { alpha: false });
    pen.setTransform(this.#scale, 0, 0, this.#scale, -corner.x * this.#scale, -corner.y * this.#scale);
    const tile = { ...corner, pen, paintedAt: 0, stained: false };
    this.#tiles.set(keyOf(corner), tile);
    this.#paint(tile);
    return tile;
  }

  #paint(tile: Tile): void {
    const { pen } = tile;
    tile.paintedAt = this.#now;
    tile.stained = false;
    this.landscape.paintGround(pen, this.terrain, tile, tileSize);

    this.#stains = this.#stains.filter((stain) => this.#now - stain.madeAt < stain.seconds);
    for (const stain of this.#stains) {
      if (touches(tile, stain, stain.reach)) paintStain(tile, stain, 1 - (this.#now - stain.madeAt) / stain.seconds);
    }

    const near = this.scenery.filter((thing) => {
      const { body } = thing.traits;
      return touches(tile, thing, reachOf(body) * 1.2 + 8 + heightOf(body) / 2);
    });
    for (const thing of near) drawShadow(pen, thing);
    for (const thing of near) placed(pen, thing, thing.heading, () => this.landscape.paintScenery(pen, thing));
    this.#paintBeyondEdge(tile);
  }

  #paintBeyondEdge({ pen, x, y }: Tile): void {
    const { width, height } = this.terrain;
    if (x > 0 && y > 0 && x + tileSize < width && y + tileSize < height) return;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, tileSize, tileSize);
    pen.rect(0, 0, width, height);
    pen.fillStyle = this.landscape.walled ? "#0e0c14" : "#0d1520d8";
    pen.fill("evenodd");
    pen.setLineDash([12, 12]);
    pen.strokeStyle = "#ffc85770";
    pen.lineWidth = 2;
    if (!this.landscape.walled) pen.strokeRect(-1, -1, width + 2, height + 2);
    pen.restore();
  }
}

const keyOf = ({ x, y }: Point) => `${x} ${y}`;

function touches(corner: Point, at: Point, reach: number): boolean {
  const half = tileSize / 2;
  return Math.abs(at.x - corner.x - half) < half + reach && Math.abs(at.y - corner.y - half) < half + reach;
}

/** The corners of the tiles that are on screen or within a margin of it. */
function cornersOn({ bounds }: Camera, margin: number): Point[] {
  const first = (edge: number) => Math.floor((edge - margin) / tileSize) * tileSize;
  const corners: Point[] = [];
  for (let y = first(bounds.top); y < bounds.bottom + margin; y += tileSize) {
    for (let x = first(bounds.left); x < bounds.right + margin; x += tileSize) corners.push({ x, y });
  }
  return corners;
}

function paintStain(tile: Tile, stain: Stain, strength: number): void {
  tile.stained = true;
  placed(tile.pen, stain, stain.angle, () => {
    tile.pen.globalAlpha = strength;
    stain.paint(tile.pen);
  });
}
