// The Account page's sections on who may reach the player, and whom they block.

import { type Audience, type Client, limits, type Privacy } from "../../sdk/index.ts";
import { element } from "../ui/dom.ts";
import { asyncButton, form, input } from "../ui/forms.ts";
import { showError } from "../ui/notices.ts";
import { playerButton } from "../ui/player-menu.ts";
import type { PageContext } from "./page.ts";
import { asyncContent, heading } from "./widgets.ts";

const settings: [keyof Privacy, string][] = [
  ["invite", "Invite me to a duel, a party or a clan"],
  ["whisper", "Whisper to me"],
  ["watch", "Watch my team live, if they have a friend in it"],
  ["presence", "See that I am online"],
];

const audiences: [Audience, string][] = [
  ["everybody", "Everybody"],
  ["friends_and_clan", "Friends and clan"],
  ["nobody", "Nobody"],
];

export function privacySections(context: PageContext): HTMLElement {
  return asyncContent(async () => {
    const { client } = context;
    const [chosen] = await Promise.all([client.request("privacy"), client.request("blocked")]);
    const rows = settings.map(([name, title]) => settingRow(client, name, title, chosen[name] ?? ""));
    return [
      element(
        "section",
        "panel box",
        heading("Privacy", "Choose who may do what. A change is saved at once."),
        ...rows,
      ),
      blockedSection(context),
    ];
  });
}

function settingRow(client: Client, name: keyof Privacy, title: string, initial: string): HTMLElement {
  const select = Object.assign(document.createElement("select"), { className: "entry", name });
  select.append(...audiences.map(([audience, label]) => new Option(label, audience)));
  let saved = initial;
  select.value = saved;
  select.onchange = async () => {
    try {
      const changed = await client.request("set_privacy", { [name]: select.value });
      saved = changed[name] ?? saved;
    } catch (error) {
      // The page must not show a protection that the player does not have.
      select.value = saved;
      showError(error);
    }
  };
  return element("label", "privacy-row", title, select);
}

function blockedSection({ client, signal }: PageContext): HTMLElement {
  const list = Object.assign(element("div", "stack"), { id: "blocked" });
  const render = () => {
    const rows = (client.blocked ?? []).map((player) => {
      const unblock = asyncButton("small unblock", () => client.request("unblock", { player: player.id }), "Unblock");
      return element("div", "privacy-row", playerButton(client, player), unblock);
    });
    list.replaceChildren(...(rows.length > 0 ? rows.reverse() : [element("p", "faint", "You block nobody.")]));
  };
  client.on("blocked", render, signal);
  render();
  const name = input({
    name: "name",
    ariaLabel: "A registered name",
    placeholder: "A registered name",
    required: true,
  });
  const byName = form(
    { id: "block-name", label: "Block" },
    ({ name }) => client.request("block", { name: name ?? "" }),
    name,
  );
  const hint = `Choose a name in the chat or the list of people to block it. You can block ${limits.blocked} players.`;
  return element("section", "panel box", heading("Blocked players", hint), list, byName);
}
