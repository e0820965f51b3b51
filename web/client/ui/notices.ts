import { type Client, RequestError } from "../../sdk/index.ts";
import { byId, element, setText } from "./dom.ts";
import { explain, sentence } from "./words.ts";

const pauses: Record<string, string> = {
  operator: "Paused by an operator",
  storage: "Paused until the server can save again",
  recovering: "Recovering the battle…",
};

const maxAnnouncements = 3;
const announcementMs = 12_000;
const remarkMs = 6000;

/** Says why nothing moves, if something is the matter. */
export function updateBanner(client: Client | undefined): void {
  const pause = client?.pause;
  const away = client?.reconnecting;
  const title = away ? "Reconnecting…" : pause ? (pauses[pause.reason ?? ""] ?? "Paused") : "";
  setText(byId("banner-title"), title);
  setText(byId("banner-detail"), away ? "" : sentence(pause?.message ?? ""));
  byId("banner").toggleAttribute("hidden", title === "");
}

export const announce = (text: string) =>
  post(element("li", "panel", element("b", "", "Announcement"), text), announcementMs);

export const inform = (text: string) => post(element("li", "panel", text), remarkMs);

/** Says why something that the player asked for failed. A closed client has a screen of its own. */
export function complain(error: unknown): void {
  if (error instanceof RequestError && error.code === "closed") return;
  post(element("li", "panel refusal", explain(error)), remarkMs);
}

function post(entry: HTMLElement, ms: number): void {
  const list = byId("announcements");
  list.append(entry);
  if (list.childElementCount > maxAnnouncements) list.firstElementChild?.remove();
  setTimeout(() => entry.remove(), ms);
}

/** Flashes a few words over the battle. */
export function toast(text: string): void {
  setText(byId("toast"), text);
  byId("toast").animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.8, 1] }, 2400);
}
