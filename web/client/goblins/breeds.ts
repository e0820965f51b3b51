import type { Battle, Entity, View } from "../../sdk/index.ts";
import { button, element, readable } from "../ui/dom.ts";
import { portraitOf } from "./art/portrait.ts";

/** The choice of the next life's breed. It shows only if the player has equipped more than one. */
export class Breeds {
  readonly element = element("div", "breeds panel");
  #shown = "";
  /** The breed that the player has now or had last, which is also the next until they choose. */
  #worn: string | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
  ) {
    this.element.hidden = true;
  }

  get offersChoice(): boolean {
    return this.#offered.length > 1;
  }

  /** Chooses the breed after the one that is due. */
  cycle(): void {
    const offered = this.#offered;
    const following = offered[(offered.indexOf(this.#next ?? "") + 1) % offered.length];
    if (following) this.#choose(following);
  }

  update(own: Entity | undefined): void {
    this.#worn = own?.kind.name ?? this.#worn;
    const [offered, next] = [this.#offered, this.#next];
    const summary = [next, ...offered].join();
    if (summary === this.#shown) return;
    this.#shown = summary;

    const cards = offered.map((kind) => {
      const card = button("card", () => this.#choose(kind), portraitOf(kind, this.battle.catalog), readable(kind));
      card.dataset.kind = kind;
      card.ariaPressed = String(kind === next);
      return card;
    });
    this.element.replaceChildren(element("span", "caption", "Next life · B"), element("div", "cards", ...cards));
    this.element.hidden = !this.offersChoice;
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
    return chosen && this.#offered.includes(chosen) ? chosen : this.#worn;
  }

  #choose(kind: string): void {
    this.battle.controls.command("choose", { vehicle: this.#all.indexOf(kind) });
  }
}
