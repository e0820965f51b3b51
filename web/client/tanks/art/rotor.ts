import { disc, line, type Pen } from "../../art/pen.ts";
import { offset, origin, turn } from "../../math.ts";
import { ink } from "./subject.ts";

/** Four blades, each with a blur behind it. */
export function paintRotor(pen: Pen, radius: number): void {
  disc(pen, 0, 0, radius, "#dfe8ee1c");
  for (let blade = 0; blade < turn; blade += turn / 4) {
    pen.beginPath();
    pen.lineTo(0, 0);
    pen.arc(0, 0, radius, blade - 0.5, blade);
    pen.fillStyle = "#10161c2c";
    pen.fill();
    line(pen, origin, offset(origin, blade, radius), "#161c22c0", 1.4);
  }
  disc(pen, 0, 0, 2, ink);
}
