// Chooses where the camera looks: at the player's unit, or at its last position. A spectator follows any
// visible player's unit.

import type { Battle, Entity } from "../../sdk/index.ts";
import { isSeated, seesAll } from "../battle/teams.ts";
import type { Point } from "../math.ts";

export class CameraTarget {
  at: Point;
  #followed: Entity | undefined;

  constructor(private readonly battle: Battle) {
    const { terrain, scene, team } = battle;
    const home = scene.map.places?.find((place) => place.use === "spawn" && place.team === team);
    this.at = home ?? { x: terrain.width / 2, y: terrain.height / 2 };
  }

  update<Unit extends Point & { entity: Entity }>(own: Unit | undefined, all: readonly Unit[]): void {
    const { battle } = this;
    const candidates = isSeated(battle)
      ? []
      : all.filter(({ entity }) => entity.kind.traits.controls && (seesAll(battle) || entity.team === battle.team));
    const unit = own ?? candidates.find(({ entity }) => entity === this.#followed) ?? candidates[0];
    this.#followed = unit?.entity;
    this.at = unit ?? this.at;
  }
}
