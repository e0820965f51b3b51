// The page's one modal dialog.

import { button, byId, element } from "./dom.ts";

const dialog = byId<HTMLDialogElement>("question");
// Keys and clicks in the dialog must not reach the battle behind it.
for (const type of ["keydown", "mousedown", "contextmenu"]) {
  dialog.addEventListener(type, (event) => event.stopPropagation());
}

// A press outside the dialog closes it, so a player who opened it with a stray shot closes it with the next.
dialog.addEventListener("mousedown", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  if (target === dialog && !isInside) {
    dialog.close();
  }
});

export const closeDialog = () => dialog.close();

export function showDialog(title: string, ...content: HTMLElement[]): void {
  dialog.replaceChildren(element("h3", "", title), ...content);
  if (!dialog.open) {
    dialog.showModal();
  }
}

/** Asks for confirmation before an action that cannot be undone. */
export function showConfirmDialog(title: string, detail: string, label: string, onConfirm: () => void): void {
  const accept = () => {
    closeDialog();
    onConfirm();
  };
  const answers = [button("secondary", closeDialog, "Cancel"), button("secondary danger", accept, label)];
  showDialog(title, element("p", "", detail), element("div", "actions", ...answers));
}
