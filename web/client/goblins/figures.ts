import type { Entity } from "../../sdk/index.ts";
import { oval } from "../art/ink.ts";
import { dashed, faded, label, lit, type Pen, placed, ring, slab, stroke } from "../art/pen.ts";
import { glow } from "../art/smoke.ts";
import { healthOf } from "../bodies.ts";
import { bearing, clamp, distance, offset, origin, type Point } from "../math.ts";
import type { Seat } from "../skin.ts";
import { seatName } from "../teams.ts";
import { modifiersOf } from "../ui/modifiers.ts";
import { paintGoblin } from "./art/goblin.ts";
import { animateFixture, paintBody, paintCrate, paintLouse } from "./art/props.ts";
import { type Actor, type Cast, isGoblin } from "./cast.ts";

/** Draws the cast, by their traits and looks. */
export class Figures {
  constructor(
    private readonly seat: Seat,
    private readonly cast: Cast,
  ) {}

  /** From the back to the front, with pools under all. */
  draw(pen: Pen, seconds: number): void {
    const depth = ({ y, traits }: Actor) => (traits.area_effect ? -1 : y);
    const { own } = this.cast;
    pen.lineJoin = "round";
    if (own) {
      oval(pen, own.x, own.y + 10, 14, 6.5, "#ffffff14");
      stroke(pen, "#ffffffa0", 1);
    }
    for (const actor of this.#shown().sort((a, b) => depth(a) - depth(b))) {
      placed(pen, actor, actor.traits.louse ? actor.heading : 0, () => {
        if (actor.entity.remembered) pen.globalAlpha = 0.5;
        this.#paint(pen, actor, seconds);
      });
    }
  }

  /** Names and health. Health beyond the full is a second bar over the first. */
  drawLabels(pen: Pen): void {
    for (const { entity, traits, x, y, health, team = "#e6dfc8" } of this.#shown().filter(isGoblin)) {
      const bar = (share: number, color: string) => slab(pen, x - 13 * (1 - share), y - 28, 26 * share, 2.2, color, 1);
      slab(pen, x, y - 28, 28, 4, "#0b1018d0", 2);
      bar(healthOf(entity), team);
      bar(clamp(health / (traits.health?.points ?? health) - 1), "#ffffff");
      if (entity.seat < 0 || entity.get("controls.driven")) continue;
      label(pen, seatName(this.seat.battle, entity.seat), { x, y: y - 33 }, lit(team, 0.4), 80);
    }
  }

  /** The ring closes as the weapon cools. A throw has another, where it will come to rest with no wall in the way. */
  drawSights(pen: Pen, own: Actor, aim: Point): void {
    const { view, battle } = this.seat;
    const weapon = battle.catalog[own.held]?.hand_weapon;
    if (!weapon) return;
    const left = view.secondsUntil(own.entity.get("arsenal.ready_at"));
    ring(pen, aim, 8, left > 0 ? "#ffc857" : "#ffffffb0", 1.4, clamp(1 - left / weapon.cooldown));
    if (!weapon.throw) return;
    const rest = offset(own, bearing(own, aim), Math.min(weapon.range, distance(own, aim)));
    const radius = battle.catalog[weapon.ammunition]?.explodes?.radius ?? 10;
    dashed(pen, [4, 6], () => ring(pen, rest, radius, "#ffffff48", 1));
  }

  #paint(pen: Pen, actor: Actor, seconds: number): void {
    const { entity, traits, team = "#ff5c4d" } = actor;
    const { catalog } = this.seat.battle;
    const left = this.#lifeLeft(entity);
    if (isGoblin(actor)) {
      for (const name of modifiersOf(entity)) {
        faded(pen, 0.5 + Math.sin(seconds * 9) * 0.15, () =>
          glow(pen, origin, 27, catalog[name]?.look?.color || "#ffffff"),
        );
      }
      const weapon = catalog[actor.held]?.look?.shape;
      paintGoblin(pen, { ...actor, color: team, seat: Math.max(0, entity.seat), weapon, wincing: actor.unhurt < 0.09 });
    } else if (traits.louse) {
      paintLouse(pen, traits, actor.walked);
      if (actor.team && left !== undefined)
        placed(pen, origin, -actor.heading, () => ring(pen, origin, 14, team, 1.5, left));
    } else if (traits.pickup) {
      paintCrate(pen, traits, catalog, seconds + entity.id);
    } else if (!traits.body) {
      faded(pen, (left ?? 1) * 3, () => animateFixture(pen, traits, seconds));
    } else {
      if (left !== undefined && traits.explodes) {
        const { radius } = traits.explodes;
        faded(pen, (1 - left) * 0.7, () => dashed(pen, [5, 5], () => ring(pen, origin, radius, "#ff6a4d", 1.2)));
      }
      // A fuse blinks ever faster.
      const beat = left === undefined ? seconds * 1.2 : (1 - left) ** 2 * 9;
      paintBody(pen, traits, team, beat % 1 < 0.35);
    }
  }

  /** From 1 down to 0, for a thing whose end is told. */
  #lifeLeft(entity: Entity): number | undefined {
    if (!entity.has("lifetime.ends_at")) return undefined;
    return clamp(
      this.seat.view.secondsUntil(entity.get("lifetime.ends_at")) / (entity.kind.traits.lifetime?.after ?? 1),
    );
  }

  #shown(): Actor[] {
    return this.cast.all.filter((actor) => this.seat.camera.shows(actor, 60));
  }
}
