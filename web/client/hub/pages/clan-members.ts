// The Clan page of a member: the message of the day, the members, and what their role lets them change.

import type { Clan, ClanMember, Player } from "../../../sdk/index.ts";
import { showConfirmDialog } from "../../ui/dialog.ts";
import { button, element, playerName } from "../../ui/dom.ts";
import { humanize } from "../../ui/format.ts";
import { field, form } from "../../ui/forms.ts";
import { showError, showNotice } from "../../ui/notices.ts";
import type { Content, PageContext } from "../page.ts";
import { heading, Table } from "../widgets.ts";
import { actions, box, changeClan, clanButton, clanName, describeSize, watchClan } from "./clan-widgets.ts";

const roles = ["member", "officer", "leader"];

export function memberSections(context: PageContext, role: string, signal: AbortSignal): Content {
  const watch = (render: (clan: Clan) => Content) =>
    watchClan(
      context,
      ({ clan }) => clan,
      ({ clan }) => (clan ? render(clan) : []),
      signal,
    );
  return [
    watch((clan) => [
      element("header", "heading", element("h3", "", clanName(clan)), element("p", "faint", describeSize(clan))),
      clan.message ? Object.assign(element("bdi", "panel clan-message", clan.message), { id: "clan-message" }) : "",
      ...offerSections(context, clan),
      memberTable(context, clan, role),
    ]),
    role === "member" ? "" : officerForms(context),
    watch((clan) => [element("div", "actions", ...clanControls(context, clan, role))]),
  ];
}

/** Returns a button that asks before it does something that the player cannot undo alone. */
function confirmButton(className: string, label: string, title: string, detail: string, work: () => Promise<void>) {
  return button(className, () => showConfirmDialog(title, detail, label, () => work().catch(showError)), label);
}

function offerSections(context: PageContext, { applicants, invited }: Clan): Content {
  const list = (title: string, players: Player[] | undefined, controls: (player: string) => Content) => {
    const table = new Table(["Player", "#"]);
    for (const player of players ?? []) {
      table.add([playerName(player), actions(...controls(player.id))]);
    }
    return players?.length ? [heading(title), table.element] : [];
  };
  return [
    ...list("Applicants", applicants, (player) => [
      clanButton(context, "small bright accept", "Accept", "clan_invite", { player }),
      clanButton(context, "small refuse", "Refuse", "clan_remove", { player }),
    ]),
    ...list("Invited", invited, (player) => [clanButton(context, "small", "Withdraw", "clan_remove", { player })]),
  ];
}

function memberTable(context: PageContext, { members }: Clan, role: string): HTMLElement {
  const table = new Table(["Member", "Role", "#"]);
  for (const member of members ?? []) {
    const isOwn = member.id === context.profile.id;
    const controls = isOwn ? [] : memberControls(context, member, role);
    table.add([playerName({ name: member.name }), humanize(member.role), actions(...controls)], isOwn ? "own" : "");
  }
  return Object.assign(table.element, { id: "clan-members" });
}

function memberControls(context: PageContext, member: ClanMember, ownRole: string): Content {
  const { id: player, name } = member;
  const controls = [button("small whisper", () => context.host.whisperTo(member), "Whisper") as HTMLElement];
  if (ownRole === "leader" && member.role === "member") {
    controls.push(clanButton(context, "small promote", "Promote", "clan_promote", { player, role: "officer" }));
  }
  if (ownRole === "leader" && member.role === "officer") {
    const passLead = () => changeClan(context, "clan_promote", { player, role: "leader" });
    controls.push(
      confirmButton("small lead", "Make leader", "Pass the lead to this officer?", name, passLead),
      clanButton(context, "small demote", "Demote", "clan_promote", { player, role: "member" }),
    );
  }
  if (roles.indexOf(ownRole) > roles.indexOf(member.role)) {
    const remove = () => changeClan(context, "clan_remove", { player });
    controls.push(confirmButton("small remove", "Remove", "Remove this member?", name, remove));
  }
  return controls;
}

function officerForms(context: PageContext): HTMLElement {
  // A guest has no registered name, so friends and those who are online are looked at first.
  const invite = async ({ name = "" }) => {
    const online = await context.client.request("online");
    const known = [...(context.client.friends?.friends ?? []), ...(online.players ?? [])];
    const ids = new Set(known.filter((player) => player.name === name.trim()).map(({ id }) => id));
    await changeClan(context, "clan_invite", { name }).catch((error) => {
      const [player] = ids;
      if (error.code !== "not_found" || !player || ids.size > 1) {
        throw error;
      }
      return changeClan(context, "clan_invite", { player });
    });
  };
  const setMessage = async ({ message = "" }) => {
    await changeClan(context, "clan_edit", { message });
    showNotice(message.trim() ? "The message of the day is set." : "The message of the day is removed.");
  };
  const value = context.host.clan.status?.clan?.message ?? "";
  return box(
    "For officers",
    "",
    form(
      { id: "invite-to-clan", label: "Invite" },
      invite,
      field("Invite a player by name", { name: "name", required: true, autocomplete: "off" }),
    ),
    form(
      { id: "set-clan-message", label: "Set", keepsText: true },
      setMessage,
      field("Message of the day", { name: "message", value, autocomplete: "off" }),
    ),
  );
}

function clanControls(context: PageContext, clan: Clan, role: string): Content {
  const isLeader = role === "leader";
  let detail = "To return, you will have to join again.";
  if (clan.size === 1) {
    detail = "You are its last member, so the clan will end.";
  } else if (isLeader) {
    detail = "The officer, or else the member, who joined first will lead it.";
  }
  const leave = confirmButton("secondary leave", "Leave", "Leave this clan?", detail, () =>
    changeClan(context, "clan_leave"),
  );
  if (!isLeader) {
    return [leave];
  }
  const openLabel = clan.open ? "Ask for applications" : "Let anybody join";
  const loss = "Its chat and its scores will be gone for good.";
  return [
    clanButton(context, "secondary open", openLabel, "clan_edit", { open: !clan.open }),
    leave,
    confirmButton("secondary disband", "Disband", "Disband this clan?", loss, () =>
      changeClan(context, "clan_disband"),
    ),
  ];
}
