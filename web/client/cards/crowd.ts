// Draws those who stand on the field.

import type { View } from "../../sdk/index.ts";
import { ink, shape, trace } from "../art/ink.ts";
import { faded, label, type Pen, slab, stroke } from "../art/pen.ts";
import { healthOf, reachOf } from "../bodies.ts";
import { clamp, type Point } from "../math.ts";
import { crownOf, drawFigure } from "./art/figures.ts";
import { atRest, pool, scaled } from "./art/pose.ts";
import type { CardTraits } from "./traits.ts";
import type { Troop } from "./troops.ts";

/** A boulder or a ruin. */
export interface Prop extends Point {
  traits: CardTraits;
}

export function drawFooting(pen: Pen, { x, y, traits }: Prop, team?: string): void {
  const radius = reachOf(traits.body);
  pool(pen, x + (traits.marches ? 0 : 4), y + (traits.marches ? 0 : 2), radius * 1.08, "#10200c48");
  if (team && traits.marches) stroke(pen, team, 1.5);
}

/** The nearer hide the farther, and those aloft hide all. */
export function drawCrowd(pen: Pen, view: View, troops: readonly Troop[], props: readonly Prop[]): void {
  for (const prop of props) drawFooting(pen, prop);
  for (const troop of troops) drawFooting(pen, troop, troop.team);
  const depthOf = ({ y, traits }: Prop) => y + (traits.body?.altitude ? 1e4 : 0);
  for (const one of [...props, ...troops].sort((a, b) => depthOf(a) - depthOf(b))) {
    if (isTroop(one)) drawTroop(pen, view, one);
    else drawFigure(pen, one.traits, one, 1, atRest(ink));
  }
  for (const troop of troops) drawHealth(pen, troop);
}

const isTroop = (prop: Prop): prop is Troop => "entity" in prop;

function drawTroop(pen: Pen, view: View, troop: Troop): void {
  const { entity, traits, x, y, facing, flinch } = troop;
  const [asleep, sleep] = [view.secondsUntil(entity.get("fighter.wakes_at")), traits.fighter?.wakes ?? 0];
  // It drops in, and is pale until it wakes.
  const falling = asleep > 0 ? clamp(1 - (sleep - asleep) / 0.2) : 0;
  const at = { x: x - facing * flinch * 1.5, y: y - falling ** 2 * 60 };
  faded(pen, asleep > 0 ? 0.75 - falling / 2 : 1, () => drawFigure(pen, traits, at, facing, troop));
  if (!troop.frozen) return;
  const altitude = traits.body?.altitude ?? 0;
  scaled(pen, x, y - altitude, reachOf(traits.body) / 10, (crownOf(traits) - altitude) / 30, () => {
    faded(pen, 0.55, () => shape(pen, "#9fe6ff", "M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z"));
    trace(pen, "#ffffffc0", 0.8, "M-8-16l3-8l5-2");
  });
}

/** A prize always shows its health, and in figures. A fighter shows it once it is hurt. */
function drawHealth(pen: Pen, { entity, traits, team, x, y, flinch }: Troop): void {
  const share = healthOf(entity);
  if (share === 1 && !traits.prize) return;
  const [wide, high] = traits.prize ? [reachOf(traits.body) + 34, 11] : [reachOf(traits.body) * 1.4 + 8, 3];
  const top = y - crownOf(traits) - high / 2 - 2;
  slab(pen, x, top, wide + 2.5, high + 2.5, ink, 3);
  slab(pen, x - (wide * (1 - share)) / 2, top, wide * share, high, flinch > 0.5 ? "#fff" : team, 2);
  if (traits.prize) {
    scaled(pen, x, top + 4, 1.15, 1.15, () => label(pen, String(entity.get("health.points")), { x: 0, y: 0 }, "#fff"));
  }
}
