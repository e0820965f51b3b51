// Links that lead to watching. What they name is in the fragment, which reaches no server's log.

import type { Client } from "../../sdk/index.ts";
import { savedForAnyone } from "../saved.ts";
import { element } from "../ui/dom.ts";
import { inform } from "../ui/notices.ts";
import { watch } from "./session.ts";

/** To a battle's replay, or to a friend's live battle. */
type Way = "replay" | "friend";

/** It waits here while the player signs in, and stays while they watch, so that a reload comes back. */
const followed = savedForAnyone<{ way: Way; id: string }>("watch");

const linkTo = (way: Way, id: string) => `#${way}=${encodeURIComponent(id)}`;
const inFragment = (key: string) => new URLSearchParams(location.hash.slice(1)).get(key);

export const watchLink = (way: Way, id: string) =>
  Object.assign(element("a", "watch", "Watch"), { href: linkTo(way, id) });

export function watchReplay(battle: string): void {
  location.hash = linkTo("replay", battle);
}

function takeLink(): boolean {
  const way = (["replay", "friend"] as const).find(inFragment);
  if (!way) return false;
  followed.value = { way, id: inFragment(way) ?? "" };
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** An operator's ticket stays in the address, so that the bare address still leads to the hub. */
const ticket = inFragment("ticket");
const followers = new EventTarget();
takeLink();
addEventListener("hashchange", () => {
  // A page that shows a ticket's battle has no player, so it starts again to get one or be rid of one.
  if (inFragment("ticket") !== ticket) location.reload();
  else if (takeLink()) followers.dispatchEvent(new Event("link"));
});

/** Shows what an operator's link admits to, with no signing in, and says whether the page was opened for one. */
export function followTicket(): boolean {
  if (ticket) watch({ ticket: async () => ticket }, new AbortController().signal);
  return Boolean(ticket);
}

/** Follows a player's links, once it is known that they are not in a battle. */
export function followWatchLinks(client: Client, showHub: () => void, signal: AbortSignal): void {
  let watching: AbortController | undefined;
  const stop = () => {
    watching?.abort();
    watching = followed.value = undefined;
  };
  const follow = () => {
    const link = followed.value;
    if (!link || !client.standing) return;
    if (client.standing.state === "in_battle") {
      stop();
      inform("Leave your battle before you watch another.");
      return;
    }
    let ask = link.way === "friend" ? { player: link.id } : { battle: link.id };
    const ticket = async () => {
      const { ticket, battle } = await client.request("watch", ask);
      ask = { battle };
      return ticket;
    };
    const leave = () => {
      stop();
      showHub();
    };
    watching?.abort();
    watching = new AbortController();
    watch(
      { ticket, leave, linkTo: (battle) => new URL(linkTo("replay", battle), location.href).href },
      watching.signal,
    );
  };
  client.on("standing", () => watching || follow());
  client.on("battle", stop);
  followers.addEventListener("link", follow, { signal });
  signal.addEventListener("abort", () => watching && stop());
}
