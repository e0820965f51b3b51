export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

/** Strings become text nodes, so a player's name is never read as markup. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function button(className: string, press: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const made = Object.assign(document.createElement("button"), { className, type: "button", onclick: press });
  made.append(...children);
  return made;
}

/** A name in a script that runs from right to left does not reorder what is round it. A deleted account has none. */
export const nameOf = ({ name }: { name: string }) =>
  name ? element("bdi", "name", name) : element("span", "faint", "Deleted player");

export const coins = (amount: number) => element("span", "coins", amount.toLocaleString("en"));

export function tinted(target: HTMLElement, color: string): HTMLElement {
  target.style.setProperty("--team", color);
  return target;
}

/** Leaves unchanged text alone, which spares the browser a layout in each frame. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Fills a `.bar` from 0 to 1. */
export function setFill(bar: HTMLElement, share: number): void {
  bar.style.setProperty("--fill", share.toFixed(2));
}

/** Shows the elements whose `data-screen` names this screen, and hides the others. */
export function showScreen(name: string): void {
  for (const screen of document.querySelectorAll<HTMLElement>("[data-screen]")) {
    screen.hidden = screen.dataset.screen !== name;
  }
}

/** Empties the elements marked `data-personal`, so that the next player finds nothing of the last. */
export function clearPersonalElements(): void {
  for (const personal of document.querySelectorAll("[data-personal]")) personal.replaceChildren();
}

/** Makes a name from the rules, such as `light_tank`, fit to read. */
export const readable = (name: string) => name.replaceAll(/[_-]/g, " ").replace(/^./u, (c) => c.toUpperCase());

/** Whole seconds, rounded up, as in 4:05. */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
