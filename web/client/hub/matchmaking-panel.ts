// The panel for a pending invitation or queue. It is drawn only from the server's `standing`, so it survives a reload.

import type { Client, Standing } from "../../sdk/index.ts";
import { sound } from "../audio/speaker.ts";
import { StoredValue } from "../storage.ts";
import { byId, element, playerName, setText } from "../ui/dom.ts";
import { formatClock, formatDuration, humanize } from "../ui/format.ts";
import { asyncButton } from "../ui/forms.ts";
import { showNotice } from "../ui/notices.ts";
import type { Content } from "./page.ts";

const causeMessages: Record<string, string> = {
  declined: "Your invitation was declined.",
  cancelled: "The invitation was withdrawn.",
  timeout: "The invitation has lapsed.",
  offline: "The other player has gone offline.",
  no_battle: "The battle could not be started. Please try again.",
};

const queuedAt = new StoredValue<number>("queued-at");

export function mountMatchmakingPanel(client: Client, signal: AbortSignal): void {
  const panel = byId("standing");
  const waited = element("b", "waited");
  const updateTimer = () =>
    setText(waited, formatClock(Math.floor((Date.now() - (queuedAt.value ?? Date.now())) / 1000)));
  const timer = setInterval(updateTimer, 500);

  client.on("standing", (standing) => {
    const { state, cause } = standing;
    queuedAt.value = state === "queued" ? (queuedAt.value ?? Date.now()) : undefined;
    updateTimer();
    // Say why the wait ended only if this page was showing the wait.
    if (cause && !panel.hidden) {
      showNotice(causeMessages[cause] ?? humanize(cause));
    }
    if (state === "invited") {
      sound.chime(660, 880);
    }
    panel.dataset.state = state;
    panel.replaceChildren(...contentOf(client, standing, waited));
    panel.hidden = !panel.hasChildNodes();
  });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    panel.hidden = true;
  });
}

function contentOf(client: Client, { state, other, ...battle }: Standing, waited: HTMLElement): Content {
  const games = client.welcome?.games ?? [];
  const game = games.find(({ name }) => name === battle.game);
  const mode = game?.modes?.find(({ name }) => name === battle.mode);
  const modeTitle = mode?.title ?? humanize(battle.mode ?? "");
  const title = game && games.length > 1 ? `${game.title} · ${modeTitle}` : modeTitle;
  const text = (...content: Content) =>
    element("div", "", element("span", "caption", title), element("p", "", ...content));
  const cancel = (label: string) => asyncButton("secondary cancel", () => client.request("cancel"), label);

  if (state === "queued") {
    const bots = mode?.ranked ? `Bots fill in after ${formatDuration(mode.ranked.bots_after_ms / 1000)}.` : "";
    return [waited, text("Looking for players of your rating. ", element("span", "faint", bots)), cancel("Cancel")];
  }
  if (other && state === "inviting") {
    return [text("Waiting for ", playerName(other), " to answer…"), cancel("Withdraw")];
  }
  if (other && state === "invited") {
    const accept = asyncButton("primary accept", () => client.request("accept", { player: other.id }), "Accept");
    return [text(playerName(other), " invites you to a battle."), element("div", "actions", cancel("Decline"), accept)];
  }
  return [];
}
