import { Battle } from "./battle.ts";
import type { ClientOptions, Closed } from "./connection.ts";
import { Emitter } from "./emitter.ts";
import type { Cue, Ended, Pause, Refusal, Showing, ViewerClientMessage, ViewerServerMessage } from "./messages.ts";
import { Playback } from "./playback.ts";
import { protocolVersion } from "./protocol-constants.ts";
import { Decoder, isBatch } from "./wire/decoder.ts";

export interface ViewerOptions extends Pick<ClientOptions, "WebSocket"> {
  /** Such as `ws://127.0.0.1:8080/watch`. */
  url: string;
  /** From the request `watch`, or an operator's link. */
  ticket: string;
  cue?: Cue;
}

interface Notifications {
  /** A new picture: the first, or one after a seek or a change of side. Its controls do nothing. */
  battle: [Battle];
  /** It answers a cue, and comes unasked when a replay pauses at its end. */
  showing: [Showing];
  roster: [Battle];
  /** A cue was refused. */
  refused: [Refusal];
  /** These two are of a live battle. */
  paused: [Pause];
  ended: [Ended];
  /** It does not follow `close()` or `ended`. */
  closed: [Closed];
}

/** A socket that is silent for one beat is pinged, and after `deadBeats` counts as lost. */
const beatMs = 2000;
const deadBeats = 8;
const resyncEvery = 32;

/** Watches one battle, live or replayed, on a socket of its own. To come back after `closed`, make another with a cue. */
export class Viewer extends Emitter<Notifications> {
  showing: Showing | undefined;
  battle: Battle | undefined;

  readonly #socket: WebSocket;
  #beat: ReturnType<typeof setTimeout>;
  #roster: Battle["roster"] = new Map();
  #decoder: Decoder | undefined;
  /** The last message, if that was a refusal: it explains a close that follows. */
  #refusal: Refusal | undefined;
  #useless = 0;
  #quiet = 0;
  /** The battle's own time, as it stood at a real one. */
  #time = { own: 0, real: 0 };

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
      this.#quiet = 0;
      this.#refusal = undefined;
      if (typeof data === "string") this.#receive(JSON.parse(data));
      else this.#receiveBatch(new Uint8Array(data));
    };
    this.#beat = setTimeout(() => this.#listen(), beatMs);
  }

  /** The answer is `showing` or `refused`. Before the first `showing` it does nothing. */
  cue(cue: Cue): void {
    if (this.showing) this.#send({ ...cue, type: "cue" });
  }

  /** A view of a battle for drawing, which keeps up with the speed. Call its `advance()` with no time. */
  playback(battle: Battle): Playback {
    return new Playback(battle.view, () => this.#now());
  }

  close(): void {
    clearTimeout(this.#beat);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close(1000);
  }

  #listen(): void {
    if (++this.#quiet > deadBeats) {
      this.#end({ code: 1006, reason: "the server does not answer" });
      return;
    }
    this.#beat = setTimeout(() => this.#listen(), beatMs);
    if (this.#quiet > 1) this.#send({ type: "ping", id: 0 });
  }

  #now(): number {
    return this.#time.own + ((performance.now() - this.#time.real) * (this.showing?.speed ?? 100)) / 100;
  }

  #receive(message: ViewerServerMessage): void {
    switch (message.type) {
      case "showing":
        this.#show(message);
        break;
      case "roster":
        this.#roster = new Map(message.seats?.map((occupant) => [occupant.seat, occupant]));
        if (!this.battle) break;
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
        if (this.showing) this.emit("refused", message);
        break;
    }
  }

  #show(showing: Showing): void {
    const { battle: id, epoch, team, seat, cut, scene = this.battle?.scene } = showing;
    if (!scene) return;
    this.#time = { own: this.#now(), real: performance.now() };
    this.showing = showing;
    this.#decoder = new Decoder(scene.schema);
    if (cut || !this.battle) {
      this.battle = new Battle({ id, epoch, seat, team, scene });
      this.battle.roster = this.#roster;
      this.emit("battle", this.battle);
    }
    this.emit("showing", showing);
  }

  #receiveBatch(batch: Uint8Array): void {
    if (!this.#decoder || !isBatch(batch)) return;
    const outcome = this.#decoder.apply(batch);
    if (typeof outcome === "object") {
      this.#useless = 0;
      this.battle?.view.apply(outcome);
    } else if (outcome !== "stale" && this.#useless++ % resyncEvery === 0) {
      this.#send({ type: "resync" });
    }
  }

  #send(message: ViewerClientMessage): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #end(closed: Closed): void {
    this.close();
    this.emit("closed", closed);
  }
}
