// The hub's lists of friends and of online players.

import type { Client, Game, Online, Player, Presence } from "../../sdk/index.ts";
import { showConfirmDialog } from "../ui/dialog.ts";
import { button, byId, element } from "../ui/dom.ts";
import { humanize } from "../ui/format.ts";
import { asyncButton, form, input } from "../ui/forms.ts";
import { showError } from "../ui/notices.ts";
import { playerButton } from "../ui/player-menu.ts";
import { watchLink } from "../watch/links.ts";
import type { Content } from "./page.ts";
import { partyInviteButton } from "./party-panel.ts";

/** Friends are pushed, but the sample of other players is polled while it is visible. */
const pollIntervalMs = 3000;

const stateLabels: Record<string, string> = { free: "", inviting: "Busy", queued: "In a queue" };

/** What the list needs from the hub. */
interface PeopleHost {
  game(): Game | undefined;
  whisperTo(player: Player): void;
}

export function mountPeopleList(client: Client, host: PeopleHost, signal: AbortSignal): void {
  const people = new PeopleList(client, host);
  const timer = setInterval(() => people.refresh(), pollIntervalMs);
  signal.addEventListener("abort", () => clearInterval(timer));
}

class PeopleList {
  #online: Online = { count: 0, players: [] };
  #followsFriends = false;
  #renderedKey = "";
  #polling = false;

  constructor(
    private readonly client: Client,
    private readonly host: PeopleHost,
  ) {
    client.on("friends", () => this.#render());
    client.on("presence", () => this.#render());
    client.on("party", () => this.#render());
    client.on("blocked", () => this.#render());
    client.on("standing", () => {
      this.#render();
      this.refresh();
    });
    const name = input({
      name: "name",
      ariaLabel: "A friend's name",
      placeholder: "Add a friend by name",
      required: true,
    });
    const add = ({ name = "" }) => client.request("befriend", { name }).then(() => this.#render());
    byId("befriend").replaceChildren(form({ id: "add-friend", label: "Add", look: "small" }, add, name));
    byId("people").replaceChildren();
  }

  async refresh(): Promise<void> {
    if (this.#polling || byId("hub").hidden || document.hidden) {
      return;
    }
    this.#polling = true;
    try {
      this.#online = await this.client.request("online");
      if (!this.#followsFriends) {
        await Promise.all([this.client.request("friends"), this.client.request("blocked")]);
        this.#followsFriends = true;
      }
      this.#render();
    } catch {
      // Keep the old lists until the next poll. The connection banner reports an outage.
    }
    this.#polling = false;
  }

  #render(): void {
    const friends = [...(this.client.friends?.friends ?? [])];
    const outgoing = this.client.friends?.asked ?? [];
    const incoming = this.client.friends?.asking ?? [];
    const known = [...friends, ...(this.client.blocked ?? [])];
    const excludedIds = new Set([this.client.welcome?.player.id, ...known.map(({ id }) => id)]);
    const others = (this.#online.players ?? []).filter(({ id }) => !excludedIds.has(id)).sort(byPresence);
    friends.sort(byPresence);
    // Skip rendering if nothing changed, because replacing the rows would lose the focus and any click in progress.
    const { standing, party } = this.client;
    const key = JSON.stringify([friends, outgoing, incoming, others, this.#online.count, standing?.state, party]);
    if (key === this.#renderedKey) {
      return;
    }
    this.#renderedKey = key;

    const pending = new Set([...outgoing, ...incoming].map(({ id }) => id));
    const section = (title: string, rows: Content) =>
      rows.length > 0 ? [element("li", "caption", title), ...rows] : [];
    const strangers = others.map((other) =>
      this.#presenceRow(other, pending.has(other.id) ? "" : this.#friendshipButton("befriend", other, "Befriend")),
    );
    byId("people").replaceChildren(
      ...section(
        "Friend requests",
        incoming.map((other) =>
          this.#row(
            other,
            "",
            this.#friendshipButton("befriend", other, "Accept"),
            this.#friendshipButton("unfriend", other, "Refuse"),
          ),
        ),
      ),
      ...section("Friends", [
        ...friends.map((friend) => this.#friendRow(friend)),
        ...outgoing.map((other) =>
          this.#row(
            other,
            "",
            element("span", "faint", "Asked"),
            this.#friendshipButton("unfriend", other, "Withdraw"),
          ),
        ),
      ]),
      element("li", "caption", `Online · ${this.#online.count || 1}`),
      ...(strangers.length > 0
        ? strangers
        : [element("li", "faint", friends.length > 0 ? "No strangers here." : "Nobody else is here yet.")]),
    );
  }

  #row(player: Player, state: string, ...controls: Content): HTMLElement {
    const actions = element("div", "row-actions", ...controls);
    const node = element("li", "person", playerButton(this.client, player), actions);
    Object.assign(node.dataset, { player: player.id, state });
    return node;
  }

  #friendRow(friend: Presence): HTMLElement {
    const whisper = button("small whisper", () => this.host.whisperTo(friend), "Whisper");
    if (friend.state !== "in_battle") {
      return this.#presenceRow(friend, whisper, this.#removeButton(friend));
    }
    const controls = [watchLink("friend", friend.id), partyInviteButton(this.client, friend), whisper];
    return this.#row(friend, friend.state, ...controls, this.#removeButton(friend));
  }

  #presenceRow(player: Presence, ...rest: Content): HTMLElement {
    const { client } = this;
    const { game } = this.host;
    const invite = () => client.request("invite", { player: player.id, game: game()?.name });
    const isFree = client.standing?.state === "free" || client.standing?.state === "invited";
    const canInvite = player.state === "free" && isFree && game()?.modes?.some((mode) => mode.ranked);
    const first = canInvite
      ? asyncButton("small bright invite", invite, "Duel")
      : element("span", "faint", stateLabels[player.state] ?? humanize(player.state));
    return this.#row(player, player.state, first, partyInviteButton(client, player), ...rest);
  }

  #friendshipButton(op: "befriend" | "unfriend", { id }: Player, label: string): HTMLElement {
    return asyncButton(`small ${op}`, () => this.client.request(op, { player: id }).then(() => this.#render()), label);
  }

  #removeButton({ id, name }: Player): HTMLElement {
    const remove = () => this.client.request("unfriend", { player: id }).then(() => this.#render(), showError);
    const node = button("small", () => showConfirmDialog("Remove this friend?", name, "Remove", remove), "×");
    return Object.assign(node, { title: "Remove", ariaLabel: "Remove" });
  }
}

const byPresence = (a: Presence, b: Presence) =>
  Number(a.state === "offline") - Number(b.state === "offline") ||
  a.name.localeCompare(b.name) ||
  a.id.localeCompare(b.id);
