// What the hub's pages are made of.

import { button, element } from "../ui/dom.ts";
import { action } from "../ui/forms.ts";
import { explain } from "../ui/words.ts";
import type { Content } from "./visit.ts";

export const heading = (title: string, hint: Node | string = "") =>
  element("header", "heading", element("h3", "", title), element("p", "faint", hint));

export function disabledIf(condition: boolean, control: HTMLButtonElement, why = ""): HTMLButtonElement {
  return Object.assign(control, { disabled: condition, title: condition ? why : "" });
}

/** Stands in for content that must be fetched, and offers another try if that fails. */
export function loaded(load: () => Promise<Content>): HTMLElement {
  const made = element("div", "stack");
  const attempt = async () => {
    made.replaceChildren(element("p", "faint loading", "Loading…"));
    try {
      made.replaceChildren(...(await load()));
    } catch (error) {
      made.replaceChildren(element("p", "refusal", explain(error)), button("small", attempt, "Try again"));
    }
  };
  attempt();
  return made;
}

/** A title that starts with `#` is of a column of numbers. */
export class Table {
  readonly element: HTMLElement;
  readonly #body = element("tbody", "");

  constructor(private readonly titles: readonly string[]) {
    const head = element(
      "thead",
      "",
      this.#row(
        "th",
        "",
        titles.map((title) => title.replace(/^#/, "")),
      ),
    );
    this.element = element("div", "panel list", element("table", "", head, this.#body));
  }

  add(cells: Content, className = ""): void {
    this.#body.append(this.#row("td", className, cells));
  }

  #row(tag: string, className: string, cells: Content): HTMLElement {
    const classOf = (column: number) => (this.titles[column]?.startsWith("#") ? "number" : "");
    return element("tr", className, ...cells.map((cell, i) => element(tag, classOf(i), cell)));
  }
}

/** A table that is fetched a page at a time, newest first. */
export function pagedTable(
  titles: readonly string[],
  whenEmpty: string,
  fetchPage: (before: string | undefined) => Promise<{ rows: Content[]; next: string | undefined }>,
): HTMLElement {
  return loaded(async () => {
    const table = new Table(titles);
    let before: string | undefined;
    const extend = async () => {
      let rows: Content[];
      // A page may be empty before the end.
      do ({ rows, next: before } = await fetchPage(before));
      while (rows.length === 0 && before);
      for (const row of rows) table.add(row);
      more.hidden = !before;
      return rows.length;
    };
    const more = action("small", extend, "Show older");
    return (await extend()) > 0 ? [table.element, more] : [element("p", "faint", whenEmpty)];
  });
}
