import { BatchStream } from "./batch-stream.ts";
import { Battle } from "./battle.ts";
import type { ClientOptions, Closed } from "./connection.ts";
import { Emitter } from "./emitter.ts";
import type { Cue, Ended, Pause, Refusal, Showing, ViewerClientMessage, ViewerServerMessage } from "./messages.ts";
import { Playback } from "./playback.ts";
import { normalSpeed, protocolVersion } from "./protocol-constants.ts";

export interface ViewerOptions extends Pick<ClientOptions, "WebSocket"> {
  /** Such as `ws://127.0.0.1:8080/watch`. */
  url: string;
  /** From the request `watch`, or an operator's link. */
  ticket: string;
  cue?: Cue;
}

interface Notifications {
  /** A new `Battle` to draw: the first, or one after a seek or a change of team or seat. Its controls do nothing. */
  battle: [Battle];
  /** It answers a cue, and comes unasked when a replay pauses at its end. */
  showing: [Showing];
  roster: [Battle];
  /** A cue was refused. */
  refused: [Refusal];
  /** Only a live battle gives `paused` and `ended`. */
  paused: [Pause];
  ended: [Ended];
  /** It does not follow `close()` or `ended`. */
  closed: [Closed];
}

/** A socket that is silent for one whole interval is pinged, and after `maxSilentChecks` counts as lost. */
const checkIntervalMs = 2000;
const maxSilentChecks = 8;

/**
 * Watches one battle, live or replayed, on a socket of its own. It never reconnects: after `closed`, make a new
 * viewer with a cue for where this one stopped.
 */
export class Viewer extends Emitter<Notifications> {
  showing: Showing | undefined;
  battle: Battle | undefined;

  readonly #socket: WebSocket;
  #checkTimer: ReturnType<typeof setTimeout>;
  #roster: Battle["roster"] = new Map();
  #batches: BatchStream | undefined;
  /** Set while the last message was an error, because that explains a close that follows. */
  #refusal: Refusal | undefined;
  #silentChecks = 0;
  /** The battle's time and the real time at the last `showing`. A replay's speed sets their ratio. */
  #lastShown = { battleMs: 0, realMs: 0 };

  constructor({ url, ticket, cue, WebSocket: Socket = WebSocket }: ViewerOptions) {
    super();
    const socket = new Socket(url) as WebSocket;
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#send({ ...cue, type: "watch", protocol: protocolVersion, ticket });
    socket.onerror = () => {};
    socket.onclose = ({ code, reason }) =>
      this.#end({ code, reason, ...(this.#refusal && { refusal: this.#refusal }) });
    socket.onmessage = ({ data }) => {
      this.#silentChecks = 0;
      this.#refusal = undefined;
      if (typeof data === "string") {
        this.#receive(JSON.parse(data));
      } else {
        this.#receiveBatch(new Uint8Array(data));
      }
    };
    this.#checkTimer = setTimeout(() => this.#checkLiveness(), checkIntervalMs);
  }

  /** The answer is `showing` or `refused`. Before the first `showing` it does nothing. */
  cue(cue: Cue): void {
    if (this.showing) {
      this.#send({ ...cue, type: "cue" });
    }
  }

  /** A view of a battle for drawing, which keeps up with the speed. Call its `advance()` with no time. */
  playback(battle: Battle): Playback {
    return new Playback(battle.view, () => this.#battleTime());
  }

  close(): void {
    clearTimeout(this.#checkTimer);
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close(1000);
  }

  #checkLiveness(): void {
    this.#silentChecks++;
    if (this.#silentChecks > maxSilentChecks) {
      this.#end({ code: 1006, reason: "the server does not answer" });
      return;
    }
    this.#checkTimer = setTimeout(() => this.#checkLiveness(), checkIntervalMs);
    if (this.#silentChecks > 1) {
      this.#send({ type: "ping", id: 0 });
    }
  }

  #battleTime(): number {
    return (
      this.#lastShown.battleMs +
      ((performance.now() - this.#lastShown.realMs) * (this.showing?.speed ?? normalSpeed)) / normalSpeed
    );
  }

  #receive(message: ViewerServerMessage): void {
    switch (message.type) {
      case "showing":
        this.#show(message);
        break;
      case "roster":
        this.#roster = new Map(message.seats?.map((occupant) => [occupant.seat, occupant]));
        if (!this.battle) {
          break;
        }
        this.battle.roster = this.#roster;
        this.emit("roster", this.battle);
        break;
      case "paused":
        this.emit("paused", message);
        break;
      case "ended":
        this.close();
        this.emit("ended", message);
        break;
      case "error":
        this.#refusal = message;
        if (this.showing) {
          this.emit("refused", message);
        }
        break;
    }
  }

  #show(showing: Showing): void {
    const { battle: id, epoch, team, seat, cut, scene = this.battle?.scene } = showing;
    if (!scene) {
      return;
    }
    this.#lastShown = { battleMs: this.#battleTime(), realMs: performance.now() };
    this.showing = showing;
    this.#batches = new BatchStream(scene.schema, () => this.#send({ type: "resync" }));
    if (cut || !this.battle) {
      this.battle = new Battle({ id, epoch, seat, team, scene });
      this.battle.roster = this.#roster;
      this.emit("battle", this.battle);
    }
    this.emit("showing", showing);
  }

  #receiveBatch(batch: Uint8Array): void {
    const frame = this.#batches?.read(batch);
    if (frame) {
      this.battle?.view.apply(frame);
    }
  }

  #send(message: ViewerClientMessage): void {
    if (this.#socket.readyState === this.#socket.OPEN) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  #end(closed: Closed): void {
    this.close();
    this.emit("closed", closed);
  }
}
