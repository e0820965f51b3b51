// What a player can do about another. Wherever a name is a `playerButton`, it opens this menu.

import type { Client, Player } from "../../sdk/index.ts";
import { closeDialog, showDialog } from "./dialog.ts";
import { button, element, playerName } from "./dom.ts";
import { taggedName } from "./format.ts";
import { asyncButton } from "./forms.ts";
import { showNotice } from "./notices.ts";
import { showReportDialog } from "./report-dialog.ts";

/** One row of the menu: what the action does, and its button. */
interface PlayerAction {
  hint: string;
  control: HTMLElement;
}

const actions: ((client: Client, player: Player) => PlayerAction)[] = [blockAction, reportAction];

/** Returns a player's name, which opens their menu unless it is the client's own player or a deleted one. */
export function playerButton(client: Client, player: Player): HTMLElement {
  if (!player.name || player.id === client.welcome?.player.id) {
    return playerName(player);
  }
  const node = button("player-button", () => showPlayerMenu(client, player), playerName(player));
  // In a battle, a press would otherwise fire a shot and close the chat before it became a click.
  node.onmousedown = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  return Object.assign(node, { ariaHasPopup: "dialog" });
}

export function showPlayerMenu(client: Client, player: Player): void {
  const rows = actions
    .map((action) => action(client, player))
    .map(({ hint, control }) => element("div", "player-action", element("p", "faint", hint), control));
  // A stray Enter must not act on the player, so the focus starts on Close.
  const close = button("secondary", closeDialog, "Close");
  showDialog(taggedName(player), ...rows, element("div", "actions", close));
  close.focus();
}

function blockAction(client: Client, player: Player): PlayerAction {
  const change = async (op: "block" | "unblock") => {
    try {
      await client.request(op, { player: player.id });
    } finally {
      closeDialog(); // It would cover the notice of an error too.
    }
    showNotice(op === "block" ? "Blocked. You can undo that under Account." : "Unblocked.");
  };
  if (client.blocks(player.id)) {
    const control = asyncButton("secondary unblock", () => change("unblock"), "Unblock");
    return { hint: "You have blocked this player.", control };
  }
  return {
    hint: "Their chat, requests and invitations stop reaching you, and any friendship ends. They are not told.",
    control: asyncButton("secondary danger block", () => change("block"), "Block"),
  };
}

function reportAction(client: Client, player: Player): PlayerAction {
  return {
    hint: "Ask a moderator to look at what they have said or done.",
    control: button("secondary report", () => showReportDialog(client, player), "Report"),
  };
}
