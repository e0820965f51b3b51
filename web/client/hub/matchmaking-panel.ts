// The panel for a pending invitation, queue or ready check. It is drawn only from the server's `standing`, so it
// survives a reload.

import type { Client, ReadyCheck, Standing } from "../../sdk/index.ts";
import { sound } from "../audio/speaker.ts";
import { lastJoinRequest } from "../battle/join.ts";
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

/** These replace the messages above when the wait was in a queue. */
const queueCauseMessages: Record<string, string> = {
  cancelled: "A member of your party has left the queue.",
  offline: "You have left the queue, because you or a member of your party went offline.",
  not_ready: "You have left the queue, because you or a member of your party did not accept the match.",
  party_changed: "You have left the queue, because your party has changed.",
};

const queuedAt = new StoredValue<number>("queued-at");

export function mountMatchmakingPanel(client: Client, signal: AbortSignal): void {
  const panel = byId("standing");
  const waited = element("b", "waited");
  const accepted = element("span", "faint accepted");
  let previous: Standing | undefined;
  let answerBy = 0;
  // It counts the wait up, or a ready check down.
  const updateTimer = () => {
    const ms = previous?.ready ? answerBy - Date.now() : Date.now() - (queuedAt.value ?? Date.now());
    setText(waited, formatClock(Math.max(0, Math.floor(ms / 1000))));
  };
  const timer = setInterval(updateTimer, 500);

  client.on("standing", (standing) => {
    const { state, cause, ready } = standing;
    queuedAt.value = state === "queued" ? (queuedAt.value ?? Date.now()) : undefined;
    // Say why the wait ended only if this page was showing the wait.
    if (cause && !panel.hidden) {
      const ofQueue = previous?.state === "queued" ? queueCauseMessages[cause] : undefined;
      showNotice(ofQueue ?? causeMessages[cause] ?? humanize(cause));
    }
    if (state === "invited" || (ready && !previous?.ready)) {
      sound.chime(660, 880);
    }
    answerBy = Date.now() + (ready?.left_ms ?? 0);
    // Others' answers must not replace the buttons, or a click that is in progress would be lost.
    const isSameQuestion = ready && previous?.ready && ready.answered === previous.ready.answered;
    previous = standing;
    updateTimer();
    setText(accepted, ready ? `${ready.accepted} of ${ready.players} have accepted.` : "");
    if (isSameQuestion) {
      return;
    }
    panel.dataset.state = ready ? "ready" : state;
    panel.replaceChildren(...contentOf(client, standing, waited, accepted));
    panel.hidden = !panel.hasChildNodes();
  });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    panel.hidden = true;
  });
}

function findMode(client: Client, gameName: string | undefined, modeName: string | undefined) {
  const game = client.welcome?.games?.find(({ name }) => name === gameName);
  return { game, mode: game?.modes?.find(({ name }) => name === modeName) };
}

/** Names a mode, and its game too if the server has several. */
export function battleTitle(client: Client, gameName: string | undefined, modeName: string | undefined): string {
  const { game, mode } = findMode(client, gameName, modeName);
  const modeTitle = mode?.title ?? humanize(modeName ?? "");
  return game && (client.welcome?.games?.length ?? 0) > 1 ? `${game.title} · ${modeTitle}` : modeTitle;
}

function readyButtons(client: Client, { answered }: ReadyCheck): HTMLElement {
  const decline = asyncButton(
    "secondary cancel",
    () => client.request("cancel"),
    answered ? "Leave the queue" : "Decline",
  );
  const accept = answered ? "" : asyncButton("primary ready", () => client.request("ready"), "Accept");
  return element("div", "actions", decline, accept);
}

function contentOf(client: Client, standing: Standing, waited: HTMLElement, accepted: HTMLElement): Content {
  const { state, other, ready } = standing;
  const { mode } = findMode(client, standing.game, standing.mode);
  const title = battleTitle(client, standing.game, standing.mode);
  const text = (...content: Content) =>
    element("div", "", element("span", "caption", title), element("p", "", ...content));
  const cancel = (label: string) => asyncButton("secondary cancel", () => client.request("cancel"), label);

  if (ready) {
    const question = ready.answered ? "Waiting for the others. " : "Your match is ready. ";
    return [waited, text(question, accepted), readyButtons(client, ready)];
  }
  if (state === "queued") {
    const bots = mode?.ranked ? `Bots fill in after ${formatDuration(mode.ranked.bots_after_ms / 1000)}.` : "";
    return [waited, text("Looking for players of your rating. ", element("span", "faint", bots)), cancel("Cancel")];
  }
  if (other && state === "inviting") {
    return [text("Waiting for ", playerName(other), " to answer…"), cancel("Withdraw")];
  }
  if (other && state === "invited") {
    const startDuel = async () => {
      await client.request("accept", { player: other.id });
      lastJoinRequest.value = undefined;
    };
    const accept = asyncButton("primary accept", startDuel, "Accept");
    return [text(playerName(other), " invites you to a battle."), element("div", "actions", cancel("Decline"), accept)];
  }
  return [];
}
