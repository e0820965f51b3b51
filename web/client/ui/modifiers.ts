import type { Battle, Entity, View } from "../../sdk/index.ts";
import { element, readable, setFill, setText, tinted } from "./dom.ts";

/** The names of the modifiers that a unit is under. */
export const modifiersOf = (unit: Entity) =>
  unit.kind.traits.modifiable?.by.filter((_, i) => (unit.get("modifiable.active") >> i) & 1) ?? [];

/** The modifiers on the driven unit, each with the time that it has left. */
export class Modifiers {
  readonly element = element("div", "modifiers");
  readonly #chips = new Map<string, { chip: HTMLElement; left: HTMLElement; bar: HTMLElement }>();

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly iconOf: (modifier: string) => Node | string = () => element("i", ""),
  ) {}

  update(own: Entity | undefined): void {
    const active = own ? modifiersOf(own) : [];
    for (const [name, { chip }] of this.#chips) chip.hidden = !active.includes(name);
    for (const name of active) {
      const { left, bar } = this.#chips.get(name) ?? this.#add(name);
      const until = own?.get(`modifiable.${own.kind.traits.modifiable?.by.indexOf(name)}.until`) ?? 0;
      const seconds = Math.max(0, this.view.secondsUntil(until));
      setText(left, String(Math.ceil(seconds)));
      setFill(bar, seconds / (this.battle.catalog[name]?.modifier?.lasts ?? 1));
    }
  }

  #add(name: string) {
    const [left, bar] = [element("span", ""), element("div", "bar")];
    const chip = element("div", "panel", this.iconOf(name), element("b", "", readable(name)), left, bar);
    this.element.append(tinted(chip, this.battle.catalog[name]?.look?.color || "#ffc857"));
    this.#chips.set(name, { chip, left, bar });
    return { left, bar };
  }
}
