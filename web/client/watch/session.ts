import { type Closed, type Cue, RequestError, Viewer } from "../../sdk/index.ts";
import { showScreen } from "../ui/dom.ts";
import { showProblem } from "../ui/endings.ts";
import { complain } from "../ui/notices.ts";
import { explain, explainClose } from "../ui/words.ts";
import { Bar } from "./bar.ts";
import { Director } from "./director.ts";
import { project } from "./picture.ts";

export interface Admission {
  /** Gives a ticket for each new socket. */
  ticket(): Promise<string>;
  /** An operator's page has nowhere to go back to, and no link that is safe to pass on. */
  leave?: () => void;
  linkTo?: (battle: string) => string;
}

/** A lost socket is replaced unasked this many times in a row, after growing pauses. */
const maxRetries = 4;
const retryMs = 500;

/** Shows one battle over any number of sockets, until `signal` aborts. */
export function watch(admission: Admission, signal: AbortSignal): void {
  let socket = new AbortController();
  let retries = 0;
  signal.addEventListener("abort", () => socket.abort());

  function fail(reason: string, cue: Cue): void {
    socket.abort();
    const back: [string, () => void][] = admission.leave ? [["Back", admission.leave]] : [];
    showProblem("Cannot watch", reason, ...back, ["Try again", () => open(cue)]);
  }

  function lose(closed: Closed, cue: Cue): void {
    const { refusal, code } = closed;
    if (refusal || (code !== 1001 && code !== 1006) || retries === maxRetries) {
      fail(explainClose(closed), cue);
    } else {
      setTimeout(() => open(cue), retryMs * 2 ** retries++);
    }
  }

  async function open(cue: Cue): Promise<void> {
    if (signal.aborted) return;
    socket.abort();
    socket = new AbortController();
    const { signal: life } = socket;
    showScreen("opening");
    try {
      const ticket = await admission.ticket();
      if (!life.aborted) attend(ticket, cue, life);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (!life.aborted) fail(explain(error), cue);
    }
  }

  function attend(ticket: string, cue: Cue, life: AbortSignal): void {
    const viewer = new Viewer({ url: new URL("watch", location.href).href.replace(/^http/, "ws"), ticket, cue });
    // For the developer's console and for browser tests.
    Object.assign(window, { viewer });
    const director = new Director(life);
    const bar = new Bar(viewer, director, { ...admission, replay: () => open({}) }, life);
    let picture = new AbortController();
    life.addEventListener("abort", () => {
      viewer.close();
      picture.abort();
    });
    viewer.on("battle", (battle) => {
      retries = 0;
      picture.abort();
      picture = new AbortController();
      project(viewer, battle, director, bar, picture.signal);
    });
    viewer.on("refused", (refusal) => complain(new RequestError(refusal)));
    viewer.on("closed", (closed) => lose(closed, cueToResume(viewer) ?? cue));
  }

  open({});
}

/** The cue that brings another viewer to where this one is. */
function cueToResume({ showing, battle }: Viewer): Cue | undefined {
  if (!showing) return undefined;
  const { live, team, seat, speed, paused } = showing;
  return live ? { team } : { team, seat, speed, paused, tick: battle?.view.frame.tick || showing.tick };
}
