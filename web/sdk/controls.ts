import type { Scene } from "./messages.ts";
import { stepsPerUnit } from "./schema.ts";
import { encodeCommand, encodeControls } from "./wire/input.ts";

/** The battle releases the keys of a client that is silent for a second. */
const repeatMs = 250;
const maxArgs = 64;

/** One seat's input. Keys and commands leave at once; the aim leaves at most once a tick. */
export class Controls {
  #seq = 0;
  #keys = 0;
  #aimX = 0;
  #aimY = 0;
  #aimMoved = false;
  #silentMs = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly send: (message: Uint8Array<ArrayBuffer>) => void,
  ) {
    this.#timer = setInterval(() => {
      this.#silentMs += scene.tick_ms;
      if (this.#aimMoved || this.#silentMs + scene.tick_ms > repeatMs) this.#sendControls();
    }, scene.tick_ms);
  }

  /** Holds exactly these keys. Names that the game does not have are passed over. */
  hold(...names: string[]): void {
    const keys = this.scene.schema.keys?.reduce((bits, key, i) => (names.includes(key) ? bits | (1 << i) : bits), 0);
    if ((keys ?? 0) === this.#keys) return;
    this.#keys = keys ?? 0;
    this.#sendControls();
  }

  /** Aims at a point on the map. */
  aim(x: number, y: number): void {
    this.#aimMoved ||= Math.round(x) !== this.#aimX || Math.round(y) !== this.#aimY;
    this.#aimX = Math.round(x);
    this.#aimY = Math.round(y);
  }

  /**
   * Sends a command with its arguments in natural units, and the items of its list if it has one.
   * Returns false if the game has no such command, or the command cannot take that list.
   */
  command(name: string, args: Record<string, number> = {}, list: readonly number[] = []): boolean {
    const commands = this.scene.schema.commands ?? [];
    const index = commands.findIndex((command) => command.name === name);
    if (index < 0) return false;
    const fields = commands[index]?.fields ?? [];
    const values = fields.map((field) => Math.round((args[field.name] ?? 0) * stepsPerUnit(field, this.scene.tick_ms)));
    const item = commands[index]?.list;
    if (list.length > (item ? maxArgs - fields.length : 0)) return false;
    if (item) values.push(...list.map((value) => Math.round(value * stepsPerUnit(item, this.scene.tick_ms))));
    this.#transmit(encodeCommand(++this.#seq, index, values));
    return true;
  }

  /** Sends nothing more. The client calls it when the battle is over. */
  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #sendControls(): void {
    this.#aimMoved = false;
    this.#silentMs = 0;
    this.#transmit(encodeControls(++this.#seq, this.#keys, this.#aimX, this.#aimY));
  }

  #transmit(message: Uint8Array<ArrayBuffer>): void {
    if (this.#timer !== undefined) this.send(message);
  }
}
