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

/** The sections take their size before the answers come, so that the buttons below them do not move under a click. */
export function privacySections(context: PageContext): HTMLElement {
  const { client } = context;
  const rows = settings.map(([name, title]) => new SettingRow(client, name, title));
  const list = asyncContent(async () => {
    const [chosen] = await Promise.all([client.request("privacy"), client.request("blocked")]);
    for (const row of rows) {
      row.show(chosen);
    }
    return [blockedList(context)];
  });
  const name = input({ name: "name", ariaLabel: "Name to block", placeholder: "A registered name", required: true });
  const block = ({ name = "" }) => client.request("block", { name });
  const privacyHeading = heading("Privacy", "Choose who may do what. A change is saved at once.");
  const hint = `Choose a name in the chat or the list of people to block it. You can block ${limits.blocked} players.`;
  return element(
    "div",
    "stack",
    element("section", "panel box", privacyHeading, ...rows.map((row) => row.element)),
    element(
      "section",
      "panel box",
      heading("Blocked players", hint),
      list,
      form({ id: "block-name", label: "Block" }, block, name),
    ),
  );
}

class SettingRow {
  readonly element: HTMLElement;
  readonly #select = document.createElement("select");
  #saved = "";

  constructor(
    private readonly client: Client,
    private readonly name: keyof Privacy,
    title: string,
  ) {
    this.#select.append(...audiences.map(([audience, label]) => new Option(label, audience)));
    Object.assign(this.#select, { className: "entry", name, value: "", disabled: true });
    this.#select.onchange = () => this.#save();
    this.element = element("label", "privacy-row", title, this.#select);
  }

  show(chosen: Privacy): void {
    this.#saved = chosen[this.name] ?? "";
    this.#select.value = this.#saved;
    this.#select.disabled = false;
  }

  async #save(): Promise<void> {
    try {
      const changed = await this.client.request("set_privacy", { [this.name]: this.#select.value });
      this.#saved = changed[this.name] ?? "";
    } catch (error) {
      // The page must not show a protection that the player does not have.
      this.#select.value = this.#saved;
      showError(error);
    }
  }
}

function blockedList({ client, signal }: PageContext): HTMLElement {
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
  return list;
}
