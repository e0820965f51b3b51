import type { GameMap } from "./messages.ts";

/** The height of the ground. All lengths are in px. */
export class Terrain {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly cell: number,
    readonly heights: Uint8Array,
  ) {
    this.columns = Math.ceil(width / cell);
    this.rows = Math.ceil(height / cell);
  }

  static of(map: GameMap): Terrain {
    const heights = Uint8Array.from(atob(map.heights ?? ""), (char) => char.charCodeAt(0));
    return new Terrain(map.width, map.height, map.cell, heights);
  }

  /** The height at the centre of a cell, or of the nearest one on the map. */
  cellHeight(column: number, row: number): number {
    const x = Math.max(0, Math.min(this.columns - 1, column));
    const y = Math.max(0, Math.min(this.rows - 1, row));
    return this.heights[y * this.columns + x] ?? 0;
  }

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
