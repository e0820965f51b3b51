import type { Battle, Entity, View } from "../../sdk/index.ts";
import { reachOf, thingOf } from "../bodies.ts";
import { distance, easing, lerp, type Point } from "../math.ts";
import { teamColor } from "../teams.ts";
import type { Pose } from "./art/pose.ts";
import type { Board } from "./board.ts";
import { type CardTraits, traitsOf } from "./traits.ts";

const blowSeconds = 0.3;

/** A fighter or a structure on the stage, with what it takes to animate it. */
export class Troop implements Point, Pose {
  readonly traits: CardTraits;
  readonly team: string;
  x = 0;
  y = 0;
  facing: number;
  stride = 0;
  blow = 0;
  seconds: number;
  /** Falls from 1 to 0 after a wound. */
  flinch = 0;
  frozen = false;
  /** Set for the one frame in which it has struck. */
  struck = false;
  #walked = 0;
  #pace = 0;
  #blows: number;
  #health: number;

  constructor(
    readonly entity: Entity,
    battle: Battle,
    private readonly board: Board,
  ) {
    this.traits = traitsOf(entity.kind);
    this.team = teamColor(battle, entity.team);
    Object.assign(this, board.toStage(thingOf(entity)));
    this.facing = entity.team === Math.max(0, battle.team) ? 1 : -1;
    // So that a group does not flap or march in step.
    this.seconds = this.#walked = Math.random() * 20;
    this.#blows = entity.get("strikes.blows");
    this.#health = entity.get("health.points");
  }

  update(view: View, others: readonly Troop[], dt: number): void {
    const { entity } = this;
    const [blows, health, thing] = [entity.get("strikes.blows"), entity.get("health.points"), thingOf(entity)];
    const at = this.board.toStage(thing);
    const moved = distance(this, at);
    Object.assign(this, at);
    this.struck = blows !== this.#blows;
    this.flinch = health < this.#health && !this.traits.decays ? 1 : Math.max(0, this.flinch - dt / 0.15);
    [this.#blows, this.#health] = [blows, health];
    this.frozen = entity.get("fighter.thaws_at") > view.tick;
    if (this.frozen) return;

    this.seconds += dt;
    this.blow = this.struck ? 1 : Math.max(0, this.blow - dt / blowSeconds);
    this.#walked += moved;
    this.#pace = lerp(this.#pace, moved > dt * 6 ? 1 : 0, easing(12, dt));
    this.stride = Math.sin((this.#walked * 2.6) / reachOf(this.traits.body)) * this.#pace;
    // It keeps its side while it goes nearly straight up or down, or it would flicker.
    const lean = entity.get("fighter.engaged")
      ? this.#towardsFoe(others)
      : this.traits.marches
        ? this.board.rightward(thing.heading)
        : 0;
    if (Math.abs(lean) > 0.25 && !this.traits.prize) this.facing = Math.sign(lean);
  }

  /** A client is not told the target, but it is nearly always the nearest enemy. */
  #towardsFoe(others: readonly Troop[]): number {
    let nearest: Troop | undefined;
    for (const other of others) {
      if (other.team !== this.team && (!nearest || distance(this, other) < distance(this, nearest))) nearest = other;
    }
    return nearest ? (nearest.x - this.x) / distance(this, nearest) : 0;
  }
}

/** All that has a body, kept in step with the view. */
export class Troops {
  all: Troop[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly board: Board,
  ) {
    view.on("tick", () => {
      if (view.cut) this.all = [];
    });
  }

  of(entity: Entity): Troop | undefined {
    return this.all.find((troop) => troop.entity === entity);
  }

  update(dt: number): void {
    const { battle, view, board } = this;
    this.all = view.having("body.x").map((entity) => this.of(entity) ?? new Troop(entity, battle, board));
    for (const troop of this.all) troop.update(view, this.all, dt);
  }
}
