// Short messages to the player: the connection banner, announcements, errors and toasts.

import { type Client, RequestError } from "../../sdk/index.ts";
import { byId, element, setText } from "./dom.ts";
import { explainError } from "./error-messages.ts";
import { toSentence } from "./format.ts";

const pauseTitles: Record<string, string> = {
  operator: "Paused by an operator",
  storage: "Paused until the server can save again",
  recovering: "Recovering the battle…",
};

const maxAnnouncements = 3;
const announcementMs = 12_000;
const noticeMs = 6000;

/** Shows a banner while the client is reconnecting or the battle is paused, and hides it otherwise. */
export function updateBanner(client: Client | undefined): void {
  const pause = client?.pause;
  const isReconnecting = client?.reconnecting;
  let title = "";
  if (isReconnecting) {
    title = "Reconnecting…";
  } else if (pause) {
    title = pauseTitles[pause.reason ?? ""] ?? "Paused";
  }
  setText(byId("banner-title"), title);
  setText(byId("banner-detail"), isReconnecting ? "" : toSentence(pause?.message ?? ""));
  byId("banner").toggleAttribute("hidden", title === "");
}

export const showAnnouncement = (text: string) =>
  addNotice(element("li", "panel", element("b", "", "Announcement"), text), announcementMs);

export const showNotice = (text: string) => addNotice(element("li", "panel", text), noticeMs);

/** Shows why a request failed. It ignores a closed client, which has its own screen. */
export function showError(error: unknown): void {
  if (error instanceof RequestError && error.code === "closed") {
    return;
  }
  addNotice(element("li", "panel refusal", explainError(error)), noticeMs);
}

function addNotice(entry: HTMLElement, ms: number): void {
  const list = byId("announcements");
  list.append(entry);
  if (list.childElementCount > maxAnnouncements) {
    list.firstElementChild?.remove();
  }
  setTimeout(() => entry.remove(), ms);
}

/** Flashes a few words over the battle. */
export function toast(text: string): void {
  setText(byId("toast"), text);
  byId("toast").animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.8, 1] }, 2400);
}
