// The panel that lists the player's units when they have several. Each row shows a unit's task, and selects it.

import { healthFraction, type MapEntity } from "../../battle/bodies.ts";
import { type Orders, taskOf } from "../../stage/orders.ts";
import { button, element, setFill, setText } from "../../ui/dom.ts";
import { humanize } from "../../ui/format.ts";

export class Squad {
  readonly element = element("div", "squad");
  #rows: { unit: MapEntity; row: HTMLElement; task: HTMLElement; bar: HTMLElement }[] = [];

  constructor(private readonly orders: Orders) {}

  update(): void {
    const { own, selected } = this.orders;
    const listed = own.some(({ entity }) => !entity.get("controls.driven")) ? own : [];
    if (listed.length !== this.#rows.length || listed.some((unit, i) => unit !== this.#rows[i]?.unit)) {
      this.#createRows(listed);
    }
    for (const { unit, row, task, bar } of this.#rows) {
      const currentTask = taskOf(unit.entity) ?? "";
      const idleText = unit.entity.get("controls.driven") ? "you" : "on its own";
      setText(task, currentTask === "free" ? idleText : currentTask);
      setFill(bar, healthFraction(unit.entity));
      row.classList.toggle("selected", selected.includes(unit));
    }
  }

  #createRows(units: MapEntity[]): void {
    this.#rows = units.map((unit) => {
      const task = element("span", "");
      const bar = element("div", "bar");
      const row = button("panel", () => this.orders.select(unit.entity), humanize(unit.entity.kind.name), task, bar);
      return { unit, row, task, bar };
    });
    this.element.replaceChildren(...this.#rows.map(({ row }) => row));
  }
}
