// The panel that lists the controls. It is open for the first 30 s of a battle, unless the player has toggled it.

import { StoredValue } from "../storage.ts";
import { element } from "./dom.ts";

/** A control, and what it does. */
export type Tip = readonly [keys: string, does: string];

const savedPreference = new StoredValue<"open" | "closed">("help");
const autoHideMs = 30_000;
const commonTips: Tip[] = [
  ["Tab", "scores"],
  ["Enter", "chat; with Shift, to the team"],
];

export class Help {
  readonly element = element("dl", "help panel");
  readonly #createdAt = performance.now();
  #preference = savedPreference.value;
  #renderedKey = "";

  constructor(private readonly tips: () => Tip[]) {}

  toggle(): void {
    this.#preference = this.#open ? "closed" : "open";
    savedPreference.value = this.#preference;
  }

  get #open(): boolean {
    return this.#preference ? this.#preference === "open" : performance.now() - this.#createdAt < autoHideMs;
  }

  update(): void {
    const visible: Tip[] = this.#open ? [...this.tips(), ...commonTips, ["H", "hide this"]] : [["H", "help"]];
    if (visible.join() === this.#renderedKey) {
      return;
    }
    this.#renderedKey = visible.join();
    this.element.replaceChildren(
      ...visible.flatMap(([keys, description]) => [element("dt", "", keys), element("dd", "", description)]),
    );
  }
}
