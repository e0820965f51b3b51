// Small helpers for creating and updating DOM elements.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) {
    throw new Error(`the page has no #${id}`);
  }
  return found as T;
}

/** Creates an element. Strings become text nodes, so a player's name is never parsed as markup. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

export function button(className: string, onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const node = Object.assign(document.createElement("button"), { className, type: "button", onclick: onClick });
  node.append(...children);
  return node;
}

/**
 * Shows a player's name, after their clan's tag. `bdi` stops a right-to-left name from reordering the text around
 * it. A deleted account has no name.
 */
export function playerName({ name, clan_tag }: { name: string; clan_tag?: string }): HTMLElement {
  if (!name) {
    return element("span", "faint", "Deleted player");
  }
  return element("bdi", "name", ...(clan_tag ? [element("bdi", "clan-tag", clan_tag), " "] : []), name);
}

export const coins = (amount: number) => element("span", "coins", amount.toLocaleString("en"));

/** Returns a function that adds window listeners, which are removed when `signal` aborts. */
export function windowListener(signal: AbortSignal) {
  return <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, { signal });
}

export function setTeamColor(target: HTMLElement, color: string): HTMLElement {
  target.style.setProperty("--team", color);
  return target;
}

/** Sets an element's text only if it differs, which saves the browser a layout on every frame. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** Fills a `.bar` from 0 to 1. */
export function setFill(bar: HTMLElement, fraction: number): void {
  bar.style.setProperty("--fill", fraction.toFixed(2));
}

/** Shows the elements whose `data-screen` names this screen, and hides the others. */
export function showScreen(name: string): void {
  for (const screen of document.querySelectorAll<HTMLElement>("[data-screen]")) {
    screen.hidden = screen.dataset.screen !== name;
  }
}

/** Empties the elements marked `data-personal`, so that the next player finds nothing of the last. */
export function clearPersonalElements(): void {
  for (const personal of document.querySelectorAll("[data-personal]")) {
    personal.replaceChildren();
  }
}
