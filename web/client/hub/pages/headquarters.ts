// The Headquarters page, where the player edits their loadout and upgrades their items.

import type { Item } from "../../../sdk/index.ts";
import { button, element } from "../../ui/dom.ts";
import { repeatable } from "../../ui/double-click.ts";
import { humanize } from "../../ui/format.ts";
import { showError } from "../../ui/notices.ts";
import { itemCard } from "../item-card.ts";
import { countCopies, loadoutNoun, moveToFront, removeAt, whyCannotAdd } from "../loadout.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { purchaseButton } from "../purchase.ts";
import { disabledIf, heading } from "../widgets.ts";

export const headquarters: Page = {
  name: "headquarters",
  title: "Headquarters",
  appliesTo: ({ items }) => Boolean(items?.length),
  open: (context) => [new Headquarters(context).element],
};

/**
 * Edits go to a draft, which is saved whenever it is long enough. Swapping a card of a full deck needs this,
 * because the deck is briefly too short.
 */
class Headquarters {
  readonly element: HTMLElement;
  #draft: string[] | undefined;

  constructor(private readonly context: PageContext) {
    this.element = context.reactive("stack", () => this.#render());
  }

  get #loadout(): string[] {
    return this.#draft ?? this.context.career.loadout ?? [];
  }

  async #edit(loadout: string[]): Promise<void> {
    const { client, game, economy } = this.context;
    this.#draft = loadout;
    this.element.replaceChildren(...this.#render());
    if (loadout.length < economy.loadout.min) {
      return;
    }
    try {
      await client.request("equip", { game: game.name, loadout });
    } catch (error) {
      showError(error);
      if (this.#draft === loadout) {
        this.#draft = undefined;
      }
      this.element.replaceChildren(...this.#render());
    }
  }

  #render(): Content {
    const { context } = this;
    if (JSON.stringify(this.#draft) === JSON.stringify(context.career.loadout)) {
      this.#draft = undefined;
    }
    const { min, max } = context.economy.loadout;
    const { length } = this.#loadout;
    const noun = loadoutNoun(context.skin);
    const kinds = this.#loadout.flatMap((name) => context.item(name) ?? []).map((item) => context.kindOf(item));
    const owned = context.items.filter((item) => context.levelOf(item) > 0);
    const hints = [
      "You take these into battle.",
      context.skin.summarizeDeck?.(kinds, context.kinds),
      length >= max && owned.length > length && "Remove one to make room for another.",
      this.#draft && "Saving…",
    ];
    const hint =
      length < min
        ? element("span", "loss", `Add ${min - length} more. Until then you keep the ${noun} that you had.`)
        : hints.filter(Boolean).join(" ");
    const slots = Array.from({ length: max }, (_, index) => this.#slot(index));
    return [
      heading(`${humanize(noun)} · ${length} of ${max}`, hint),
      Object.assign(element("div", "cards slots", ...slots), { id: "loadout" }),
      heading("What you own", `An upgrade counts in every battle that takes ${noun}s.`),
      element("div", "wares", ...owned.map((item) => this.#card(item))),
    ];
  }

  #slot(index: number): HTMLElement {
    const loadout = this.#loadout;
    const item = this.context.item(loadout[index]);
    if (!item) {
      return element("div", "card vacant");
    }
    const remove = button("small remove", () => this.#edit(removeAt(loadout, index)), "×");
    Object.assign(remove, { title: "Remove", ariaLabel: `Remove ${item.title}` });
    const orderControl = this.#orderControl(loadout, index);
    const card = element("div", "card still", this.context.portraitOf(item), item.title, orderControl, remove);
    card.dataset.item = item.name;
    return card;
  }

  /** A deck has no order, so its cards get no control. */
  #orderControl(loadout: string[], index: number): Node | string {
    if (this.context.skin.summarizeDeck) {
      return "";
    }
    if (index === 0) {
      return element("span", "tag", "First");
    }
    return button("small lead", () => this.#edit(moveToFront(loadout, index)), "Put first");
  }

  #card(item: Item): HTMLElement {
    const { context } = this;
    const loadout = this.#loadout;
    const rules = context.economy.loadout;
    const level = context.levelOf(item);
    const next = item.levels[level];
    const copies = countCopies(loadout, item.name);
    const singleCopyLabel = copies ? "Equipped" : "Equip";
    const label = rules.copies > 1 ? `Add · ${copies} of ${rules.copies}` : singleCopyLabel;
    const disabledReason = whyCannotAdd(loadout, item.name, rules, loadoutNoun(context.skin));
    const equip = button("small equip", () => this.#edit([...loadout, item.name]), label);
    const add = disabledIf(Boolean(disabledReason), rules.copies > 1 ? repeatable(equip) : equip, disabledReason);
    const upgrade = next
      ? purchaseButton(context, "upgrade", item, next)
      : element("span", "faint", level > 1 ? "Top level" : "");
    const levelText = item.levels.length > 1 ? element("p", "caption", `Level ${level} of ${item.levels.length}`) : "";
    const about = element("div", "", levelText, element("p", "faint", item.description));
    return itemCard(context, item, { about, next: next?.kind, controls: [add, upgrade] });
  }
}
