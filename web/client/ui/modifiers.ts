// The panel that shows the modifiers on the player's unit, and the time that each has left.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import { element, setFill, setTeamColor, setText } from "./dom.ts";
import { humanize } from "./format.ts";

/** Returns the names of a unit's active modifiers. */
export const modifiersOf = (unit: Entity) =>
  unit.kind.traits.modifiable?.by.filter((_, i) => (unit.get("modifiable.active") >> i) & 1) ?? [];

export class Modifiers {
  readonly element = element("div", "modifiers");
  readonly #chips = new Map<string, { chip: HTMLElement; timeLeft: HTMLElement; bar: HTMLElement }>();

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly iconOf: (modifier: string) => Node | string = () => element("i", ""),
  ) {}

  update(own: Entity | undefined): void {
    const active = own ? modifiersOf(own) : [];
    for (const [name, { chip }] of this.#chips) {
      chip.hidden = !active.includes(name);
    }
    for (const name of active) {
      const { timeLeft, bar } = this.#chips.get(name) ?? this.#add(name);
      const until = own?.get(`modifiable.${own.kind.traits.modifiable?.by.indexOf(name)}.until`) ?? 0;
      const seconds = Math.max(0, this.view.secondsUntil(until));
      setText(timeLeft, String(Math.ceil(seconds)));
      setFill(bar, seconds / (this.battle.catalog[name]?.modifier?.lasts ?? 1));
    }
  }

  #add(name: string) {
    const timeLeft = element("span", "");
    const bar = element("div", "bar");
    const chip = element("div", "panel", this.iconOf(name), element("b", "", humanize(name)), timeLeft, bar);
    this.element.append(setTeamColor(chip, this.battle.catalog[name]?.look?.color || "#ffc857"));
    this.#chips.set(name, { chip, timeLeft, bar });
    return { timeLeft, bar };
  }
}
