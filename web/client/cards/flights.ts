import type { Battle, Entity, View } from "../../sdk/index.ts";
import { dashed, type Pen, placed, stroke } from "../art/pen.ts";
import { bearing, clamp, distance, type Point } from "../math.ts";
import { teamColor } from "../teams.ts";
import { drawFigure } from "./art/figures.ts";
import { paintBolt } from "./art/missiles.ts";
import { atRest, pool } from "./art/pose.ts";
import type { Board } from "./board.ts";
import { shapeOf, traitsOf } from "./traits.ts";

/** Bolts on their way, and spells as they fall. */
export class Flights {
  /** A bolt has no heading, so it points away from where it last was. */
  readonly #trails = new WeakMap<Entity, Point & { angle?: number }>();

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly board: Board,
  ) {}

  /** Marks where spells will land, which is under everybody's feet. */
  drawTargets(pen: Pen): void {
    for (const spell of this.view.having("spell.x")) {
      const { at, left, radius } = this.#fallOf(spell);
      const color = teamColor(this.battle, spell.team);
      pool(pen, at.x, at.y, radius * (1 - left), `${color}38`);
      pool(pen, at.x, at.y, radius, `${color}20`);
      dashed(pen, [7, 6], () => stroke(pen, color, 2));
    }
  }

  draw(pen: Pen, seconds: number): void {
    for (const bolt of this.view.having("bolt.x")) this.#drawBolt(pen, bolt, seconds);
    for (const spell of this.view.having("spell.x")) {
      const { at, left } = this.#fallOf(spell);
      const facing = spell.team === Math.max(0, this.battle.team) ? 1 : -1;
      const aloft = { x: at.x - facing * left * 280, y: at.y - left * 320 };
      drawFigure(pen, spell.kind.traits, aloft, facing, { ...atRest(""), seconds });
    }
  }

  #fallOf(spell: Entity) {
    const { delay = 0, radius = 0 } = traitsOf(spell.kind).spell ?? {};
    const left = delay && clamp(this.view.secondsUntil(spell.get("spell.falls_at")) / delay);
    return { at: this.board.toStage({ x: spell.get("spell.x"), y: spell.get("spell.y") }), left, radius };
  }

  #drawBolt(pen: Pen, bolt: Entity, seconds: number): void {
    const [x, y, { traits }] = [bolt.get("bolt.x"), bolt.get("bolt.y"), bolt.kind];
    const under = this.board.toStage({ x, y });
    const at = { x: under.x, y: under.y - bolt.get("bolt.z") + this.battle.terrain.heightAt(x, y) };
    const last = this.#trails.get(bolt);
    const angle = last && distance(last, at) > 0.5 ? bearing(last, at) : last?.angle;
    this.#trails.set(bolt, { ...at, angle });
    if (angle === undefined) return;
    pool(pen, under.x, under.y, 3, "#10200c40");
    placed(pen, at, angle, () => paintBolt(pen, shapeOf(traits), traits.look?.color || "#fff3b0", seconds));
  }
}
