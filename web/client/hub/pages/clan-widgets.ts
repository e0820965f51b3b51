// The parts that the Clan page shows to members and to outsiders alike.

import { type ArgsOf, type ClanStatus, type ClanSummary, limits } from "../../../sdk/index.ts";
import { element, playerName } from "../../ui/dom.ts";
import { asyncButton } from "../../ui/forms.ts";
import type { Content, PageContext } from "../page.ts";
import { heading } from "../widgets.ts";

type ClanChange = `clan_${"join" | "decline" | "leave" | "invite" | "remove" | "promote" | "edit" | "disband"}`;

/** Makes a request whose result is the player's new status. */
export async function changeClan<Name extends ClanChange>(
  { client, host }: PageContext,
  op: Name,
  ...args: ArgsOf<Name>
): Promise<void> {
  host.clan.set(await client.request(op, ...args));
}

export function clanButton<Name extends ClanChange>(
  context: PageContext,
  className: string,
  label: string,
  op: Name,
  ...args: ArgsOf<Name>
): HTMLElement {
  return asyncButton(className, () => changeClan(context, op, ...args), label);
}

/**
 * Returns an element that is rendered again whenever the `part` of the player's status changes, until `signal`
 * aborts. `render` gets a signal that aborts when its content is replaced.
 */
export function watchClan(
  { host }: PageContext,
  part: (status: ClanStatus) => unknown,
  render: (status: ClanStatus, signal: AbortSignal) => Content,
  signal: AbortSignal,
): HTMLElement {
  const container = element("div", "stack clan-part");
  let rendered: string | undefined;
  let content = new AbortController();
  const update = () => {
    const { status } = host.clan;
    if (!status || signal.aborted || rendered === JSON.stringify([part(status)])) {
      return;
    }
    rendered = JSON.stringify([part(status)]);
    content.abort();
    content = new AbortController();
    container.replaceChildren(...render(status, content.signal));
  };
  update();
  host.clan.onChange(update, signal);
  signal.addEventListener("abort", () => content.abort());
  return container;
}

export const clanName = ({ name, tag }: ClanSummary) => playerName({ name, clan_tag: tag });

export const describeSize = ({ size, open }: ClanSummary) =>
  `${size} of ${limits.clanMembers} members. ${open ? "Anybody can join." : "New members apply or are invited."}`;

export const box = (title: string, hint: string, ...content: Content) =>
  element("section", "panel box", heading(title, hint), ...content);

export const actions = (...controls: Content) => element("div", "row-actions", ...controls);
