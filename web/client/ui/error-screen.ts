// The full-window screen that reports an error or a lost connection, and offers ways to recover.

import { type Closed, closeCodes } from "../../sdk/index.ts";
import { button, byId, setText, showScreen } from "./dom.ts";
import { explainBan, explainClose, explainRejection } from "./error-messages.ts";

type ErrorAction = [label: string, onClick: () => void];

/** Shows the error screen, with a button for each action. The first is the primary one. */
export function showErrorScreen(title: string, detail: string, ...actions: ErrorAction[]): void {
  setText(byId("problem"), title);
  setText(byId("problem-detail"), detail);
  byId("remedies").replaceChildren(
    ...actions.map(([label, onClick], i) => button(i ? "secondary" : "primary", () => onClick(), label)),
  );
  showScreen("problem");
}

export function showDisconnected(closed: Closed, reconnect: () => void, changePlayer: () => void): void {
  const { code, reason, refusal } = closed;
  if (code === closeCodes.wrongProtocol) {
    showErrorScreen("This page is out of date", "The server runs another version.", [
      "Reload",
      () => location.reload(),
    ]);
  } else if (code === closeCodes.replaced) {
    const detail = "Another window or device took over this player.";
    showErrorScreen("Playing elsewhere", detail, ["Play here", reconnect], ["Play as somebody else", changePlayer]);
  } else if (code === closeCodes.banned) {
    const detail = explainBan(refusal?.message ?? reason, refusal?.retry_after);
    showErrorScreen("This account is banned", detail, ["Try again", reconnect], ["Use another account", changePlayer]);
  } else if (code === closeCodes.kicked) {
    showErrorScreen("Removed by an operator", reason, ["Come back", reconnect]);
  } else if (refusal) {
    const title = refusal.code === "unavailable" ? "The server is busy" : "Not signed in";
    showErrorScreen(title, explainRejection(refusal), ["Try again", reconnect]);
  } else {
    showErrorScreen("Connection lost", explainClose(closed), ["Reconnect", reconnect]);
  }
}
