import type { Traits } from "../../../sdk/index.ts";
import { blob, block, ink, outline, oval, shade, shard } from "../../art/ink.ts";
import { disc, line, lit, type Pen, placed, slab } from "../../art/pen.ts";
import { reachOf } from "../../bodies.ts";
import { origin, type Point, turn } from "../../math.ts";
import { paintWeapon } from "./weapons.ts";

/** How a goblin looks at this moment. */
export interface Pose {
  traits: Traits;
  /** The colour of its tunic and cap. */
  color: string;
  /** It picks the shade of its hide. */
  seat: number;
  heading: number;
  /** The shape of what is in its hand. */
  weapon: string | undefined;
  /** How far it has walked, in px, and how fast it goes along each axis, as a share of a brisk pace. */
  walked?: number;
  pace?: Point;
  recoil?: number;
  /** Set for a moment when it is hit. */
  wincing?: boolean;
}

const hides = ["#7dbb4a", "#62ad5c", "#9bbd48", "#6fb878"];
const eighth = turn / 8;

/** Draws a goblin upright, about the origin. Its body faces one of eight ways, and its weapon points exactly. */
export function paintGoblin(pen: Pen, pose: Pose): void {
  const { heading, walked = 0, pace = origin, wincing } = pose;
  const breed = reachOf(pose.traits.body) / 10;
  const facing = Math.round(heading / eighth) * eighth;
  const way = { x: Math.cos(facing), y: Math.round(Math.sin(facing) * 100) / 100 };
  const hide = wincing ? "#ffffff" : (hides[pose.seat % hides.length] ?? "#7dbb4a");
  const cloth = wincing ? "#ffd9d0" : pose.color;
  const [swing, effort] = [Math.sin(walked / 7), Math.min(1, Math.hypot(pace.x, pace.y))];

  pen.save();
  pen.lineJoin = "round";
  // A tenth in the body would hardly show, so the breeds' difference is overdrawn.
  pen.scale(1.1 * breed ** 1.6, 1.1 * breed ** 1.2);
  oval(pen, 0, 9.5, 9.5, 3.8, shade);
  for (const side of [-1, 1]) {
    const step = swing * side;
    const foot = {
      x: side * (1.6 + Math.abs(way.y) * 1.8) + step * pace.x * 4.5,
      y: 9 + step * pace.y * 2.6 - Math.max(0, step) * effort * 1.5,
    };
    line(pen, { x: side * 2, y: 4 }, foot, lit(hide, -0.45), 2.4);
    blob(pen, foot.x + way.x * 1.2, foot.y, 3.1, 1.9, "#5d3c22");
  }
  pen.translate(0, -Math.abs(swing) * effort * 1.3);
  if (way.y < 0) paintArm(pen, pose, hide);
  shard(pen, cloth, [-4.6, -4], [4.6, -4], [6.4, 6], [3, 4.8], [0, 6.6], [-3, 4.8], [-6.4, 6]);
  slab(pen, 0, 2.2, 10.8, 1.8, "#3b2616");
  if (way.y >= 0) slab(pen, way.x * 3.4, 2.2, 2.2, 2.2, "#ffd75e");
  placed(pen, { x: way.x * 1.2, y: -8.4 }, 0, () => paintHead(pen, way, hide, cloth, breed));
  if (way.y >= 0) paintArm(pen, pose, hide);
  pen.restore();
}

function paintArm(pen: Pen, { heading, weapon, recoil = 0 }: Pose, hide: string): void {
  placed(pen, { x: 0, y: 0.5 }, heading, () => {
    // Aimed to the left it would be upside down.
    if (Math.cos(heading) < 0) pen.scale(1, -1);
    pen.translate(10 - recoil, 0);
    pen.scale(0.85, 0.85);
    if (weapon !== undefined) paintWeapon(pen, weapon);
    blob(pen, -3.5, 2.4, 2.2, 2.2, hide);
  });
}

function paintHead(pen: Pen, way: Point, hide: string, cloth: string, breed: number): void {
  const spread = 0.45 + Math.abs(way.y) * 0.55;
  const ear = (side: number) => {
    const [root, tip] = [side * 5.5 * spread - way.x * 2, (side * 14.5 * spread) / breed - way.x * 6];
    shard(pen, hide, [root, -2.8], [tip, -4.6], [root, 2.6]);
    if (way.y >= 0) line(pen, { x: root, y: 0 }, { x: root + (tip - root) * 0.6, y: -2.6 }, "#c9776b", 1.1);
  };
  const nose = () =>
    shard(
      pen,
      lit(hide, 0.15),
      [way.x * 5 - 1.3, 0],
      [way.x * 11.5, 2.2 + way.y * 1.6],
      [way.x * 5 + 1.3, way.x ? 3 : 0],
    );
  for (const side of [-1, 1]) ear(side);
  if (way.y < 0 && Math.abs(way.x) > 0.1) nose();
  blob(pen, 0, 0, 7, 6, hide);
  if (way.y >= 0) {
    for (const side of way.y > 0 ? [-1, 1] : [0]) {
      const x = way.x * 3.2 + side * 2.9 * way.y;
      oval(pen, x, -0.4, 1.9, 1.5, "#ffe95c");
      disc(pen, x + way.x * 0.7, -0.2, 0.85, ink);
      line(pen, { x: x + (side || -way.x) * 2, y: -2.4 }, { x: x - (side || -way.x) * 1.8, y: -1.3 }, ink, 0.9);
    }
    slab(pen, way.x * 2.6, 3.7, 3.5 + way.y * 3, 1, ink, 0.5);
    for (const side of [-1, 1]) slab(pen, way.x * 2.6 + side * (1 + way.y), 3.3, 1, 1.6, "#fffbe8", 0.4);
    if (Math.abs(way.x) > 0.1) nose();
    else blob(pen, 0, 1.4, 1.2, 1.6, lit(hide, 0.15));
  }
  paintHat(pen, way, cloth, breed);
}

/** A big goblin has a horned helmet, and any other a pointed cap that hangs behind it. */
function paintHat(pen: Pen, way: Point, cloth: string, breed: number): void {
  const brim = way.y < 0 ? -0.8 : -3.2;
  if (breed > 1.05) {
    for (const side of [-1, 1]) shard(pen, "#f1e8cf", [side * 3, -6], [side * 8.4, -11.5], [side * 6.4, -4]);
    pen.beginPath();
    pen.ellipse(0, brim, 6.8, 8.2 + brim, 0, turn / 2, turn);
    pen.fillStyle = "#9aa3b0";
    pen.fill();
    outline(pen);
  } else {
    const droop = -way.x * 6 || 2;
    shard(pen, cloth, [-6.2, brim], [-3.6 + droop * 0.2, -8], [droop * 1.2, -12], [3.6 + droop * 0.2, -8], [6.2, brim]);
  }
  block(pen, 0, brim - 0.6, 13.6, 2.2, lit(cloth, -0.25), 1);
}
