// The panel for choosing the breed of the next life. It appears only if the player has equipped more than one.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import { button, element } from "../ui/dom.ts";
import { humanize } from "../ui/format.ts";
import { portraitOf } from "./art/portrait.ts";

export class BreedPicker {
  readonly element = element("div", "breeds panel");
  #renderedKey = "";
  /** The player's current or last breed, which is also the next until they choose another. */
  #current: string | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    this.element.hidden = true;
  }

  get hasChoice(): boolean {
    return this.#offered.length > 1;
  }

  /** Chooses the next breed in the list. */
  cycle(): void {
    const offered = this.#offered;
    const following = offered[(offered.indexOf(this.#next ?? "") + 1) % offered.length];
    if (following) {
      this.#choose(following);
    }
  }

  update(own: Entity | undefined): void {
    this.#current = own?.kind.name ?? this.#current;
    const offered = this.#offered;
    const next = this.#next;
    const key = [next, ...offered].join();
    if (key === this.#renderedKey) {
      return;
    }
    this.#renderedKey = key;

    const cards = offered.map((kind) => {
      const card = button("card", () => this.#choose(kind), portraitOf(kind, this.battle.catalog), humanize(kind));
      card.dataset.kind = kind;
      card.ariaPressed = String(kind === next);
      return card;
    });
    this.element.replaceChildren(element("span", "caption", "Next life · B"), element("div", "cards", ...cards));
    this.element.hidden = !this.hasChoice;
  }

  get #spawner(): Entity | undefined {
    return this.view.having("spawner.chosen")[0];
  }

  get #all(): readonly string[] {
    return this.#spawner?.kind.traits.spawner?.units ?? [];
  }

  get #offered(): string[] {
    const locked = this.#spawner?.get("spawner.locked") ?? 0;
    return this.#all.filter((_, i) => !((locked >> i) & 1));
  }

  get #next(): string | undefined {
    const chosen = this.#all[(this.#spawner?.get("spawner.chosen") ?? 0) - 1];
    return chosen && this.#offered.includes(chosen) ? chosen : this.#current;
  }

  #choose(kind: string): void {
    this.battle.controls.command("choose", { vehicle: this.#all.indexOf(kind) });
  }
}
