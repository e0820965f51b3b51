// The hub's panel for the player's party. It is drawn only from the server's `party`, so it survives a reload.

import { type Client, maxPartySize, type Party, type Player, type Presence } from "../../sdk/index.ts";
import { lastJoinRequest } from "../battle/join.ts";
import { byId, element, playerName } from "../ui/dom.ts";
import { asyncButton } from "../ui/forms.ts";
import { showNotice } from "../ui/notices.ts";
import type { Content } from "./page.ts";
import { showPartyLink } from "./party-links.ts";

const stateLabels: Record<string, string> = {
  inviting: "Busy",
  queued: "In a queue",
  in_battle: "In battle",
  offline: "Offline",
};

export const leadsParty = ({ party, welcome }: Client) =>
  party?.id !== undefined && party.leader === welcome?.player.id;

const followsLeader = (client: Client) => client.party?.id !== undefined && !leadsParty(client);

export function mountPartyPanel(client: Client): void {
  let previous: Party | undefined;
  client.on("party", (party) => {
    const news = previous && describeChange(previous, party, client.welcome?.player.id);
    if (news) {
      showNotice(news);
    }
    previous = party;
    // The leader starts the next battle. "Play again" would take a member into one of their own.
    if (followsLeader(client)) {
      lastJoinRequest.value = undefined;
    }
    byId("party").replaceChildren(...contentOf(client, party));
  });
}

/** Returns the button that invites a player, or nothing if they cannot be invited. */
export function partyInviteButton(client: Client, { id, state }: Presence): Node | string {
  const { members = [], invited = [] } = client.party ?? {};
  const isListed = [...members, ...invited].some((other) => other.id === id);
  if (isListed || state === "offline" || followsLeader(client) || members.length >= maxPartySize) {
    return "";
  }
  const invite = asyncButton("small party-invite", () => client.request("party_invite", { player: id }), "+ Party");
  return Object.assign(invite, { title: "Invite to your party" });
}

function describeChange(before: Party, after: Party, own: string | undefined): string | undefined {
  if (before.members.length > 1 && after.id === undefined) {
    return "You are no longer in a party.";
  }
  const hasTakenLead = after.id === before.id && after.leader === own && before.leader !== own;
  if (hasTakenLead) {
    return "You now lead the party.";
  }
  const agreed = before.proposal?.agreed;
  // Those who are in the battle already need not agree.
  const lackedAgreement =
    agreed && before.members.some(({ id, state }) => state !== "in_battle" && !agreed.includes(id));
  return lackedAgreement && !after.proposal ? "Not everybody has agreed, so the party is not going." : undefined;
}

function contentOf(client: Client, party: Party): Content {
  const title = party.id ? `Party · ${party.members.length} of ${maxPartySize}` : "Party";
  const link = followsLeader(client)
    ? ""
    : asyncButton("small party-link", () => showPartyLink(client), "Invite by link");
  const leave = party.id ? asyncButton("small party-leave", () => client.request("party_leave"), "Leave") : "";
  const rows = [
    ...party.members.map((member) => memberRow(client, party, member)),
    ...party.invited.map((guest) => guestRow(client, guest)),
  ];
  return [
    element("header", "", element("span", "caption", title), link, leave),
    rows.length > 0 ? element("ul", "", ...rows) : "",
    element("p", "faint", hintFor(client, party)),
  ];
}

function hintFor(client: Client, party: Party): string {
  if (party.members.length < 2) {
    return "Invite friends, and you all play in one team.";
  }
  return leadsParty(client) ? "Your party follows you into battle." : "Wait here: the leader takes you into battle.";
}

function memberRow(client: Client, party: Party, member: Presence): HTMLElement {
  const args = { player: member.id };
  const controls: Content = [];
  if (member.id === party.leader) {
    controls.push(element("span", "tag", "Leader"));
  } else if (leadsParty(client)) {
    const promote = asyncButton("small party-promote", () => client.request("party_promote", args), "Make leader");
    controls.push(member.state === "offline" ? "" : promote, removeButton(client, member, "Remove from the party"));
  }
  return row(member, member.state, element("span", "faint", stateLabels[member.state] ?? ""), ...controls);
}

function guestRow(client: Client, guest: Player): HTMLElement {
  const withdraw = leadsParty(client) ? removeButton(client, guest, "Withdraw the invitation") : "";
  return row(guest, "", element("span", "faint", "Invited"), withdraw);
}

function removeButton(client: Client, { id }: Player, title: string): HTMLElement {
  const remove = asyncButton("small party-remove", () => client.request("party_remove", { player: id }), "×");
  return Object.assign(remove, { title, ariaLabel: title });
}

function row(player: Player, state: string, ...controls: Content): HTMLElement {
  const node = element("li", "person", playerName(player), ...controls);
  Object.assign(node.dataset, { member: player.id, state });
  return node;
}
