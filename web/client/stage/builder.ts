// Lets the player choose a structure and place it, in modes that allow building.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import { boundingRadius, type MapEntity, type MapObject, overlaps } from "../battle/bodies.ts";
import { bearing, distance, fullTurn, type Point, radians } from "../math.ts";

/** The message for each `reason` of the event `place_refused`. */
export const placementErrors = [
  "",
  "Not on offer",
  "Not enough funds",
  "No more may stand",
  "Too soon after the last",
  "Too near the edge",
  "Out of reach",
  "Something is in the way",
  "The battle is full",
] as const;

type PlacementError = (typeof placementErrors)[number];

const rotationStep = radians(15);

export class Builder {
  /** The index of the selected offer, which the player is placing. */
  offer: number | undefined;
  #rotation = 0;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly scenery: readonly MapObject[],
    private readonly units: () => readonly MapEntity[],
  ) {
    // Listen on the live view: the playback is delayed, and may skip an event.
    battle.view.on("event", ({ name }) => {
      if (name === "placed") {
        this.offer = undefined;
      }
    });
  }

  /** The entity that holds the seat's funds. */
  get treasury(): Entity | undefined {
    return this.view.having("builder.funds")[0];
  }

  get offers(): { kind: string; cost: number }[] {
    return this.treasury?.kind.traits.builder?.offers ?? [];
  }

  /** True if the seat has reached its limit of structures. It is never true if a new one replaces the oldest. */
  get full(): boolean {
    const { treasury } = this;
    const rules = treasury?.kind.traits.builder;
    return !rules?.replace && (treasury?.get("builder.standing") ?? 0) >= (rules?.limit ?? 0);
  }

  /** How close a structure must be to one of `anchors`, or 0 if it can go anywhere. */
  get reach(): number {
    return this.treasury?.kind.traits.builder?.reach ?? 0;
  }

  get anchors(): MapEntity[] {
    const { team, seat } = this.battle;
    const shared = this.treasury?.kind.traits.builder?.shared_reach;
    return this.units().filter(({ entity }) => (shared ? entity.team === team : entity.seat === seat));
  }

  /** Selects an offer, or deselects it if it is already selected. */
  toggle(offer: number): void {
    this.offer = offer === this.offer || !this.offers[offer] ? undefined : offer;
    this.#rotation = 0;
  }

  rotate(steps: number): void {
    this.#rotation += steps * rotationStep;
  }

  /**
   * Returns the selected structure as it would stand at a point. It faces away from the player's unit until
   * rotated.
   */
  siteAt(at: Point): MapObject | undefined {
    const traits = this.battle.catalog[this.offers[this.offer ?? -1]?.kind ?? ""];
    const driven = this.units().find(({ entity }) => entity.get("controls.driven"));
    const heading = Math.round((driven ? bearing(driven, at) : 0) / rotationStep) * rotationStep + this.#rotation;
    return traits && { ...this.battle.terrain.nearest(at), heading, traits };
  }

  /** Predicts why the server would reject a site. It returns "" if the site looks valid. */
  placementError(site: MapObject): PlacementError {
    const { treasury, reach } = this;
    const { width, height } = this.battle.terrain;
    const radius = boundingRadius(site.traits.body);
    const blocks = (object: MapObject) => !object.traits.flight && overlaps(site, object);
    if (!treasury) {
      return "Not on offer";
    }
    if (treasury.get("builder.funds") < (this.offers[this.offer ?? -1]?.cost ?? 0)) {
      return "Not enough funds";
    }
    if (this.full) {
      return "No more may stand";
    }
    if (Math.min(site.x, site.y, width - site.x, height - site.y) < radius) {
      return "Too near the edge";
    }
    if (reach > 0 && this.anchors.every((anchor) => distance(anchor, site) > reach)) {
      return "Out of reach";
    }
    return this.scenery.some(blocks) || this.units().some(blocks) ? "Something is in the way" : "";
  }

  /** Sends the command. The offer stays selected until the server confirms with a `placed` event. */
  place(at: Point): void {
    const site = this.siteAt(at);
    const { offer } = this;
    if (!site || offer === undefined) {
      return;
    }
    const heading = ((Math.round((site.heading / fullTurn) * 360) % 360) + 360) % 360;
    this.battle.controls.command("place", { offer, x: site.x, y: site.y, heading });
  }
}
