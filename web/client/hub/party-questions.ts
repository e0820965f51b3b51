// What a party asks of the player: an invitation, or their agreement to put items at stake. It floats over every
// screen but the battle, and is never modal, so that a stranger's invitation is in nobody's way.

import type { Client, Party, Player, Proposal } from "../../sdk/index.ts";
import { byId, element, playerName } from "../ui/dom.ts";
import { asyncButton } from "../ui/forms.ts";
import { battleTitle } from "./matchmaking-panel.ts";
import type { Content } from "./page.ts";
import { leadsParty } from "./party-panel.ts";

const invitationsShown = 2;

export function mountPartyQuestions(client: Client): void {
  let renderedKey = "";
  client.on("party", (party) => {
    // Replacing the buttons would lose a click in progress, so a change of somebody's state draws nothing.
    const key = JSON.stringify([party.id, party.invitations, party.proposal]);
    if (key === renderedKey) {
      return;
    }
    renderedKey = key;
    byId("party-questions").replaceChildren(
      ...(party.proposal ? [proposalCard(client, party, party.proposal)] : []),
      ...party.invitations.slice(0, invitationsShown).map((host) => invitationCard(client, party, host)),
    );
  });
}

function card(text: Content, ...buttons: HTMLElement[]): HTMLElement {
  return element("li", "panel", element("p", "", ...text), element("div", "actions", ...buttons));
}

function invitationCard(client: Client, party: Party, host: Player): HTMLElement {
  const args = { player: host.id };
  return card(
    [playerName(host), " invites you to a party.", party.members.length > 1 ? " You would leave your own." : ""],
    asyncButton("small party-decline", () => client.request("party_decline", args), "Decline"),
    asyncButton("small bright party-accept", () => client.request("party_accept", args), "Join"),
  );
}

function proposalCard(client: Client, party: Party, { game, mode, agreed }: Proposal): HTMLElement {
  const title = element("b", "", battleTitle(client, game, mode));
  const refuse = (label: string) =>
    asyncButton("small party-refuse", () => client.request("party_agree", { game, mode, refuse: true }), label);
  if (!agreed.includes(client.welcome?.player.id ?? "")) {
    return card(
      ["Your leader wants to play ", title, ". You can lose the items that you bring."],
      refuse("Refuse"),
      asyncButton("small bright party-agree", () => client.request("party_agree", { game, mode }), "Agree"),
    );
  }
  let status = `${agreed.length} of ${party.members.length} have agreed.`;
  if (agreed.length === party.members.length) {
    status = leadsParty(client) ? "Everybody has agreed, so start it again." : "Everybody has agreed.";
  }
  return card(["Items are at stake in ", title, `. ${status}`], refuse("Call it off"));
}
