// The panel that shows the structures that the player can build, and their funds.

import type { Battle } from "../../../sdk/index.ts";
import type { Builder } from "../../stage/builder.ts";
import { element, setText } from "../../ui/dom.ts";
import { portraitOf } from "../art/portrait.ts";
import { kindCard } from "./card.ts";

export class BuildMenu {
  readonly element = element("div", "shop panel");
  readonly #funds = element("b", "");
  readonly #builtCount = element("span", "");
  #cards: HTMLElement[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly builder: Builder,
  ) {}

  update(visible: boolean): void {
    const { treasury, offers, offer, full } = this.builder;
    this.element.hidden = !visible || offers.length === 0;
    if (!treasury || this.element.hidden) {
      return;
    }
    if (this.#cards.length === 0) {
      this.#createCards();
    }
    const funds = treasury.get("builder.funds");
    const built = treasury.get("builder.standing");
    const limit = treasury.kind.traits.builder?.limit ?? 0;
    setText(this.#funds, String(funds));
    setText(this.#builtCount, `${built} of ${limit} built`);
    for (const [i, card] of this.#cards.entries()) {
      if (card.ariaPressed !== String(i === offer)) {
        card.ariaPressed = String(i === offer);
      }
      card.classList.toggle("dear", funds < (offers[i]?.cost ?? 0) || full);
    }
  }

  #createCards(): void {
    this.#cards = this.builder.offers.map(({ kind, cost }, i) => {
      const offerCard = kindCard(i, portraitOf(kind, this.battle.catalog), kind, () => this.builder.toggle(i));
      offerCard.append(element("b", "cost", String(cost)));
      return offerCard;
    });
    const treasury = element("div", "purse", element("span", "caption", "Funds"), this.#funds, this.#builtCount);
    this.element.append(treasury, element("div", "cards", ...this.#cards));
  }
}
