// The form with which a player reports another.

import { type Client, limits, type Player } from "../../sdk/index.ts";
import { closeDialog, showDialog } from "./dialog.ts";
import { button, element } from "./dom.ts";
import { UserFacingError } from "./error-messages.ts";
import { taggedName } from "./format.ts";
import { field, form } from "./forms.ts";

const causes = ["Abusive chat", "Offensive name", "Spam", "Cheating", "Spoiling the game", "Something else"];
const maxDetails = limits.chat - Math.max(...causes.map((cause) => `${cause}: `.length));

export function showReportDialog(client: Client, player: Player): void {
  let chosen: string | undefined;
  const choices = causes.map((cause) => {
    const choose = () => {
      chosen = cause;
      document.querySelector("#report .refusal")?.replaceChildren();
      for (const other of choices) {
        other.ariaPressed = String(other === node);
      }
    };
    const node = button("", choose, cause);
    return Object.assign(node, { ariaPressed: "false" });
  });
  const send = async ({ details = "" }: Record<string, string>) => {
    if (!chosen) {
      throw new UserFacingError("choose what happened");
    }
    const reason = details.trim() ? `${chosen}: ${details.trim()}` : chosen;
    const { repeat } = await client.request("report", { player: player.id, reason });
    // The player may have closed the dialog meanwhile, and gone back to their battle.
    if (node.checkVisibility()) {
      showThanks(repeat);
    }
  };
  const node = form(
    { id: "report", label: "Send report", look: "secondary danger" },
    send,
    Object.assign(element("div", "tabs", ...choices), { role: "group", ariaLabel: "What happened" }),
    field("Details, if any", { name: "details", maxLength: maxDetails, autocomplete: "off" }),
  );
  node.querySelector(":scope > button")?.before(button("secondary cancel", closeDialog, "Cancel"));
  const hint = "Moderators also get this player's recent chat to you, and your last battle together.";
  showDialog(`Report ${taggedName(player)}`, element("p", "faint", hint), node);
  choices[0]?.focus();
}

function showThanks(isRepeat: boolean): void {
  const text = isRepeat
    ? "Your earlier report about this player is still waiting for a moderator."
    : "A moderator will look at it. The player is not told.";
  const close = button("secondary", closeDialog, "Close");
  showDialog(isRepeat ? "Already reported" : "Report sent", element("p", "", text), element("div", "actions", close));
  close.focus();
}
