// Text that rises from a point of the map and fades out.

import { type Context2D, drawLabel, withAlpha } from "../art/canvas.ts";
import type { Point } from "../math.ts";

const lifeSeconds = 1.6;
const maxItems = 24;

export class FloatingText {
  #items: (Point & { text: string; color: string; age: number })[] = [];

  add({ x, y }: Point, text: string, color: string): void {
    this.#items.push({ x, y, text, color, age: 0 });
    if (this.#items.length > maxItems) {
      this.#items.shift();
    }
  }

  draw(ctx: Context2D, dt: number): void {
    for (const item of this.#items) {
      const { x, y, text, color, age } = item;
      withAlpha(ctx, (1 - age) * 3, () => drawLabel(ctx, text, { x, y: y - 34 - Math.sqrt(age) * 22 }, color));
      item.age += dt / lifeSeconds;
    }
    this.#items = this.#items.filter(({ age }) => age < 1);
  }
}
