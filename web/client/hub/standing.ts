// The panel for an invitation or a queue. It follows the server's word alone, so it is back after a reload.

import type { Client, Standing } from "../../sdk/index.ts";
import { Saved } from "../saved.ts";
import { sound } from "../speaker.ts";
import { byId, clock, element, nameOf, readable, setText } from "../ui/dom.ts";
import { action } from "../ui/forms.ts";
import { inform } from "../ui/notices.ts";
import { duration } from "../ui/words.ts";
import type { Content } from "./visit.ts";

const causes: Record<string, string> = {
  declined: "Your invitation was declined.",
  cancelled: "The invitation was withdrawn.",
  timeout: "The invitation has lapsed.",
  offline: "The other player has gone offline.",
  no_battle: "The battle could not be started. Please try again.",
};

const queuedAt = new Saved<number>("queued-at");

export function watchStanding(client: Client, signal: AbortSignal): void {
  const panel = byId("standing");
  const waited = element("b", "waited");
  const tick = () => setText(waited, clock(Math.floor((Date.now() - (queuedAt.value ?? Date.now())) / 1000)));
  const ticker = setInterval(tick, 500);

  client.on("standing", (standing) => {
    const { state, cause } = standing;
    queuedAt.value = state === "queued" ? (queuedAt.value ?? Date.now()) : undefined;
    tick();
    // A cause is old news to a page that never showed the wait.
    if (cause && !panel.hidden) inform(causes[cause] ?? readable(cause));
    if (state === "invited") sound.chime(660, 880);
    panel.dataset.state = state;
    panel.replaceChildren(...contentOf(client, standing, waited));
    panel.hidden = !panel.hasChildNodes();
  });
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    panel.hidden = true;
  });
}

function contentOf(client: Client, { state, other, ...battle }: Standing, waited: HTMLElement): Content {
  const games = client.welcome?.games ?? [];
  const game = games.find(({ name }) => name === battle.game);
  const mode = game?.modes?.find(({ name }) => name === battle.mode);
  const modeTitle = mode?.title ?? readable(battle.mode ?? "");
  const title = game && games.length > 1 ? `${game.title} · ${modeTitle}` : modeTitle;
  const text = (...words: Content) => element("div", "", element("span", "caption", title), element("p", "", ...words));
  const cancel = (label: string) => action("secondary cancel", () => client.request("cancel"), label);

  if (state === "queued") {
    const bots = mode?.ranked ? `Bots fill in after ${duration(mode.ranked.bots_after_ms / 1000)}.` : "";
    return [waited, text("Looking for players of your rating. ", element("span", "faint", bots)), cancel("Cancel")];
  }
  if (other && state === "inviting") return [text("Waiting for ", nameOf(other), " to answer…"), cancel("Withdraw")];
  if (other && state === "invited") {
    const accept = action("primary accept", () => client.request("accept", { player: other.id }), "Accept");
    return [text(nameOf(other), " invites you to a battle."), element("div", "actions", cancel("Decline"), accept)];
  }
  return [];
}
