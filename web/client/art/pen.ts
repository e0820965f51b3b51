import { clamp, type Point, turn } from "../math.ts";

export type Pen = CanvasRenderingContext2D;

const font = '"Segoe UI", system-ui, "Liberation Sans", sans-serif';

export function penFor(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("this browser has no 2D canvas");
  return pen;
}

/** A pen on a new canvas that is not in the page. */
export function offscreen(width: number, height = width, settings?: CanvasRenderingContext2DSettings): Pen {
  return penFor(Object.assign(document.createElement("canvas"), { width, height }), settings);
}

/** Mixes a "#rrggbb" colour with a share of another. */
export function mix(color: string, other: string, share: number): string {
  const channel = (hex: string, at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(color, at) * (1 - share) + channel(other, at) * share));
  return `#${mixed.map((v) => v.toString(16).padStart(2, "0")).join("")}`;
}

/** Lightens a colour towards sunlight, or for a negative amount darkens it towards shade. */
export const lit = (color: string, amount: number) => mix(color, amount > 0 ? "#fff8e0" : "#0a1018", Math.abs(amount));

export function disc(pen: Pen, x: number, y: number, radius: number, color: string | CanvasGradient): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, turn);
  pen.fillStyle = color;
  pen.fill();
}

export function ring(pen: Pen, at: Point, radius: number, color: string, width: number, share = 1): void {
  pen.beginPath();
  pen.arc(at.x, at.y, radius, -turn / 4, (share - 0.25) * turn);
  stroke(pen, color, width);
}

/** A rounded box about a centre. */
export function slab(pen: Pen, x: number, y: number, length: number, width: number, color: string, corner = 0): void {
  pen.beginPath();
  pen.roundRect(x - length / 2, y - width / 2, length, width, corner);
  pen.fillStyle = color;
  pen.fill();
}

export function polygon(pen: Pen, points: Point[], color: string): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = color;
  pen.fill();
}

/** The corners on one side of a symmetrical shape, from its front, as shares of its length and width. */
export type Outline = [number, number][];

export const arrowhead: Outline = [
  [1, 0],
  [-0.7, 0.75],
  [-0.3, 0],
];

export function mirrored(length: number, width: number, half: Outline): Point[] {
  const side = half.map(([x, y]) => ({ x: x * length, y: y * width }));
  return [...side, ...side.map(({ x, y }) => ({ x, y: -y })).reverse()];
}

export function line(pen: Pen, from: Point, to: Point, color: string, width: number): void {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  stroke(pen, color, width);
}

/** Outlines whatever was drawn last. */
export function stroke(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

/** Paints with the origin at a point and x along an angle, and then puts the pen back as it was. */
export function placed(pen: Pen, at: Point, angle: number, paint: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  paint();
  pen.restore();
}

/** Paints with dashed lines. */
export function dashed(pen: Pen, dashes: number[], paint: () => void): void {
  pen.setLineDash(dashes);
  paint();
  pen.setLineDash([]);
}

/** Paints with a share of the pen's opacity. */
export function faded(pen: Pen, opacity: number, paint: () => void): void {
  const before = pen.globalAlpha;
  pen.globalAlpha = before * clamp(opacity);
  paint();
  pen.globalAlpha = before;
}

/** Writes centred, outlined text, which can be read over anything. */
export function label(pen: Pen, text: string, { x, y }: Point, color: string, most?: number): void {
  pen.font = `700 9.5px ${font}`;
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.strokeStyle = "#0b1018c0";
  pen.lineWidth = 2.2;
  pen.strokeText(text, x, y, most);
  pen.fillStyle = color;
  pen.fillText(text, x, y, most);
}
