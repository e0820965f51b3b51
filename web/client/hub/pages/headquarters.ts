import type { Item } from "../../../sdk/index.ts";
import { button, element, readable } from "../../ui/dom.ts";
import { repeatable } from "../../ui/double-click.ts";
import { complain } from "../../ui/notices.ts";
import { itemCard } from "../item.ts";
import { copiesIn, ledBy, nounIn, obstacleTo, without } from "../loadout.ts";
import { disabledIf, heading } from "../parts.ts";
import { purchaseButton } from "../purchase.ts";
import type { Content, Page, Visit } from "../visit.ts";

export const headquarters: Page = {
  name: "headquarters",
  title: "Headquarters",
  suits: ({ items }) => Boolean(items?.length),
  open: (visit) => [new Headquarters(visit).element],
};

/** A full deck can only change by way of one that is too short, so edits go to a draft, which is saved whenever it is whole. */
class Headquarters {
  readonly element: HTMLElement;
  #draft: string[] | undefined;

  constructor(private readonly visit: Visit) {
    this.element = visit.live("stack", () => this.#render());
  }

  get #loadout(): string[] {
    return this.#draft ?? this.visit.career.loadout ?? [];
  }

  async #edit(loadout: string[]): Promise<void> {
    const { client, game, economy } = this.visit;
    this.#draft = loadout;
    this.element.replaceChildren(...this.#render());
    if (loadout.length < economy.loadout.min) return;
    try {
      await client.request("equip", { game: game.name, loadout });
    } catch (error) {
      complain(error);
      if (this.#draft === loadout) this.#draft = undefined;
      this.element.replaceChildren(...this.#render());
    }
  }

  #render(): Content {
    const { visit } = this;
    if (JSON.stringify(this.#draft) === JSON.stringify(visit.career.loadout)) this.#draft = undefined;
    const { min, max } = visit.economy.loadout;
    const { length } = this.#loadout;
    const noun = nounIn(visit.skin);
    const kinds = this.#loadout.flatMap((name) => visit.item(name) ?? []).map((item) => visit.kindOf(item));
    const owned = visit.items.filter((item) => visit.levelOf(item) > 0);
    const remarks = [
      "You take these into battle.",
      visit.skin.sumUpDeck?.(kinds, visit.kinds),
      length >= max && owned.length > length && "Remove one to make room for another.",
      this.#draft && "Saving…",
    ];
    const hint =
      length < min
        ? element("span", "loss", `Add ${min - length} more. Until then you keep the ${noun} that you had.`)
        : remarks.filter(Boolean).join(" ");
    const slots = Array.from({ length: max }, (_, place) => this.#slot(place));
    return [
      heading(`${readable(noun)} · ${length} of ${max}`, hint),
      Object.assign(element("div", "cards slots", ...slots), { id: "loadout" }),
      heading("What you own", `An upgrade counts in every battle that takes ${noun}s.`),
      element("div", "wares", ...owned.map((item) => this.#card(item))),
    ];
  }

  #slot(place: number): HTMLElement {
    const loadout = this.#loadout;
    const item = this.visit.item(loadout[place]);
    if (!item) return element("div", "card vacant");
    const remove = button("small remove", () => this.#edit(without(loadout, place)), "×");
    Object.assign(remove, { title: "Remove", ariaLabel: `Remove ${item.title}` });
    const lead = this.visit.skin.sumUpDeck
      ? ""
      : place === 0
        ? element("span", "tag", "First")
        : button("small lead", () => this.#edit(ledBy(loadout, place)), "Put first");
    const made = element("div", "card still", this.visit.portraitOf(item), item.title, lead, remove);
    made.dataset.item = item.name;
    return made;
  }

  #card(item: Item): HTMLElement {
    const { visit } = this;
    const [loadout, rules, level] = [this.#loadout, visit.economy.loadout, visit.levelOf(item)];
    const next = item.levels[level];
    const held = copiesIn(loadout, item.name);
    const label = rules.copies > 1 ? `Add · ${held} of ${rules.copies}` : held ? "Equipped" : "Equip";
    const obstacle = obstacleTo(loadout, item.name, rules, nounIn(visit.skin));
    const equip = button("small equip", () => this.#edit([...loadout, item.name]), label);
    const add = disabledIf(Boolean(obstacle), rules.copies > 1 ? repeatable(equip) : equip, obstacle);
    const upgrade = next
      ? purchaseButton(visit, "upgrade", item, next.price)
      : element("span", "faint", level > 1 ? "Top level" : "");
    const rank = item.levels.length > 1 ? element("p", "caption", `Level ${level} of ${item.levels.length}`) : "";
    const about = element("div", "", rank, element("p", "faint", item.description));
    return itemCard(visit, item, { about, next: next?.kind, controls: [add, upgrade] });
  }
}
