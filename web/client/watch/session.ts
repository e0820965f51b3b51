// Connects a spectator to a battle, and reconnects when the socket is lost.

import { type Closed, type Cue, RequestError, Viewer } from "../../sdk/index.ts";
import { socketUrl } from "../socket-url.ts";
import { showScreen } from "../ui/dom.ts";
import { explainClose, explainError } from "../ui/error-messages.ts";
import { showErrorScreen } from "../ui/error-screen.ts";
import { showError } from "../ui/notices.ts";
import { ControlBar } from "./control-bar.ts";
import { showSpectatedBattle } from "./screen.ts";
import { SpectatorCamera } from "./spectator-camera.ts";

interface WatchOptions {
  /** Returns a ticket. It is called for each new socket. */
  ticket(): Promise<string>;
  /**
   * An operator's page has neither `leave` nor `linkTo`: it has no hub to return to, and its link is not safe
   * to share.
   */
  leave?: () => void;
  linkTo?: (battle: string) => string;
}

/** A lost socket is retried this many times in a row, with exponential backoff. */
const maxRetries = 4;
const retryMs = 500;

/** Shows one battle, across reconnects, until `signal` aborts. */
export function startWatching(options: WatchOptions, signal: AbortSignal): void {
  let socket = new AbortController();
  let retries = 0;
  signal.addEventListener("abort", () => socket.abort());

  function fail(reason: string, cue: Cue): void {
    socket.abort();
    const back: [string, () => void][] = options.leave ? [["Back", options.leave]] : [];
    showErrorScreen("Cannot watch", reason, ...back, ["Try again", () => open(cue)]);
  }

  function onClosed(closed: Closed, cue: Cue): void {
    const { refusal, code } = closed;
    if (refusal || (code !== 1001 && code !== 1006) || retries === maxRetries) {
      fail(explainClose(closed), cue);
    } else {
      setTimeout(() => open(cue), retryMs * 2 ** retries);
      retries++;
    }
  }

  async function open(cue: Cue): Promise<void> {
    if (signal.aborted) {
      return;
    }
    socket.abort();
    socket = new AbortController();
    const { signal: socketSignal } = socket;
    showScreen("opening");
    try {
      const ticket = await options.ticket();
      if (!socketSignal.aborted) {
        connectViewer(ticket, cue, socketSignal);
      }
    } catch (error) {
      if (!(error instanceof RequestError)) {
        throw error;
      }
      if (!socketSignal.aborted) {
        fail(explainError(error), cue);
      }
    }
  }

  function connectViewer(ticket: string, cue: Cue, socketSignal: AbortSignal): void {
    const viewer = new Viewer({ url: socketUrl("watch"), ticket, cue });
    // For the developer's console and for browser tests.
    Object.assign(window, { viewer });
    const spectatorCamera = new SpectatorCamera(socketSignal);
    const bar = new ControlBar(viewer, spectatorCamera, { ...options, replay: () => open({}) }, socketSignal);
    let screen = new AbortController();
    socketSignal.addEventListener("abort", () => {
      viewer.close();
      screen.abort();
    });
    viewer.on("battle", (battle) => {
      retries = 0;
      screen.abort();
      screen = new AbortController();
      showSpectatedBattle(viewer, battle, spectatorCamera, bar, screen.signal);
    });
    viewer.on("refused", (refusal) => showError(new RequestError(refusal)));
    viewer.on("closed", (closed) => onClosed(closed, cueToResume(viewer) ?? cue));
  }

  open({});
}

/** Returns the cue that makes a new viewer resume where this one is. */
function cueToResume({ showing, battle }: Viewer): Cue | undefined {
  if (!showing) {
    return undefined;
  }
  const { live, team, seat, speed, paused } = showing;
  return live ? { team } : { team, seat, speed, paused, tick: battle?.view.frame.tick || showing.tick };
}
