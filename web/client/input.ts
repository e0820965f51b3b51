import type { Client } from "../sdk/index.ts";
import type { Point } from "./math.ts";
import type { Camera } from "./stage/camera.ts";

/**
 * What a game makes of the keyboard and mouse. A code is a key's, or else `Mouse0` for the first button on the
 * field, `Minimap0` for that on the minimap, and so on, or `WheelUp` or `WheelDown`.
 */
export interface Bindings {
  /** The game's keys, by the code that holds each down. */
  held: Record<string, string>;
  /** What a press does now, instead of holding a key. */
  actionFor(code: string): (() => void) | undefined;
  release?(code: string): void;
}

/** Codes name a key's place rather than its letter, so WASD works on any layout. */
export const compass = {
  KeyW: "forward",
  ArrowUp: "forward",
  KeyS: "back",
  ArrowDown: "back",
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
};

/** Turns the keyboard and mouse into the controls of a client's seat, until `signal` aborts. */
export class Input {
  bindings: Bindings | undefined;
  shift = false;
  /** In CSS px of the window. */
  #cursor: Point = { x: innerWidth / 2, y: innerHeight / 3 };
  /** Set while a press on the minimap is acted on. */
  #charted: Point | undefined;
  /** The codes that are down, each with the key that it holds. */
  readonly #down = new Map<string, string | undefined>();

  constructor(
    private readonly client: Pick<Client, "battle">,
    private readonly camera: Camera,
    private readonly minimap: HTMLElement,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
      addEventListener(type, listener, { signal });
    on("keydown", (event) => {
      this.shift = event.shiftKey;
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#press(event.code)) event.preventDefault();
    });
    on("keyup", (event) => {
      this.shift = event.shiftKey;
      this.#release(event.code);
    });
    on("mousemove", (event) => this.#point(event));
    on("mousedown", (event) => {
      // A button that took the focus would be pressed again by the space bar.
      event.preventDefault();
      this.#point(event);
      if (event.target === camera.canvas) this.#press(`Mouse${event.button}`);
      if (event.target === minimap) this.#chart(event);
    });
    on("mouseup", (event) => {
      this.#point(event);
      this.#release(`Mouse${event.button}`);
    });
    on("wheel", ({ deltaY }) => deltaY && this.bindings?.actionFor(deltaY < 0 ? "WheelUp" : "WheelDown")?.());
    on("contextmenu", (event) => event.preventDefault());
    // A window that has lost the focus never hears that its keys came up.
    on("blur", () => {
      this.shift = false;
      this.#release(...this.#down.keys());
    });
  }

  get held(): string[] {
    return [...this.#down.values()].flatMap((key) => key ?? []);
  }

  /** The point of the map that the cursor is on. */
  get pointer(): Point {
    return this.#charted ?? this.camera.toMap(this.#cursor);
  }

  /** Call it whenever the camera has moved, since the map then slides under a still cursor. */
  aim(): void {
    const { x, y } = this.pointer;
    this.client.battle?.controls.aim(x, y);
  }

  #point(event: MouseEvent): void {
    this.#cursor = { x: event.clientX, y: event.clientY };
    this.shift = event.shiftKey;
    this.aim();
  }

  #chart({ offsetX, offsetY, button }: MouseEvent): void {
    const { width = 0, height = 0 } = this.client.battle?.terrain ?? {};
    this.#charted = {
      x: (offsetX / this.minimap.clientWidth) * width,
      y: (offsetY / this.minimap.clientHeight) * height,
    };
    this.bindings?.actionFor(`Minimap${button}`)?.();
    this.#charted = undefined;
  }

  /** Returns whether the code means anything. */
  #press(code: string): boolean {
    if (this.#down.has(code)) return true;
    const action = this.bindings?.actionFor(code);
    const key = action ? undefined : this.bindings?.held[code];
    if (!action && !key) return false;
    this.#down.set(code, key);
    this.client.battle?.controls.hold(...this.held);
    action?.();
    return true;
  }

  #release(...codes: string[]): void {
    for (const code of codes) if (this.#down.delete(code)) this.bindings?.release?.(code);
    this.client.battle?.controls.hold(...this.held);
  }
}
