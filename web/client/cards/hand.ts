import { Emitter } from "../../sdk/emitter.ts";
import type { Battle, Entity, Kind, View } from "../../sdk/index.ts";
import { distance, type Point } from "../math.ts";
import { traitsOf } from "./traits.ts";

export const handSize = 4;

/** By the reason in `play_refused`. */
const refusals: Record<number, string> = {
  1: "That card is not in your hand",
  2: "Not enough energy",
  3: "You can only play that on your own ground",
  4: "There is no room there",
  5: "The field is full",
  6: "The battle is over",
};

/** The viewer's cards and energy, and which card they have picked up. The battle judges every play. */
export class Hand extends Emitter<{ picked: []; refused: [why: string] }> {
  picked: number | undefined;
  #lastPlayed: number | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    super();
    // An answer does not wait for the picture, which may pass over it.
    battle.view.on("event", ({ name, values: { reason = 0 } }) => {
      if (name !== "play_refused") return;
      // The card is back in the player's fingers, for another try.
      this.picked ??= this.#lastPlayed;
      this.emit("refused", refusals[reason] ?? "That cannot be played");
    });
  }

  /** One who only watches has none. */
  get deck(): Entity | undefined {
    return this.view.having("deck.energy").find(({ seat }) => seat === this.battle.seat);
  }

  get energy(): number {
    return this.deck?.get("deck.energy") ?? 0;
  }

  /** The place after the hand's last holds the next card. */
  cardAt(place: number | undefined): Kind | undefined {
    return this.battle.kinds[this.deck?.get(`deck.cards.${place}`, -1) ?? -1];
  }

  /** How much of its cost the energy covers, which is 1 or more once it can be played. */
  afforded(card: Kind | undefined): number {
    return this.energy / (traitsOf(card).card?.cost ?? 1);
  }

  pick(place: number | undefined): void {
    this.picked = place;
    if (place !== undefined) this.emit("picked");
  }

  /** Plays the picked card at a point of the map. */
  play(at: Point): void {
    const card = this.cardAt(this.picked);
    if (!card) {
      this.emit("refused", "Pick a card first");
    } else if (distance(at, this.battle.terrain.nearest(at)) > 0) {
      // A command has no way to name such a place.
      this.emit("refused", "That is off the field");
    } else if (this.battle.controls.command("play", { card: this.battle.kinds.indexOf(card), ...at })) {
      [this.#lastPlayed, this.picked] = [this.picked, undefined];
    } else {
      this.emit("refused", "There is no connection");
    }
  }
}
