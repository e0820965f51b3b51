// The hub's lists of friends and of who is online.

import type { Client, Friends, Game, Online, Player, Presence } from "../../sdk/index.ts";
import { button, byId, element, nameOf, readable } from "../ui/dom.ts";
import { action, form, input } from "../ui/forms.ts";
import { complain } from "../ui/notices.ts";
import { confirmThat } from "../ui/question.ts";
import { watchLink } from "../watch/links.ts";
import type { Content } from "./visit.ts";

/** The server sends no change of presence, so the lists are asked for again while they are on screen. */
const refreshMs = 3000;

const states: Record<string, string> = { free: "", inviting: "Busy", invited: "Busy", queued: "In a queue" };

export function watchPeople(client: Client, game: () => Game | undefined, signal: AbortSignal): void {
  const people = new People(client, game);
  const timer = setInterval(() => people.refresh(), refreshMs);
  signal.addEventListener("abort", () => clearInterval(timer));
}

class People {
  #online: Online = { count: 0, players: [] };
  #friends: Friends = { friends: [], asked: [], asking: [] };
  #shown = "";
  #asking = false;

  constructor(
    private readonly client: Client,
    private readonly game: () => Game | undefined,
  ) {
    client.on("friends", (friends) => this.#setFriends(friends));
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
    const add = async ({ name = "" }) => this.#setFriends(await client.request("befriend", { name }));
    byId("befriend").replaceChildren(form({ id: "add-friend", label: "Add", look: "small" }, add, name));
    byId("people").replaceChildren();
  }

  async refresh(): Promise<void> {
    if (this.#asking || byId("hub").hidden || document.hidden) return;
    this.#asking = true;
    try {
      this.#online = await this.client.request("online");
      this.#setFriends(await this.client.request("friends"));
    } catch {
      // The lists stay as they were until the next turn, and a banner tells of an outage.
    }
    this.#asking = false;
  }

  #setFriends(friends: Friends): void {
    this.#friends = friends;
    this.#render();
  }

  #render(): void {
    const [friends, asked, asking] = [
      this.#friends.friends ?? [],
      this.#friends.asked ?? [],
      this.#friends.asking ?? [],
    ];
    const unlisted = new Set([this.client.welcome?.player.id, ...friends.map(({ id }) => id)]);
    const others = (this.#online.players ?? []).filter(({ id }) => !unlisted.has(id)).sort(byPresence);
    friends.sort(byPresence);
    // Rows that stay keep the focus, and a click that has begun on them.
    const summary = JSON.stringify([friends, asked, asking, others, this.#online.count, this.client.standing?.state]);
    if (summary === this.#shown) return;
    this.#shown = summary;

    const pending = new Set([...asked, ...asking].map(({ id }) => id));
    const section = (title: string, rows: Content) =>
      rows.length > 0 ? [element("li", "caption", title), ...rows] : [];
    const strangers = others.map((other) =>
      this.#present(other, pending.has(other.id) ? "" : this.#change("befriend", other, "Befriend")),
    );
    byId("people").replaceChildren(
      ...section(
        "Friend requests",
        asking.map((other) =>
          row(other, "", this.#change("befriend", other, "Accept"), this.#change("unfriend", other, "Refuse")),
        ),
      ),
      ...section("Friends", [
        ...friends.map((friend) => this.#friend(friend)),
        ...asked.map((other) =>
          row(other, "", element("span", "faint", "Asked"), this.#change("unfriend", other, "Withdraw")),
        ),
      ]),
      element("li", "caption", `Online · ${this.#online.count || 1}`),
      ...(strangers.length > 0
        ? strangers
        : [element("li", "faint", friends.length > 0 ? "No strangers here." : "Nobody else is here yet.")]),
    );
  }

  #friend(friend: Presence): HTMLElement {
    if (friend.state !== "in_battle") return this.#present(friend, this.#remover(friend));
    return row(friend, friend.state, watchLink("friend", friend.id), this.#remover(friend));
  }

  #present(player: Presence, last: Node | string): HTMLElement {
    const { client, game } = this;
    const invite = () => client.request("invite", { player: player.id, game: game()?.name });
    const canMeet =
      player.state === "free" && client.standing?.state === "free" && game()?.modes?.some((mode) => mode.ranked);
    const first = canMeet
      ? action("small bright invite", invite, "Invite")
      : element("span", "faint", states[player.state] ?? readable(player.state));
    return row(player, player.state, first, last);
  }

  #change(op: "befriend" | "unfriend", { id }: Player, label: string): HTMLElement {
    return action(`small ${op}`, async () => this.#setFriends(await this.client.request(op, { player: id })), label);
  }

  #remover({ id, name }: Player): HTMLElement {
    const remove = () =>
      this.client.request("unfriend", { player: id }).then((friends) => this.#setFriends(friends), complain);
    const made = button("small", () => confirmThat("Remove this friend?", name, "Remove", remove), "×");
    return Object.assign(made, { title: "Remove", ariaLabel: "Remove" });
  }
}

const byPresence = (a: Presence, b: Presence) =>
  Number(a.state === "offline") - Number(b.state === "offline") ||
  a.name.localeCompare(b.name) ||
  a.id.localeCompare(b.id);

function row(player: Player, state: string, ...controls: Content): HTMLElement {
  const made = element("li", "person", nameOf(player), ...controls);
  Object.assign(made.dataset, { player: player.id, state });
  return made;
}
