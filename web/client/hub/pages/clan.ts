// The Clan page. A member sees their clan (clan-members.ts). Anybody else can find, join or found one.

import { type ClanStatus, type ClanSummary, limits } from "../../../sdk/index.ts";
import { closeDialog, showDialog } from "../../ui/dialog.ts";
import { button, element, playerName } from "../../ui/dom.ts";
import { humanize } from "../../ui/format.ts";
import { field, form } from "../../ui/forms.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { asyncContent, heading, Table } from "../widgets.ts";
import { memberSections } from "./clan-members.ts";
import { actions, box, clanButton, clanName, describeSize, watchClan } from "./clan-widgets.ts";

export const clan: Page = {
  name: "clan",
  title: "Clan",
  open: (context) => [
    asyncContent(async () => {
      context.host.clan.set(await context.client.request("clan_status"));
      // The forms are made again only when the clan or the role changes, so that news does not wipe a draft.
      const roleIn = ({ clan }: ClanStatus) => clan?.members?.find(({ id }) => id === context.profile.id)?.role;
      return [
        watchClan(
          context,
          (status) => [status.clan?.id, roleIn(status)],
          (status, signal) => {
            const role = roleIn(status);
            return role ? memberSections(context, role, signal) : outsiderSections(context, signal);
          },
          context.signal,
        ),
      ];
    }),
  ],
};

function outsiderSections(context: PageContext, signal: AbortSignal): Content {
  return [
    heading("Clan", "A clan has its own chat, a tag beside its members' names, and a place on the leaderboard."),
    watchClan(
      context,
      (status) => status,
      (status) => offerSections(context, status),
      signal,
    ),
    searchSection(context, signal),
    createSection(context),
  ];
}

function offerSections(context: PageContext, { invitations, applications }: ClanStatus): Content {
  const decline = ({ id }: ClanSummary, label: string) =>
    clanButton(context, "small decline", label, "clan_decline", { clan: id });
  const accept = ({ id }: ClanSummary) => clanButton(context, "small bright join", "Join", "clan_join", { clan: id });
  const list = (title: string, clans: ClanSummary[] | null, controls: (clan: ClanSummary) => Content) =>
    clans?.length ? [heading(title), clanTable(context, clans, controls)] : [];
  return [
    ...list("Invitations", invitations, (clan) => [accept(clan), decline(clan, "Decline")]),
    ...list("Your applications", applications, (clan) => [decline(clan, "Withdraw")]),
  ];
}

function clanTable(context: PageContext, clans: ClanSummary[], controls: (clan: ClanSummary) => Content): HTMLElement {
  const table = new Table(["Clan", "#Members", "#"]);
  for (const clan of clans) {
    const name = button("clan-link", () => showClan(context, clan), clanName(clan));
    table.add([name, String(clan.size), actions(...controls(clan))]);
  }
  return table.element;
}

function showClan({ client }: PageContext, summary: ClanSummary): void {
  const members = asyncContent(async () => {
    const clan = await client.request("clan", { clan: summary.id });
    const rows = (clan.members ?? []).map((member) =>
      element("li", "", playerName(member), " ", element("span", "faint", humanize(member.role))),
    );
    return [element("p", "faint", describeSize(clan)), element("ul", "clan-roll", ...rows)];
  });
  showDialog(summary.name, members, element("div", "actions", button("secondary", closeDialog, "Close")));
}

function searchSection(context: PageContext, signal: AbortSignal): HTMLElement {
  const results = Object.assign(element("div", "stack"), { id: "clans-found" });
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());
  const joinControl = (clan: ClanSummary, { applications, invitations }: ClanStatus): Node => {
    if (applications?.some(({ id }) => id === clan.id)) {
      return element("span", "faint", "Applied");
    }
    if (clan.size >= limits.clanMembers) {
      return element("span", "faint", "Full");
    }
    const label = clan.open || invitations?.some(({ id }) => id === clan.id) ? "Join" : "Apply";
    return clanButton(context, "small bright join", label, "clan_join", { clan: clan.id });
  };
  const search = (query: string) => {
    shown.abort();
    shown = new AbortController();
    const { signal: whileShown } = shown;
    const load = async () => {
      const found = (await context.client.request("clan_search", { query })).clans ?? [];
      if (found.length === 0) {
        return [element("p", "faint", query ? "No clan's name or tag starts like that." : "There are no clans yet.")];
      }
      const render = (status: ClanStatus) => [clanTable(context, found, (clan) => [joinControl(clan, status)])];
      return [watchClan(context, (status) => status, render, whileShown)];
    };
    results.replaceChildren(asyncContent(load));
  };
  search("");
  const query = field("Name or tag", { name: "query", maxLength: limits.name, autocomplete: "off" });
  const searchForm = form(
    { id: "find-clan", label: "Search", keepsText: true },
    async (v) => search(v.query ?? ""),
    query,
  );
  return box("Find a clan", "", searchForm, results);
}

function createSection({ client, host }: PageContext): HTMLElement {
  const create = async ({ name = "", tag = "" }) => host.clan.set(await client.request("clan_create", { name, tag }));
  return box(
    "Found a clan",
    "You will be its leader.",
    form(
      { id: "create-clan", label: "Found" },
      create,
      field("Name", { name: "name", required: true, autocomplete: "off" }),
      field(`Tag, ${limits.leastClanTag} to ${limits.clanTag} characters`, {
        name: "tag",
        required: true,
        autocomplete: "off",
      }),
    ),
  );
}
