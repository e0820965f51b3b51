// The building blocks of the hub's pages: headings, loading placeholders and tables.

import { button, element } from "../ui/dom.ts";
import { explainError } from "../ui/error-messages.ts";
import { asyncButton } from "../ui/forms.ts";
import type { Content } from "./page.ts";

export const heading = (title: string, hint: Node | string = "") =>
  element("header", "heading", element("h3", "", title), element("p", "faint", hint));

export function disabledIf(condition: boolean, control: HTMLButtonElement, reason = ""): HTMLButtonElement {
  return Object.assign(control, { disabled: condition, title: condition ? reason : "" });
}

/** Shows a placeholder until `load` resolves, and a retry button if it fails. */
export function asyncContent(load: () => Promise<Content>): HTMLElement {
  const container = element("div", "stack");
  const attempt = async () => {
    container.replaceChildren(element("p", "faint loading", "Loading…"));
    try {
      container.replaceChildren(...(await load()));
    } catch (error) {
      container.replaceChildren(element("p", "refusal", explainError(error)), button("small", attempt, "Try again"));
    }
  };
  attempt();
  return container;
}

/** A table. A column whose title starts with `#` is aligned for numbers, and the `#` is not shown. */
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
  return asyncContent(async () => {
    const table = new Table(titles);
    let before: string | undefined;
    const loadMore = async () => {
      let rows: Content[];
      // A page may be empty before the end.
      do {
        const page = await fetchPage(before);
        rows = page.rows;
        before = page.next;
      } while (rows.length === 0 && before);
      for (const row of rows) {
        table.add(row);
      }
      more.hidden = !before;
      return rows.length;
    };
    const more = asyncButton("small", loadMore, "Show older");
    const firstPageRows = await loadMore();
    return firstPageRows > 0 ? [table.element, more] : [element("p", "faint", whenEmpty)];
  });
}
