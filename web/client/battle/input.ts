// Turns keyboard and mouse events into a player's controls.

import type { Client } from "../../sdk/index.ts";
import type { Point } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import { windowListener } from "../ui/dom.ts";

/**
 * A game's key bindings. A code is a `KeyboardEvent.code`, or `Mouse0` for the first button on the field,
 * `Minimap0` for that button on the minimap (and so on for the others), or `WheelUp` or `WheelDown`.
 */
export interface Bindings {
  /** Maps a code to the game key that it holds down. */
  held: Record<string, string>;
  /** Returns the action that a press triggers at the moment. An action takes priority over a held key. */
  actionFor(code: string): (() => void) | undefined;
  release?(code: string): void;
}

/** Codes name a key's physical position, so WASD works on any keyboard layout. */
export const movementKeys = {
  KeyW: "forward",
  ArrowUp: "forward",
  KeyS: "back",
  ArrowDown: "back",
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
};

/** Listens to the window and drives the client's controls, until `signal` aborts. */
export class Input {
  bindings: Bindings | undefined;
  shift = false;
  /** In CSS px of the window. */
  #cursor: Point = { x: innerWidth / 2, y: innerHeight / 3 };
  /** Overrides the pointer's map position while a click on the minimap is handled. */
  #minimapPoint: Point | undefined;
  /** The codes that are down, each with the game key that it holds, if any. */
  readonly #down = new Map<string, string | undefined>();

  constructor(
    private readonly client: Pick<Client, "battle">,
    private readonly camera: Camera,
    private readonly minimap: HTMLElement,
    signal: AbortSignal,
  ) {
    const on = windowListener(signal);
    on("keydown", (event) => {
      this.shift = event.shiftKey;
      if (event.ctrlKey || event.metaKey || event.altKey) {
        return;
      }
      const isBound = this.#press(event.code);
      if (isBound) {
        event.preventDefault();
      }
    });
    on("keyup", (event) => {
      this.shift = event.shiftKey;
      this.#release(event.code);
    });
    on("mousemove", (event) => this.#trackCursor(event));
    on("mousedown", (event) => {
      // Stop buttons from taking the focus, or the space bar would press them again.
      event.preventDefault();
      this.#trackCursor(event);
      if (event.target === camera.canvas) {
        this.#press(`Mouse${event.button}`);
      }
      if (event.target === minimap) {
        this.#onMinimapClick(event);
      }
    });
    on("mouseup", (event) => {
      this.#trackCursor(event);
      this.#release(`Mouse${event.button}`);
    });
    on("wheel", ({ deltaY }) => {
      if (deltaY) {
        this.bindings?.actionFor(deltaY < 0 ? "WheelUp" : "WheelDown")?.();
      }
    });
    on("contextmenu", (event) => event.preventDefault());
    // A window that has lost the focus gets no keyup events, so release everything.
    on("blur", () => {
      this.shift = false;
      this.#release(...this.#down.keys());
    });
  }

  get held(): string[] {
    return [...this.#down.values()].flatMap((key) => key ?? []);
  }

  /** The cursor's position in map coordinates. */
  get pointer(): Point {
    return this.#minimapPoint ?? this.camera.toMap(this.#cursor);
  }

  /** Sends the aim point. Call it whenever the camera moves, because the map then slides under a still cursor. */
  aim(): void {
    const { x, y } = this.pointer;
    this.client.battle?.controls.aim(x, y);
  }

  #trackCursor(event: MouseEvent): void {
    this.#cursor = { x: event.clientX, y: event.clientY };
    this.shift = event.shiftKey;
    this.aim();
  }

  #onMinimapClick({ offsetX, offsetY, button }: MouseEvent): void {
    const { width = 0, height = 0 } = this.client.battle?.terrain ?? {};
    this.#minimapPoint = {
      x: (offsetX / this.minimap.clientWidth) * width,
      y: (offsetY / this.minimap.clientHeight) * height,
    };
    this.bindings?.actionFor(`Minimap${button}`)?.();
    this.#minimapPoint = undefined;
  }

  /** Returns whether the code is bound to anything. */
  #press(code: string): boolean {
    if (this.#down.has(code)) {
      return true;
    }
    const action = this.bindings?.actionFor(code);
    const key = action ? undefined : this.bindings?.held[code];
    if (!action && !key) {
      return false;
    }
    this.#down.set(code, key);
    this.client.battle?.controls.hold(...this.held);
    action?.();
    return true;
  }

  #release(...codes: string[]): void {
    for (const code of codes) {
      const wasDown = this.#down.delete(code);
      if (wasDown) {
        this.bindings?.release?.(code);
      }
    }
    this.client.battle?.controls.hold(...this.held);
  }
}
