// The Leave, Surrender and Invite buttons of the battle screen.

import type { Client } from "../../sdk/index.ts";
import { showInviteDialog } from "../hub/invite-links.ts";
import { risksItems } from "./carried.ts";
import { closeDialog, showConfirmDialog } from "./dialog.ts";
import { byId } from "./dom.ts";

/** Surrender replaces Leave when a rating or a quest is at stake. Invite appears only in a private battle. */
export function mountBattleButtons(client: Client, signal: AbortSignal): void {
  const update = () => {
    const atStake = client.battle?.roster.get(client.battle.seat)?.at_stake ?? false;
    byId("leave").hidden = atStake;
    byId("surrender").hidden = !atStake;
    byId("share").hidden = !client.standing?.code;
  };
  update();
  client.on("roster", update, signal);
  client.on("standing", update, signal);
  signal.addEventListener("abort", closeDialog);

  const warning = () => (risksItems(client) && !client.standing?.code ? " You lose all that you carry." : "");
  // A stray shot can hit either button, so both ask for confirmation.
  byId("leave").onclick = () =>
    showConfirmDialog("Leave this battle?", `It goes on without you.${warning()}`, "Leave", () => client.leave());
  byId("share").onclick = () => showInviteDialog(client.standing?.code ?? "", client.battle);
  byId("surrender").onclick = () =>
    showConfirmDialog("Surrender?", `It counts as a loss, and you earn nothing.${warning()}`, "Surrender", () =>
      client.surrender(),
    );
}
