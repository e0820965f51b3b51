import type { Battle } from "../../../sdk/index.ts";
import type { Builder } from "../../stage/builder.ts";
import { element, setText } from "../../ui/dom.ts";
import { portraitOf } from "../art/portrait.ts";
import { card } from "./card.ts";

/** The structures on offer, and the funds to buy them with. */
export class Shop {
  readonly element = element("div", "shop panel");
  readonly #funds = element("b", "");
  readonly #standing = element("span", "");
  #cards: HTMLElement[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly builder: Builder,
  ) {}

  update(wanted: boolean): void {
    const { purse, offers, offer, full } = this.builder;
    this.element.hidden = !wanted || offers.length === 0;
    if (!purse || this.element.hidden) return;
    if (this.#cards.length === 0) this.#stock();
    const [funds, standing] = [purse.get("builder.funds"), purse.get("builder.standing")];
    const limit = purse.kind.traits.builder?.limit ?? 0;
    setText(this.#funds, String(funds));
    setText(this.#standing, `${standing} of ${limit} built`);
    for (const [i, card] of this.#cards.entries()) {
      if (card.ariaPressed !== String(i === offer)) card.ariaPressed = String(i === offer);
      card.classList.toggle("dear", funds < (offers[i]?.cost ?? 0) || full);
    }
  }

  #stock(): void {
    this.#cards = this.builder.offers.map(({ kind, cost }, i) => {
      const made = card(i, portraitOf(kind, this.battle.catalog), kind, () => this.builder.toggle(i));
      made.append(element("b", "cost", String(cost)));
      return made;
    });
    const purse = element("div", "purse", element("span", "caption", "Funds"), this.#funds, this.#standing);
    this.element.append(purse, element("div", "cards", ...this.#cards));
  }
}
