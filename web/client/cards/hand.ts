// Tracks the player's cards, energy and selected card, and sends their plays. The server validates each play.

import { Emitter } from "../../sdk/emitter.ts";
import type { Battle, Entity, Kind, View } from "../../sdk/index.ts";
import { distance, type Point } from "../math.ts";
import { traitsOf } from "./traits.ts";

export const handSize = 4;

/** The message for each `reason` of the event `play_refused`. */
const rejectionMessages: Record<number, string> = {
  1: "That card is not in your hand",
  2: "Not enough energy",
  3: "You can only play that on your own ground",
  4: "There is no room there",
  5: "The field is full",
  6: "The battle is over",
};

export class Hand extends Emitter<{ picked: []; refused: [why: string] }> {
  picked: number | undefined;
  #lastPlayed: number | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    super();
    // Listen on the live view: the playback is delayed, and may skip an event.
    battle.view.on("event", ({ name, values: { reason = 0 } }) => {
      if (name !== "play_refused") {
        return;
      }
      // Select the card again, so that the player can retry.
      this.picked ??= this.#lastPlayed;
      this.emit("refused", rejectionMessages[reason] ?? "That cannot be played");
    });
  }

  /** The player's deck entity. A spectator has none. */
  get deck(): Entity | undefined {
    return this.view.having("deck.energy").find(({ seat }) => seat === this.battle.seat);
  }

  get energy(): number {
    return this.deck?.get("deck.energy") ?? 0;
  }

  /** Returns the card in a slot. The slot after the hand's last holds the next card to be drawn. */
  cardAt(slot: number | undefined): Kind | undefined {
    return this.battle.kinds[this.deck?.get(`deck.cards.${slot}`, -1) ?? -1];
  }

  /** Returns the player's energy divided by a card's cost, which is 1 or more once the card can be played. */
  affordability(card: Kind | undefined): number {
    return this.energy / (traitsOf(card).card?.cost ?? 1);
  }

  pick(slot: number | undefined): void {
    this.picked = slot;
    if (slot !== undefined) {
      this.emit("picked");
    }
  }

  /** Plays the selected card at a point in map coordinates. */
  play(at: Point): void {
    const card = this.cardAt(this.picked);
    if (!card) {
      this.emit("refused", "Pick a card first");
    } else if (distance(at, this.battle.terrain.nearest(at)) > 0) {
      // A command cannot encode a position outside the map.
      this.emit("refused", "That is off the field");
    } else if (this.battle.controls.command("play", { card: this.battle.kinds.indexOf(card), ...at })) {
      this.#lastPlayed = this.picked;
      this.picked = undefined;
    } else {
      this.emit("refused", "There is no connection");
    }
  }
}
