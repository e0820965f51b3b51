// Keeps the animation state of the entities in a goblins battle.

import { type Battle, type Entity, placeOf, type View } from "../../sdk/index.ts";
import type { MapEntity } from "../battle/bodies.ts";
import { teamColor } from "../battle/teams.ts";
import { distance, easeFactor, lerp, origin, type Point, radians } from "../math.ts";
import { weaponOf } from "../ui/arsenal.ts";

/** An entity with a position, other than a shot, and its animation state. */
export interface AnimatedEntity extends MapEntity {
  walked: number;
  /** Its smoothed velocity, as a fraction of `fastWalkSpeed`. */
  pace: Point;
  recoil: number;
  /** The seconds since it was last hurt. */
  secondsSinceHurt: number;
  health: number;
  shots: number;
  /** The weapon that it held in the last frame. */
  held: string;
}

const fastWalkSpeed = 140;
/** A move of more than this many px in one frame is a teleport, and is not animated as walking. */
const teleportDistance = 60;

export const isGoblin = ({ traits }: MapEntity) => Boolean(traits.controls);

/** Keeps one `AnimatedEntity` for each entity in the view. */
export class EntityTracker {
  readonly #animated = new Map<Entity, AnimatedEntity>();
  /** The entities removed since the last frame. A `destroyed` event is matched against these. */
  removed: AnimatedEntity[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    view.on("remove", (entity) => {
      const animated = this.#animated.get(entity);
      if (animated) {
        this.removed.push(animated);
      }
      this.#animated.delete(entity);
    });
    view.on("tick", () => {
      if (view.cut) {
        this.#animated.clear();
      }
    });
  }

  get all(): AnimatedEntity[] {
    return [...this.#animated.values()];
  }

  /** The player's goblin, unless it is dead. */
  get own(): AnimatedEntity | undefined {
    return this.all.find(({ entity }) => entity.get("controls.driven"));
  }

  /** The louse that the player is steering, if there is one. */
  get steered(): AnimatedEntity | undefined {
    return this.all.find(({ entity, traits }) => traits.leash && entity.seat === this.battle.seat);
  }

  move(dt: number): void {
    this.removed = [];
    for (const entity of this.view.entities.values()) {
      const at = entity.kind.traits.shot ? undefined : placeOf(this.view, entity, this.battle.terrain);
      if (!at) {
        continue;
      }
      const animated = this.#animated.get(entity) ?? this.#add(entity, at);
      const moved = distance(animated, at);
      if (dt > 0 && moved < teleportDistance) {
        const along = (axis: "x" | "y") =>
          lerp(animated.pace[axis], (at[axis] - animated[axis]) / dt / fastWalkSpeed, easeFactor(14, dt));
        animated.pace = { x: along("x"), y: along("y") };
        animated.walked += moved;
      }
      animated.recoil *= 1 - easeFactor(12, dt);
      animated.secondsSinceHurt += dt;
      Object.assign(animated, { x: at.x, y: at.y, heading: radians(entity.get("body.heading")) });
    }
  }

  #add(entity: Entity, at: Point): AnimatedEntity {
    const team = entity.team < 0 ? undefined : teamColor(this.battle, entity.team);
    const counts = { health: entity.get("health.points"), shots: entity.get("arsenal.shots"), held: weaponOf(entity) };
    const initial = { heading: 0, walked: 0, pace: origin, recoil: 0, secondsSinceHurt: Number.POSITIVE_INFINITY };
    const animated = { ...at, ...initial, ...counts, entity, team, traits: entity.kind.traits };
    this.#animated.set(entity, animated);
    return animated;
  }
}
