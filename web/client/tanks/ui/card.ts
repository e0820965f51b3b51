// The button for one vehicle or structure in a row of choices.

import { button, element } from "../../ui/dom.ts";
import { humanize } from "../../ui/format.ts";

/** The first nine cards show the digit key that selects them. */
export function kindCard(index: number, portrait: HTMLElement, kind: string, onClick: () => void): HTMLElement {
  const control = button(
    "card",
    onClick,
    element("kbd", "", index < 9 ? String(index + 1) : ""),
    portrait,
    humanize(kind),
  );
  control.dataset.kind = kind;
  return control;
}
