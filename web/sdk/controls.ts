import type { Scene } from "./messages.ts";
import { maxArgs, repeatInputMillis } from "./protocol-constants.ts";
import { stepsPerUnit } from "./schema.ts";
import { encodeCamera, encodeCommand, encodeControls } from "./wire/input.ts";

/** The camera is rounded to this many px. The server sends well beyond the screen's edge, so that loses nothing. */
const cameraStep = 32;

/** One seat's input. Keys and commands are sent at once, and the aim at most once a tick. */
export class Controls {
  #seq = 0;
  #keys = 0;
  #aimX = 0;
  #aimY = 0;
  #aimMoved = false;
  #camera: [number, number, number, number] | undefined;
  #cameraMoved = false;
  #silentMs = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly send: (message: Uint8Array<ArrayBuffer>) => boolean,
  ) {
    this.#timer = setInterval(() => {
      this.#silentMs += scene.tick_ms;
      if (this.#aimMoved || this.#silentMs + scene.tick_ms > repeatInputMillis) {
        this.#sendControls();
      }
      if (this.#camera && this.#cameraMoved) {
        this.#cameraMoved = !this.#transmit(encodeCamera(...this.#camera));
      }
    }, scene.tick_ms);
  }

  /** Holds exactly these keys. Names that the game does not have are ignored. */
  hold(...names: string[]): void {
    const keys = this.#keyBits(names);
    if (keys === this.#keys) {
      return;
    }
    this.#keys = keys;
    this.#sendControls();
  }

  /** Aims at a point on the map. */
  aim(x: number, y: number): void {
    this.#aimMoved ||= Math.round(x) !== this.#aimX || Math.round(y) !== this.#aimY;
    this.#aimX = Math.round(x);
    this.#aimY = Math.round(y);
  }

  /**
   * Says what part of the map is on screen: its middle and its size, in px. A big battle is sent only
   * around there. Until the first call, and after one with no size, the server follows the seat's oldest unit.
   */
  look(x: number, y: number, width: number, height: number): void {
    if (!this.scene.map.region) {
      return;
    }
    const round = (px: number) => Math.round(px / cameraStep) * cameraStep;
    const camera: [number, number, number, number] = [
      round(x),
      round(y),
      round(Math.abs(width)),
      round(Math.abs(height)),
    ];
    this.#cameraMoved ||= camera.some((px, i) => px !== this.#camera?.[i]);
    this.#camera = camera;
  }

  /**
   * Sends a command with its arguments in natural units, and the items of its list if it has one.
   * Returns false if the game has no such command, if the command cannot take that list,
   * or if there is no connection: an order is not kept for later, when it would be out of date.
   */
  command(name: string, args: Record<string, number> = {}, list: readonly number[] = []): boolean {
    const commands = this.scene.schema.commands ?? [];
    const index = commands.findIndex((command) => command.name === name);
    if (index < 0) {
      return false;
    }
    const fields = commands[index]?.fields ?? [];
    const values = fields.map((field) => Math.round((args[field.name] ?? 0) * stepsPerUnit(field, this.scene.tick_ms)));
    const item = commands[index]?.list;
    if (list.length > (item ? maxArgs - fields.length : 0)) {
      return false;
    }
    if (item) {
      values.push(...list.map((value) => Math.round(value * stepsPerUnit(item, this.scene.tick_ms))));
    }
    this.#seq++;
    return this.#transmit(encodeCommand(this.#seq, index, values));
  }

  /** @internal Numbers input from 1 again, and holds what `before` held. The client calls it after a reconnection. */
  resume(before: Controls): void {
    this.#keys = this.#keyBits(before.#heldKeys);
    this.#seq = 0;
    this.aim(before.#aimX, before.#aimY);
    this.#camera = before.#camera;
    this.#cameraMoved = true;
    this.#sendControls();
  }

  /** @internal Holds the keys that `before` held. The aim and the camera were points of the last zone's map. */
  carryOn(before: Controls): void {
    this.hold(...before.#heldKeys);
  }

  /** @internal Sends nothing more. The client calls it when the battle is over. */
  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Keys go by name, because another owner or zone may number them otherwise. */
  get #heldKeys(): string[] {
    return this.scene.schema.keys?.filter((_, i) => this.#keys & (1 << i)) ?? [];
  }

  #keyBits(names: string[]): number {
    return this.scene.schema.keys?.reduce((bits, key, i) => (names.includes(key) ? bits | (1 << i) : bits), 0) ?? 0;
  }

  #sendControls(): void {
    this.#aimMoved = false;
    this.#silentMs = 0;
    this.#seq++;
    this.#transmit(encodeControls(this.#seq, this.#keys, this.#aimX, this.#aimY));
  }

  #transmit(message: Uint8Array<ArrayBuffer>): boolean {
    return this.#timer !== undefined && this.send(message);
  }
}
