// The HUD panel that shows the custom fields of the player's unit, seat and team, and of the match.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import { element, setFill, setText } from "../ui/dom.ts";
import type { Abilities } from "./abilities.ts";
import { readingsOf } from "./readings.ts";

export class FieldPanel {
  readonly element = element("div", "vitals gauges panel");
  #rows: [title: HTMLElement, value: HTMLElement, bar: HTMLElement][] = [];

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly abilities: Abilities,
  ) {}

  update(): void {
    const relevant = [...this.view.entities.values()].filter((entity) => this.#isRelevant(entity));
    const readings = relevant.flatMap((entity) => readingsOf(this.view, entity));
    this.element.hidden = readings.length === 0;
    if (readings.length !== this.#rows.length) {
      this.#rows = readings.map(() => [element("span", "caption"), element("b", ""), element("div", "bar")]);
      this.element.replaceChildren(...this.#rows.flat());
    }
    for (const [i, [name, value, bar]] of this.#rows.entries()) {
      const { component, title = "", text = "", fraction } = readings[i] ?? {};
      const letter = this.abilities.all.find(({ name }) => name === component)?.letter;
      setText(name, letter ? `${title} (${letter})` : title);
      setText(value, text);
      setFill(bar, fraction ?? 0);
      bar.hidden = fraction === undefined;
    }
  }

  #isRelevant(entity: Entity): boolean {
    if (entity.kind.placedBy) {
      return entity.get("controls.driven") !== 0;
    }
    return entity.seat >= 0 ? entity.seat === this.battle.seat : entity.team < 0 || entity.team === this.battle.team;
  }
}
