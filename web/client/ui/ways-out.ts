import type { Client } from "../../sdk/index.ts";
import { showLinks } from "../hub/links.ts";
import { byId } from "./dom.ts";
import { closeDialog, confirmThat } from "./question.ts";

/** Runs a battle's buttons: its link if it is private, and leaving, which with something at stake is a surrender. */
export function offerWaysOut(client: Client, signal: AbortSignal): void {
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

  // Both buttons lie in the field of fire, so neither acts on one click.
  byId("leave").onclick = () =>
    confirmThat("Leave this battle?", "It goes on without you.", "Leave", () => client.leave());
  byId("share").onclick = () => showLinks(client.standing?.code ?? "", client.battle);
  byId("surrender").onclick = () =>
    confirmThat("Surrender?", "It counts as a loss, and you earn nothing.", "Surrender", () => client.surrender());
}
