import type { Battle, Entity, View } from "../../sdk/index.ts";
import { overlaps, type Piece, reachOf, type Thing } from "../bodies.ts";
import { bearing, distance, type Point, radians, turn } from "../math.ts";

/** Why a structure cannot be placed, by the `reason` of the event `place_refused`. */
export const placeRefusals = [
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

type Refusal = (typeof placeRefusals)[number];

const notch = radians(15);

/** Chooses a structure and a site for it, where the mode allows that. */
export class Builder {
  /** The offer that is being placed. */
  offer: number | undefined;
  #turned = 0;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly scenery: readonly Thing[],
    private readonly pieces: () => readonly Piece[],
  ) {
    // An answer does not wait for the picture, which may pass over it.
    battle.view.on("event", ({ name }) => {
      if (name === "placed") this.offer = undefined;
    });
  }

  /** The object that holds the seat's funds. */
  get purse(): Entity | undefined {
    return this.view.having("builder.funds")[0];
  }

  get offers(): { kind: string; cost: number }[] {
    return this.purse?.kind.traits.builder?.offers ?? [];
  }

  /** Whether no more may stand. Where the oldest makes way for a new one, that is never so. */
  get full(): boolean {
    const { purse } = this;
    const rules = purse?.kind.traits.builder;
    return !rules?.replace && (purse?.get("builder.standing") ?? 0) >= (rules?.limit ?? 0);
  }

  /** How near a structure must be to one of `anchors`, or 0 for anywhere. */
  get reach(): number {
    return this.purse?.kind.traits.builder?.reach ?? 0;
  }

  get anchors(): Piece[] {
    const [{ team, seat }, shared] = [this.battle, this.purse?.kind.traits.builder?.shared_reach];
    return this.pieces().filter(({ entity }) => (shared ? entity.team === team : entity.seat === seat));
  }

  /** Picks an offer up, or puts it down if it is in hand. */
  toggle(offer: number): void {
    this.offer = offer === this.offer || !this.offers[offer] ? undefined : offer;
    this.#turned = 0;
  }

  rotate(notches: number): void {
    this.#turned += notches * notch;
  }

  /** The structure in hand as it would stand at a point, facing away from the driven unit until it is turned. */
  siteAt(at: Point): Thing | undefined {
    const traits = this.battle.catalog[this.offers[this.offer ?? -1]?.kind ?? ""];
    const driven = this.pieces().find(({ entity }) => entity.get("controls.driven"));
    const heading = Math.round((driven ? bearing(driven, at) : 0) / notch) * notch + this.#turned;
    return traits && { ...this.battle.terrain.nearest(at), heading, traits };
  }

  /** What the battle will say of a site, as far as can be told here. */
  refusalOf(site: Thing): Refusal {
    const { purse, reach } = this;
    const [{ width, height }, radius] = [this.battle.terrain, reachOf(site.traits.body)];
    const inTheWay = (thing: Thing) => !thing.traits.flight && overlaps(site, thing);
    if (!purse) return "Not on offer";
    if (purse.get("builder.funds") < (this.offers[this.offer ?? -1]?.cost ?? 0)) return "Not enough funds";
    if (this.full) return "No more may stand";
    if (Math.min(site.x, site.y, width - site.x, height - site.y) < radius) return "Too near the edge";
    if (reach > 0 && this.anchors.every((anchor) => distance(anchor, site) > reach)) return "Out of reach";
    return this.scenery.some(inTheWay) || this.pieces().some(inTheWay) ? "Something is in the way" : "";
  }

  /** The battle decides, and answers with an event. The offer stays in hand until one is placed. */
  place(at: Point): void {
    const [site, offer] = [this.siteAt(at), this.offer];
    if (!site || offer === undefined) return;
    const heading = ((Math.round((site.heading / turn) * 360) % 360) + 360) % 360;
    this.battle.controls.command("place", { offer, x: site.x, y: site.y, heading });
  }
}
