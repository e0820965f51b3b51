import { Controls } from "./controls.ts";
import type { Carried, Occupant, Scene, Seating, Zone } from "./messages.ts";
import { Kind } from "./schema.ts";
import { teamOf } from "./teams.ts";
import { Terrain } from "./terrain.ts";
import type { Catalog } from "./traits.ts";
import { View } from "./view.ts";

/** An object that never moves or changes. Its heading is in degrees. */
export interface Scenery {
  readonly kind: Kind;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

/** A battle as one seat sees it. The same instance lasts through reconnections. */
export class Battle {
  readonly id: string;
  readonly seat: number;
  readonly team: number;
  /** Whether it belongs to a `Viewer`. Its controls then do nothing, and it may have `noSeat` or be `allSeeing`. */
  readonly watched: boolean;
  readonly scene: Scene;
  readonly kinds: readonly Kind[];
  readonly catalog: Catalog;
  readonly terrain: Terrain;
  readonly scenery: readonly Scenery[];
  /** The state at the newest tick. To draw it smoothly, wrap it in a `Playback`. */
  readonly view: View;
  readonly controls: Controls;
  /** The people in the battle, by seat. Bots drive the other seats. */
  roster: ReadonlyMap<number, Occupant> = new Map();
  /** The items that the player carries, in a mode that has any. */
  carried: Carried | undefined;

  /** With no way to `send`, the battle is only watched. */
  constructor({ id, seat, team, scene }: Seating, send?: (input: Uint8Array<ArrayBuffer>) => boolean) {
    this.watched = !send;
    this.id = id;
    this.seat = seat;
    this.team = team;
    this.scene = scene;
    this.kinds = (scene.schema.kinds ?? []).map((kind) => new Kind(kind, scene.tick_ms));
    this.catalog = Object.fromEntries(this.kinds.map(({ name, traits }) => [name, traits]));
    this.terrain = Terrain.of(scene.map);
    this.scenery = (scene.map.scenery ?? []).flatMap((placed) => {
      const kind = this.kinds[placed.kind];
      return kind ? [{ ...placed, kind }] : [];
    });
    this.view = new View(scene, this.kinds);
    this.controls = new Controls(scene, send ?? (() => false));
    if (!send) {
      this.controls.stop();
    }
  }

  /** @internal Whether a new `battle` message changes nothing, so that this instance and its view can stay. */
  continuesIn({ id, seat, scene }: Seating): boolean {
    return id === this.id && seat === this.seat && JSON.stringify(scene) === JSON.stringify(this.scene);
  }

  /** Whether another battle is a zone of this one's world, so that the player has come to it through a gate. */
  leadsTo({ id, scene }: Pick<Seating, "id" | "scene">): boolean {
    const isSameMode = scene.game === this.scene.game && scene.mode === this.scene.mode;
    return id !== this.id && isSameMode && scene.world !== undefined && this.scene.world !== undefined;
  }

  /** The zone that this battle is, if it is part of a world. `scene.world` lists the others. */
  get zone(): Zone | undefined {
    const { world } = this.scene;
    return world?.zones?.find(({ name }) => name === world.zone);
  }

  teamOf(seat: number): number {
    return teamOf(seat, this.scene.teams);
  }
}
