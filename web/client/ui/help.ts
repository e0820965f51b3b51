import { Saved } from "../saved.ts";
import { element } from "./dom.ts";

/** A control, and what it does. */
export type Tip = readonly [keys: string, does: string];

const asked = new Saved<"open" | "closed">("help");
const unaskedMs = 30_000;
const everywhere: Tip[] = [
  ["Tab", "scores"],
  ["Enter", "chat; with Shift, to the team"],
];

/** The controls that apply now. It shows at the start of a battle, until the player says otherwise. */
export class Help {
  readonly element = element("dl", "help panel");
  readonly #born = performance.now();
  #asked = asked.value;
  #shown = "";

  constructor(private readonly tips: () => Tip[]) {}

  toggle(): void {
    this.#asked = this.#open ? "closed" : "open";
    asked.value = this.#asked;
  }

  get #open(): boolean {
    return this.#asked ? this.#asked === "open" : performance.now() - this.#born < unaskedMs;
  }

  update(): void {
    const due: Tip[] = this.#open ? [...this.tips(), ...everywhere, ["H", "hide this"]] : [["H", "help"]];
    if (due.join() === this.#shown) return;
    this.#shown = due.join();
    this.element.replaceChildren(...due.flatMap(([keys, does]) => [element("dt", "", keys), element("dd", "", does)]));
  }
}
