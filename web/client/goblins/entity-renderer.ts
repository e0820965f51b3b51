// Draws the entities of a goblins battle from their traits, with their labels and the player's crosshair.

import type { Entity } from "../../sdk/index.ts";
import {
  type Context2D,
  drawLabel,
  fillBox,
  lighten,
  stroke,
  strokeCircle,
  withAlpha,
  withDash,
  withTransform,
} from "../art/canvas.ts";
import { fillEllipse } from "../art/outlined.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { healthFraction } from "../battle/bodies.ts";
import { seatName } from "../battle/teams.ts";
import { bearing, clamp, distance, offset, origin, type Point } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import { modifiersOf } from "../ui/modifiers.ts";
import { paintGoblin } from "./art/goblin.ts";
import { animateFixture, paintBody, paintCrate, paintLouse } from "./art/props.ts";
import { type AnimatedEntity, type EntityTracker, isGoblin } from "./entities.ts";

export class EntityRenderer {
  constructor(
    private readonly context: SkinContext,
    private readonly tracker: EntityTracker,
  ) {}

  /** Draws from back to front, with area effects underneath. */
  draw(ctx: Context2D, seconds: number): void {
    const depth = ({ y, traits }: AnimatedEntity) => (traits.area_effect ? -1 : y);
    const { own } = this.tracker;
    ctx.lineJoin = "round";
    if (own) {
      fillEllipse(ctx, own.x, own.y + 10, 14, 6.5, "#ffffff14");
      stroke(ctx, "#ffffffa0", 1);
    }
    for (const animated of this.#visible().sort((a, b) => depth(a) - depth(b))) {
      withTransform(ctx, animated, animated.traits.louse ? animated.heading : 0, () => {
        if (animated.entity.remembered) {
          ctx.globalAlpha = 0.5;
        }
        this.#paint(ctx, animated, seconds);
      });
    }
  }

  /** Draws names and health bars. Health above the maximum is a white bar over the normal one. */
  drawLabels(ctx: Context2D): void {
    for (const { entity, traits, x, y, health, team = "#e6dfc8" } of this.#visible().filter(isGoblin)) {
      const bar = (fraction: number, color: string) =>
        fillBox(ctx, x - 13 * (1 - fraction), y - 28, 26 * fraction, 2.2, color, 1);
      fillBox(ctx, x, y - 28, 28, 4, "#0b1018d0", 2);
      bar(healthFraction(entity), team);
      bar(clamp(health / (traits.health?.points ?? health) - 1), "#ffffff");
      if (entity.seat < 0 || entity.get("controls.driven")) {
        continue;
      }
      drawLabel(ctx, seatName(this.context.battle, entity.seat), { x, y: y - 33 }, lighten(team, 0.4), 80);
    }
  }

  /**
   * Draws a ring that closes during the weapon's cooldown. For a thrown weapon, a second ring shows where it
   * will land if no wall is in the way.
   */
  drawCrosshair(ctx: Context2D, own: AnimatedEntity, aim: Point): void {
    const { view, battle } = this.context;
    const weapon = battle.catalog[own.held]?.hand_weapon;
    if (!weapon) {
      return;
    }
    const remaining = view.secondsUntil(own.entity.get("arsenal.ready_at"));
    strokeCircle(ctx, aim, 8, remaining > 0 ? "#ffc857" : "#ffffffb0", 1.4, clamp(1 - remaining / weapon.cooldown));
    if (!weapon.throw) {
      return;
    }
    const landing = offset(own, bearing(own, aim), Math.min(weapon.range, distance(own, aim)));
    const radius = battle.catalog[weapon.ammunition]?.explodes?.radius ?? 10;
    withDash(ctx, [4, 6], () => strokeCircle(ctx, landing, radius, "#ffffff48", 1));
  }

  #paint(ctx: Context2D, animated: AnimatedEntity, seconds: number): void {
    const { entity, traits, team = "#ff5c4d" } = animated;
    const { catalog } = this.context.battle;
    const remaining = this.#lifeLeft(entity);
    if (isGoblin(animated)) {
      for (const name of modifiersOf(entity)) {
        withAlpha(ctx, 0.5 + Math.sin(seconds * 9) * 0.15, () =>
          drawGlow(ctx, origin, 27, catalog[name]?.look?.color || "#ffffff"),
        );
      }
      const weapon = catalog[animated.held]?.look?.shape;
      paintGoblin(ctx, {
        ...animated,
        color: team,
        seat: Math.max(0, entity.seat),
        weapon,
        wincing: animated.secondsSinceHurt < 0.09,
      });
    } else if (traits.louse) {
      paintLouse(ctx, traits, animated.walked);
      if (animated.team && remaining !== undefined) {
        withTransform(ctx, origin, -animated.heading, () => strokeCircle(ctx, origin, 14, team, 1.5, remaining));
      }
    } else if (traits.pickup) {
      paintCrate(ctx, traits, catalog, seconds + entity.id);
    } else if (!traits.body) {
      withAlpha(ctx, (remaining ?? 1) * 3, () => animateFixture(ctx, traits, seconds));
    } else {
      if (remaining !== undefined && traits.explodes) {
        const { radius } = traits.explodes;
        withAlpha(ctx, (1 - remaining) * 0.7, () =>
          withDash(ctx, [5, 5], () => strokeCircle(ctx, origin, radius, "#ff6a4d", 1.2)),
        );
      }
      // A fuse blinks faster as it runs out.
      const beat = remaining === undefined ? seconds * 1.2 : (1 - remaining) ** 2 * 9;
      paintBody(ctx, traits, team, beat % 1 < 0.35);
    }
  }

  /** Returns the fraction of its lifetime that an entity has left, if the server sends that. */
  #lifeLeft(entity: Entity): number | undefined {
    if (!entity.has("lifetime.ends_at")) {
      return undefined;
    }
    return clamp(
      this.context.view.secondsUntil(entity.get("lifetime.ends_at")) / (entity.kind.traits.lifetime?.after ?? 1),
    );
  }

  #visible(): AnimatedEntity[] {
    return this.tracker.all.filter((animated) => this.context.camera.isVisible(animated, 60));
  }
}
