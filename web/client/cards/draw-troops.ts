// Draws the fighters, buildings and props on the field, with their shadows and health bars.

import type { View } from "../../sdk/index.ts";
import { type Context2D, drawLabel, fillBox, stroke, withAlpha } from "../art/canvas.ts";
import { outlineColor, outlinedSvg, strokeSvg } from "../art/outlined.ts";
import { boundingRadius, healthFraction } from "../battle/bodies.ts";
import { clamp, type Point } from "../math.ts";
import { drawFigure, figureHeight } from "./art/figures.ts";
import { fillGroundCircle, restingPose, withScale } from "./art/pose.ts";
import type { CardTraits } from "./traits.ts";
import type { Troop } from "./troops.ts";

/** A boulder or a ruin. */
export interface Prop extends Point {
  traits: CardTraits;
}

export function drawGroundShadow(ctx: Context2D, { x, y, traits }: Prop, team?: string): void {
  const radius = boundingRadius(traits.body);
  fillGroundCircle(ctx, x + (traits.marches ? 0 : 4), y + (traits.marches ? 0 : 2), radius * 1.08, "#10200c48");
  if (team && traits.marches) {
    stroke(ctx, team, 1.5);
  }
}

/** Draws from back to front, with flying troops over everything else. */
export function drawTroops(ctx: Context2D, view: View, troops: readonly Troop[], props: readonly Prop[]): void {
  for (const prop of props) {
    drawGroundShadow(ctx, prop);
  }
  for (const troop of troops) {
    drawGroundShadow(ctx, troop, troop.team);
  }
  const depthOf = ({ y, traits }: Prop) => y + (traits.body?.altitude ? 1e4 : 0);
  for (const item of [...props, ...troops].sort((a, b) => depthOf(a) - depthOf(b))) {
    if (isTroop(item)) {
      drawTroop(ctx, view, item);
    } else {
      drawFigure(ctx, item.traits, item, 1, restingPose(outlineColor));
    }
  }
  for (const troop of troops) {
    drawHealth(ctx, troop);
  }
}

const isTroop = (prop: Prop): prop is Troop => "entity" in prop;

function drawTroop(ctx: Context2D, view: View, troop: Troop): void {
  const { entity, traits, x, y, facing, flinch } = troop;
  const secondsToWake = view.secondsUntil(entity.get("fighter.wakes_at"));
  const wakeDelay = traits.fighter?.wakes ?? 0;
  // A new troop drops from above, and is translucent until it wakes.
  const falling = secondsToWake > 0 ? clamp(1 - (wakeDelay - secondsToWake) / 0.2) : 0;
  const at = { x: x - facing * flinch * 1.5, y: y - falling ** 2 * 60 };
  withAlpha(ctx, secondsToWake > 0 ? 0.75 - falling / 2 : 1, () => drawFigure(ctx, traits, at, facing, troop));
  if (!troop.frozen) {
    return;
  }
  const altitude = traits.body?.altitude ?? 0;
  withScale(ctx, x, y - altitude, boundingRadius(traits.body) / 10, (figureHeight(traits) - altitude) / 30, () => {
    withAlpha(ctx, 0.55, () => outlinedSvg(ctx, "#9fe6ff", "M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z"));
    strokeSvg(ctx, "#ffffffc0", 0.8, "M-8-16l3-8l5-2");
  });
}

/** Towers and bunkers always show a health bar with a number. A fighter shows a bar once it is hurt. */
function drawHealth(ctx: Context2D, { entity, traits, team, x, y, flinch }: Troop): void {
  const fraction = healthFraction(entity);
  if (fraction === 1 && !traits.prize) {
    return;
  }
  const [barWidth, barHeight] = traits.prize
    ? [boundingRadius(traits.body) + 34, 11]
    : [boundingRadius(traits.body) * 1.4 + 8, 3];
  const top = y - figureHeight(traits) - barHeight / 2 - 2;
  fillBox(ctx, x, top, barWidth + 2.5, barHeight + 2.5, outlineColor, 3);
  fillBox(
    ctx,
    x - (barWidth * (1 - fraction)) / 2,
    top,
    barWidth * fraction,
    barHeight,
    flinch > 0.5 ? "#fff" : team,
    2,
  );
  if (traits.prize) {
    withScale(ctx, x, top + 4, 1.15, 1.15, () =>
      drawLabel(ctx, String(entity.get("health.points")), { x: 0, y: 0 }, "#fff"),
    );
  }
}
