import { healthOf, type Piece } from "../../bodies.ts";
import { type Orders, taskOf } from "../../stage/orders.ts";
import { button, element, readable, setFill, setText } from "../../ui/dom.ts";

/** The seat's units, when it has several: what each is doing, and a button that selects it. */
export class Squad {
  readonly element = element("div", "squad");
  #rows: { piece: Piece; row: HTMLElement; task: HTMLElement; bar: HTMLElement }[] = [];

  constructor(private readonly orders: Orders) {}

  update(): void {
    const { own, selected } = this.orders;
    const listed = own.some(({ entity }) => !entity.get("controls.driven")) ? own : [];
    if (listed.length !== this.#rows.length || listed.some((piece, i) => piece !== this.#rows[i]?.piece)) {
      this.#list(listed);
    }
    for (const { piece, row, task, bar } of this.#rows) {
      const [doing, driven] = [taskOf(piece.entity), piece.entity.get("controls.driven")];
      setText(task, doing !== "free" ? (doing ?? "") : driven ? "you" : "on its own");
      setFill(bar, healthOf(piece.entity));
      row.classList.toggle("selected", selected.includes(piece));
    }
  }

  #list(pieces: Piece[]): void {
    this.#rows = pieces.map((piece) => {
      const [task, bar] = [element("span", ""), element("div", "bar")];
      const row = button("panel", () => this.orders.select(piece.entity), readable(piece.entity.kind.name), task, bar);
      return { piece, row, task, bar };
    });
    this.element.replaceChildren(...this.#rows.map(({ row }) => row));
  }
}
