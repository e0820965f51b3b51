import { type Battle, type Entity, placeOf, type View } from "../../sdk/index.ts";
import type { Piece } from "../bodies.ts";
import { distance, easing, lerp, origin, type Point, radians } from "../math.ts";
import { teamColor } from "../teams.ts";
import { weaponOf } from "../ui/arsenal.ts";

/** Anything but a shot that has a place, and what its animation remembers. */
export interface Actor extends Piece {
  walked: number;
  /** Its velocity, smoothed, as a share of a brisk pace. */
  pace: Point;
  recoil: number;
  /** The seconds since it was last hurt. */
  unhurt: number;
  health: number;
  shots: number;
  /** The weapon that it held in the last picture. */
  held: string;
}

const briskPace = 140;
/** Further than this in one picture, it has not walked. */
const leap = 60;

export const isGoblin = ({ traits }: Piece) => Boolean(traits.controls);

/** Follows everything in the dungeon from picture to picture. */
export class Cast {
  readonly #actors = new Map<Entity, Actor>();
  /** Those that have left the view since the last picture, which an event may then explain. */
  gone: Actor[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    view.on("remove", (entity) => {
      const actor = this.#actors.get(entity);
      if (actor) this.gone.push(actor);
      this.#actors.delete(entity);
    });
    view.on("tick", () => view.cut && this.#actors.clear());
  }

  get all(): Actor[] {
    return [...this.#actors.values()];
  }

  /** The player's goblin, unless it is dead. */
  get own(): Actor | undefined {
    return this.all.find(({ entity }) => entity.get("controls.driven"));
  }

  /** The louse that the player steers instead. */
  get steered(): Actor | undefined {
    return this.all.find(({ entity, traits }) => traits.leash && entity.seat === this.battle.seat);
  }

  move(dt: number): void {
    this.gone = [];
    for (const entity of this.view.entities.values()) {
      const at = entity.kind.traits.shot ? undefined : placeOf(this.view, entity, this.battle.terrain);
      if (!at) continue;
      const actor = this.#actors.get(entity) ?? this.#add(entity, at);
      const way = distance(actor, at);
      if (dt > 0 && way < leap) {
        const along = (axis: "x" | "y") =>
          lerp(actor.pace[axis], (at[axis] - actor[axis]) / dt / briskPace, easing(14, dt));
        actor.pace = { x: along("x"), y: along("y") };
        actor.walked += way;
      }
      actor.recoil *= 1 - easing(12, dt);
      actor.unhurt += dt;
      Object.assign(actor, { x: at.x, y: at.y, heading: radians(entity.get("body.heading")) });
    }
  }

  #add(entity: Entity, at: Point): Actor {
    const team = entity.team < 0 ? undefined : teamColor(this.battle, entity.team);
    const counts = { health: entity.get("health.points"), shots: entity.get("arsenal.shots"), held: weaponOf(entity) };
    const still = { heading: 0, walked: 0, pace: origin, recoil: 0, unhurt: Number.POSITIVE_INFINITY };
    const actor = { ...at, ...still, ...counts, entity, team, traits: entity.kind.traits };
    this.#actors.set(entity, actor);
    return actor;
  }
}
