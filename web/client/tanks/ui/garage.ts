import type { Battle, View } from "../../../sdk/index.ts";
import { element } from "../../ui/dom.ts";
import { portraitOf } from "../art/portrait.ts";
import { card } from "./card.ts";
import { factsOf } from "./facts.ts";

/** The choice of the next vehicle. It opens by itself while the player waits for one. */
export class Garage {
  readonly element = element("div", "garage panel");
  #cards: HTMLElement[] = [];
  #facts: HTMLElement = element("div", "");
  #chosen: number | undefined;
  #asked = false;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    this.element.hidden = true;
  }

  get shown(): boolean {
    return !this.element.hidden;
  }

  toggle(): void {
    this.#asked = !this.#asked;
  }

  choose(vehicle: number): void {
    if (!this.#cards[vehicle] || this.#cards[vehicle].hidden) return;
    this.battle.controls.command("choose", { vehicle });
    this.#asked = false;
  }

  /** The kind that the player has chosen, if any. */
  get chosen(): string | undefined {
    const [seat] = this.view.having("spawner.chosen");
    return seat?.kind.traits.spawner?.units[seat.get("spawner.chosen") - 1];
  }

  update(waiting: boolean): void {
    const { catalog } = this.battle;
    const vehicles = this.view.having("spawner.chosen")[0]?.kind.traits.spawner?.units ?? [];
    this.element.hidden = vehicles.length < 2 || !(this.#asked || waiting);
    if (!this.shown) return;
    if (this.#cards.length === 0) {
      this.#cards = vehicles.map((kind, i) => card(i, portraitOf(kind, catalog), kind, () => this.choose(i)));
      this.element.append(
        element("span", "caption", "Your next vehicle"),
        element("div", "cards", ...this.#cards),
        this.#facts,
      );
    }
    const locked = this.view.having("spawner.locked")[0]?.get("spawner.locked") ?? 0;
    for (const [i, card] of this.#cards.entries()) card.hidden = Boolean((locked >> i) & 1);
    const chosen = vehicles.indexOf(this.chosen ?? "");
    if (chosen === this.#chosen) return;
    this.#chosen = chosen;
    for (const [i, card] of this.#cards.entries()) card.ariaPressed = String(i === chosen);
    this.#facts.replaceChildren(this.chosen ? factsOf(this.chosen, vehicles, catalog) : "");
  }
}
