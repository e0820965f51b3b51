// Draws the card game's bolts in flight and its falling spells.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import { type Context2D, stroke, withDash, withTransform } from "../art/canvas.ts";
import { homeTeam, teamColor } from "../battle/teams.ts";
import { bearing, clamp, distance, type Point } from "../math.ts";
import { drawFigure } from "./art/figures.ts";
import { paintBolt } from "./art/missiles.ts";
import { fillGroundCircle, restingPose } from "./art/pose.ts";
import type { Board } from "./board.ts";
import { shapeOf, traitsOf } from "./traits.ts";

export class Projectiles {
  /** Each bolt's last position. The server sends no heading for a bolt, so it is derived from movement. */
  readonly #lastPositions = new WeakMap<Entity, Point & { angle?: number }>();

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly board: Board,
  ) {}

  /** Marks where spells will land. Call it before drawing the troops. */
  drawTargets(ctx: Context2D): void {
    for (const spell of this.view.having("spell.x")) {
      const { at, remaining, radius } = this.#spellFall(spell);
      const color = teamColor(this.battle, spell.team);
      fillGroundCircle(ctx, at.x, at.y, radius * (1 - remaining), `${color}38`);
      fillGroundCircle(ctx, at.x, at.y, radius, `${color}20`);
      withDash(ctx, [7, 6], () => stroke(ctx, color, 2));
    }
  }

  draw(ctx: Context2D, seconds: number): void {
    for (const bolt of this.view.having("bolt.x")) {
      this.#drawBolt(ctx, bolt, seconds);
    }
    for (const spell of this.view.having("spell.x")) {
      const { at, remaining } = this.#spellFall(spell);
      const facing = spell.team === homeTeam(this.battle) ? 1 : -1;
      const inAir = { x: at.x - facing * remaining * 280, y: at.y - remaining * 320 };
      drawFigure(ctx, spell.kind.traits, inAir, facing, { ...restingPose(""), seconds });
    }
  }

  #spellFall(spell: Entity) {
    const { delay = 0, radius = 0 } = traitsOf(spell.kind).spell ?? {};
    const remaining = delay && clamp(this.view.secondsUntil(spell.get("spell.falls_at")) / delay);
    return { at: this.board.toStage({ x: spell.get("spell.x"), y: spell.get("spell.y") }), remaining, radius };
  }

  #drawBolt(ctx: Context2D, bolt: Entity, seconds: number): void {
    const x = bolt.get("bolt.x");
    const y = bolt.get("bolt.y");
    const { traits } = bolt.kind;
    const onGround = this.board.toStage({ x, y });
    const at = { x: onGround.x, y: onGround.y - bolt.get("bolt.z") + this.battle.terrain.heightAt(x, y) };
    const last = this.#lastPositions.get(bolt);
    const angle = last && distance(last, at) > 0.5 ? bearing(last, at) : last?.angle;
    this.#lastPositions.set(bolt, { ...at, angle });
    if (angle === undefined) {
      return;
    }
    fillGroundCircle(ctx, onGround.x, onGround.y, 3, "#10200c40");
    withTransform(ctx, at, angle, () => paintBolt(ctx, shapeOf(traits), traits.look?.color || "#fff3b0", seconds));
  }
}
