// Keeps the animation state of the card game's fighters and buildings.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import { boundingRadius, objectFromEntity } from "../battle/bodies.ts";
import { homeTeam, teamColor } from "../battle/teams.ts";
import { distance, easeFactor, lerp, type Point } from "../math.ts";
import type { Pose } from "./art/pose.ts";
import type { Board } from "./board.ts";
import { type CardTraits, traitsOf } from "./traits.ts";

const attackSeconds = 0.3;

/** A fighter or a building, with its stage position and its animation state. */
export class Troop implements Point, Pose {
  readonly traits: CardTraits;
  readonly team: string;
  x = 0;
  y = 0;
  facing: number;
  stride = 0;
  attack = 0;
  seconds: number;
  /** Falls from 1 to 0 after it takes damage. */
  flinch = 0;
  frozen = false;
  /** True for the one frame in which it attacks. */
  justAttacked = false;
  #walked = 0;
  #pace = 0;
  #attackCount: number;
  #health: number;

  constructor(
    readonly entity: Entity,
    battle: Battle,
    private readonly board: Board,
  ) {
    this.traits = traitsOf(entity.kind);
    this.team = teamColor(battle, entity.team);
    Object.assign(this, board.toStage(objectFromEntity(entity)));
    this.facing = entity.team === homeTeam(battle) ? 1 : -1;
    // Start at a random phase, so that a group does not march or flap in step.
    this.#walked = Math.random() * 20;
    this.seconds = this.#walked;
    this.#attackCount = entity.get("strikes.blows");
    this.#health = entity.get("health.points");
  }

  update(view: View, others: readonly Troop[], dt: number): void {
    const { entity } = this;
    const attackCount = entity.get("strikes.blows");
    const health = entity.get("health.points");
    const object = objectFromEntity(entity);
    const at = this.board.toStage(object);
    const moved = distance(this, at);
    Object.assign(this, at);
    this.justAttacked = attackCount !== this.#attackCount;
    this.flinch = health < this.#health && !this.traits.decays ? 1 : Math.max(0, this.flinch - dt / 0.15);
    this.#attackCount = attackCount;
    this.#health = health;
    this.frozen = entity.get("fighter.thaws_at") > view.tick;
    if (this.frozen) {
      return;
    }

    this.seconds += dt;
    this.attack = this.justAttacked ? 1 : Math.max(0, this.attack - dt / attackSeconds);
    this.#walked += moved;
    this.#pace = lerp(this.#pace, moved > dt * 6 ? 1 : 0, easeFactor(12, dt));
    this.stride = Math.sin((this.#walked * 2.6) / boundingRadius(this.traits.body)) * this.#pace;
    // Keep the old facing while it moves almost vertically, or the figure would flicker.
    let direction = 0;
    if (entity.get("fighter.engaged")) {
      direction = this.#directionToEnemy(others);
    } else if (this.traits.marches) {
      direction = this.board.rightward(object.heading);
    }
    if (Math.abs(direction) > 0.25 && !this.traits.prize) {
      this.facing = Math.sign(direction);
    }
  }

  /** The server does not send a fighter's target, but it is nearly always the nearest enemy. */
  #directionToEnemy(others: readonly Troop[]): number {
    let nearest: Troop | undefined;
    for (const other of others) {
      if (other.team !== this.team && (!nearest || distance(this, other) < distance(this, nearest))) {
        nearest = other;
      }
    }
    return nearest ? (nearest.x - this.x) / distance(this, nearest) : 0;
  }
}

/** Keeps one `Troop` for each entity in the view that has a body. */
export class Troops {
  all: Troop[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly board: Board,
  ) {
    view.on("tick", () => {
      if (view.cut) {
        this.all = [];
      }
    });
  }

  find(entity: Entity): Troop | undefined {
    return this.all.find((troop) => troop.entity === entity);
  }

  update(dt: number): void {
    const { battle, view, board } = this;
    this.all = view.having("body.x").map((entity) => this.find(entity) ?? new Troop(entity, battle, board));
    for (const troop of this.all) {
      troop.update(view, this.all, dt);
    }
  }
}
