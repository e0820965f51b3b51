// Creates and follows links to replays and live battles. The target is in the URL fragment, so no server logs it.

import type { Client } from "../../sdk/index.ts";
import { sharedValue } from "../storage.ts";
import { element } from "../ui/dom.ts";
import { showNotice } from "../ui/notices.ts";
import { startWatching } from "./session.ts";

/** A link leads either to a battle's replay or to a friend's live battle. */
type LinkType = "replay" | "friend";

/** The link is saved while the player signs in and while they watch, so that a reload returns to it. */
const pendingLink = sharedValue<{ way: LinkType; id: string }>("watch");

const linkTo = (way: LinkType, id: string) => `#${way}=${encodeURIComponent(id)}`;
const fragmentParam = (key: string) => new URLSearchParams(location.hash.slice(1)).get(key);

export const watchLink = (way: LinkType, id: string) =>
  Object.assign(element("a", "watch", "Watch"), { href: linkTo(way, id) });

export function watchReplay(battle: string): void {
  location.hash = linkTo("replay", battle);
}

function takeLink(): boolean {
  const way = (["replay", "friend"] as const).find(fragmentParam);
  if (!way) {
    return false;
  }
  pendingLink.value = { way, id: fragmentParam(way) ?? "" };
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** An operator's ticket stays in the URL and is never saved, so that the plain URL still leads to the hub. */
const ticket = fragmentParam("ticket");
const linkEvents = new EventTarget();
takeLink();
addEventListener("hashchange", () => {
  // A page opened with a ticket has no player, so it must reload when a ticket is added, changed or removed.
  if (fragmentParam("ticket") !== ticket) {
    location.reload();
    return;
  }
  const hasLink = takeLink();
  if (hasLink) {
    linkEvents.dispatchEvent(new Event("link"));
  }
});

/** If the URL has an operator's ticket, shows its battle without signing in and returns true. */
export function followTicket(): boolean {
  if (ticket) {
    startWatching({ ticket: async () => ticket }, new AbortController().signal);
  }
  return Boolean(ticket);
}

/** Follows a player's watch links, once the server has said that they are not in a battle. */
export function followWatchLinks(client: Client, showHub: () => void, signal: AbortSignal): void {
  let watching: AbortController | undefined;
  const stop = () => {
    watching?.abort();
    watching = undefined;
    pendingLink.value = undefined;
  };
  const follow = () => {
    const link = pendingLink.value;
    if (!link || !client.standing) {
      return;
    }
    if (client.standing.state === "in_battle") {
      stop();
      showNotice("Leave your battle before you watch another.");
      return;
    }
    let target = link.way === "friend" ? { player: link.id } : { battle: link.id };
    const ticket = async () => {
      const { ticket, battle } = await client.request("watch", target);
      target = { battle };
      return ticket;
    };
    const leave = () => {
      stop();
      showHub();
    };
    watching?.abort();
    watching = new AbortController();
    startWatching(
      { ticket, leave, linkTo: (battle) => new URL(linkTo("replay", battle), location.href).href },
      watching.signal,
    );
  };
  client.on("standing", () => {
    if (!watching) {
      follow();
    }
  });
  client.on("battle", stop);
  linkEvents.addEventListener("link", follow, { signal });
  signal.addEventListener("abort", () => {
    if (watching) {
      stop();
    }
  });
}
