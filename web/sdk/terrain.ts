import type { GameMap } from "./messages.ts";

export interface Point3 {
  x: number;
  y: number;
  /** The height above the map's zero, not above the ground. */
  z: number;
}

/** A loop is several times faster than `Uint8Array.from`, and a map is decoded at every gate. */
function bytesOf(base64?: string | null): Uint8Array {
  const text = atob(base64 ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/** The height and texture of the ground. All lengths are in px. */
export class Terrain {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly cell: number,
    readonly heights: Uint8Array,
    readonly textures: readonly string[] = [],
    readonly ground: Uint8Array = new Uint8Array(),
  ) {
    this.columns = Math.ceil(width / cell);
    this.rows = Math.ceil(height / cell);
  }

  static of(map: GameMap): Terrain {
    return new Terrain(map.width, map.height, map.cell, bytesOf(map.heights), map.textures, bytesOf(map.ground));
  }

  /** The height at the centre of a cell, or of the nearest one on the map. */
  cellHeight(column: number, row: number): number {
    return this.heights[this.#index(column, row)] ?? 0;
  }

  /** The name of the texture under a point, unless the map has none. */
  textureAt(x: number, y: number): string | undefined {
    return this.textures[this.ground[this.#index(Math.floor(x / this.cell), Math.floor(y / this.cell))] ?? 0];
  }

  /** The point of the map that is nearest to one that may be off it. */
  nearest({ x, y }: { x: number; y: number }): { x: number; y: number } {
    return { x: Math.max(0, Math.min(this.width, x)), y: Math.max(0, Math.min(this.height, y)) };
  }

  /** Whether the line between two points stays above the ground. It samples once a cell, and ignores objects. */
  clears(from: Point3, to: Point3): boolean {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / this.cell);
    for (let step = 1; step < steps; step++) {
      const along = (axis: keyof Point3) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      if (along("z") < this.heightAt(along("x"), along("y"))) {
        return false;
      }
    }
    return true;
  }

  #index(column: number, row: number): number {
    const x = Math.max(0, Math.min(this.columns - 1, column));
    return Math.max(0, Math.min(this.rows - 1, row)) * this.columns + x;
  }

  /** The height of the ground at a point, interpolated between the centres of cells. */
  heightAt(x: number, y: number): number {
    const u = x / this.cell - 0.5;
    const v = y / this.cell - 0.5;
    const column = Math.floor(u);
    const row = Math.floor(v);
    const across = u - column;
    const upper = this.cellHeight(column, row) * (1 - across) + this.cellHeight(column + 1, row) * across;
    const lower = this.cellHeight(column, row + 1) * (1 - across) + this.cellHeight(column + 1, row + 1) * across;
    return upper + (lower - upper) * (v - row);
  }
}
