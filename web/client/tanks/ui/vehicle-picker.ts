// The panel for choosing the next vehicle. It opens automatically while the player waits to respawn.

import type { Battle, View } from "../../../sdk/index.ts";
import { element } from "../../ui/dom.ts";
import { portraitOf } from "../art/portrait.ts";
import { kindCard } from "./card.ts";
import { statsPanelOf } from "./stats.ts";

export class VehiclePicker {
  readonly element = element("div", "garage panel");
  #cards: HTMLElement[] = [];
  #details: HTMLElement = element("div", "");
  #chosen: number | undefined;
  #openedByPlayer = false;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    this.element.hidden = true;
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  toggle(): void {
    this.#openedByPlayer = !this.#openedByPlayer;
  }

  choose(vehicle: number): void {
    if (!this.#cards[vehicle] || this.#cards[vehicle].hidden) {
      return;
    }
    this.battle.controls.command("choose", { vehicle });
    this.#openedByPlayer = false;
  }

  /** The kind that the player has chosen, if any. */
  get chosen(): string | undefined {
    const [spawner] = this.view.having("spawner.chosen");
    return spawner?.kind.traits.spawner?.units[spawner.get("spawner.chosen") - 1];
  }

  update(waiting: boolean): void {
    const { catalog } = this.battle;
    const vehicles = this.view.having("spawner.chosen")[0]?.kind.traits.spawner?.units ?? [];
    this.element.hidden = vehicles.length < 2 || !(this.#openedByPlayer || waiting);
    if (!this.isOpen) {
      return;
    }
    if (this.#cards.length === 0) {
      this.#cards = vehicles.map((kind, i) => kindCard(i, portraitOf(kind, catalog), kind, () => this.choose(i)));
      this.element.append(
        element("span", "caption", "Your next vehicle"),
        element("div", "cards", ...this.#cards),
        this.#details,
      );
    }
    const locked = this.view.having("spawner.locked")[0]?.get("spawner.locked") ?? 0;
    for (const [i, card] of this.#cards.entries()) {
      card.hidden = Boolean((locked >> i) & 1);
    }
    const chosen = vehicles.indexOf(this.chosen ?? "");
    if (chosen === this.#chosen) {
      return;
    }
    this.#chosen = chosen;
    for (const [i, card] of this.#cards.entries()) {
      card.ariaPressed = String(i === chosen);
    }
    this.#details.replaceChildren(this.chosen ? statsPanelOf(this.chosen, vehicles, catalog) : "");
  }
}
