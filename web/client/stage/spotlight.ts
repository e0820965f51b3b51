import type { Battle, Entity } from "../../sdk/index.ts";
import type { Point } from "../math.ts";
import { isSeated, seesAll } from "../teams.ts";

/** Where the camera looks: at the driven unit, or where that was last. One who has no seat follows somebody's unit. */
export class Spotlight {
  at: Point;
  #followed: Entity | undefined;

  constructor(private readonly battle: Battle) {
    const { terrain, scene, team } = battle;
    const home = scene.map.places?.find((place) => place.use === "spawn" && place.team === team);
    this.at = home ?? { x: terrain.width / 2, y: terrain.height / 2 };
  }

  update<Unit extends Point & { entity: Entity }>(own: Unit | undefined, all: readonly Unit[]): void {
    const { battle } = this;
    const open = isSeated(battle)
      ? []
      : all.filter(({ entity }) => entity.kind.traits.controls && (seesAll(battle) || entity.team === battle.team));
    const unit = own ?? open.find(({ entity }) => entity === this.#followed) ?? open[0];
    this.#followed = unit?.entity;
    this.at = unit ?? this.at;
  }
}
