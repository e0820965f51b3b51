import { button, byId, element } from "./dom.ts";

const dialog = byId<HTMLDialogElement>("question");
// Keys and clicks in it are not for the battle behind it.
for (const type of ["keydown", "mousedown", "contextmenu"])
  dialog.addEventListener(type, (event) => event.stopPropagation());

// A press beside the dialog closes it, so a player who opened it with a stray shot is rid of it with the next.
dialog.addEventListener("mousedown", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  if (target === dialog && !isInside) dialog.close();
});

export const closeDialog = () => dialog.close();

export function showDialog(title: string, ...content: HTMLElement[]): void {
  dialog.replaceChildren(element("h3", "", title), ...content);
  if (!dialog.open) dialog.showModal();
}

/** Asks before something that cannot be undone. */
export function confirmThat(title: string, detail: string, label: string, act: () => void): void {
  const agree = () => {
    closeDialog();
    act();
  };
  const answers = [button("secondary", closeDialog, "Cancel"), button("secondary danger", agree, label)];
  showDialog(title, element("p", "", detail), element("div", "actions", ...answers));
}
