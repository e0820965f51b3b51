import { button, element, readable } from "../../ui/dom.ts";

/** A button for the `index`th of a row of kinds, which the digit keys press too. */
export function card(index: number, portrait: HTMLElement, kind: string, press: () => void): HTMLElement {
  const made = button("card", press, element("kbd", "", index < 9 ? String(index + 1) : ""), portrait, readable(kind));
  made.dataset.kind = kind;
  return made;
}
