import type { Battle, Entity, View } from "../../sdk/index.ts";
import { element, setFill, setText } from "../ui/dom.ts";
import type { Abilities } from "./abilities.ts";
import { readingsOf } from "./readings.ts";

/** The novel fields of the driven unit, the seat, its team and the match. */
export class Gauges {
  readonly element = element("div", "vitals gauges panel");
  #rows: [title: HTMLElement, value: HTMLElement, bar: HTMLElement][] = [];

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly abilities: Abilities,
  ) {}

  update(): void {
    const concerning = [...this.view.entities.values()].filter((entity) => this.#concerns(entity));
    const readings = concerning.flatMap((entity) => readingsOf(this.view, entity));
    this.element.hidden = readings.length === 0;
    if (readings.length !== this.#rows.length) {
      this.#rows = readings.map(() => [element("span", "caption"), element("b", ""), element("div", "bar")]);
      this.element.replaceChildren(...this.#rows.flat());
    }
    for (const [i, [name, value, bar]] of this.#rows.entries()) {
      const { component, title = "", text = "", share } = readings[i] ?? {};
      const letter = this.abilities.all.find(({ name }) => name === component)?.letter;
      setText(name, letter ? `${title} (${letter})` : title);
      setText(value, text);
      setFill(bar, share ?? 0);
      bar.hidden = share === undefined;
    }
  }

  #concerns(entity: Entity): boolean {
    if (entity.kind.placedBy) return entity.get("controls.driven") !== 0;
    return entity.seat >= 0 ? entity.seat === this.battle.seat : entity.team < 0 || entity.team === this.battle.team;
  }
}
