import { faded, label, type Pen } from "../art/pen.ts";
import type { Point } from "../math.ts";

const seconds = 1.6;
const most = 24;

/** Words that rise from a place and fade. */
export class Floaters {
  #afloat: (Point & { text: string; color: string; age: number })[] = [];

  add({ x, y }: Point, text: string, color: string): void {
    if (this.#afloat.push({ x, y, text, color, age: 0 }) > most) this.#afloat.shift();
  }

  draw(pen: Pen, dt: number): void {
    for (const floater of this.#afloat) {
      const { x, y, text, color, age } = floater;
      faded(pen, (1 - age) * 3, () => label(pen, text, { x, y: y - 34 - Math.sqrt(age) * 22 }, color));
      floater.age += dt / seconds;
    }
    this.#afloat = this.#afloat.filter(({ age }) => age < 1);
  }
}
