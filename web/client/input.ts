import type { Client } from "../sdk/index.ts";
import type { Point } from "./math.ts";
import type { Camera } from "./stage/camera.ts";

/** Codes name a key's place rather than its letter, so WASD works on any layout. Mouse buttons count from 0. */
const keys: Record<string, string> = {
  KeyW: "forward",
  ArrowUp: "forward",
  KeyS: "back",
  ArrowDown: "back",
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
  Space: "brake",
  Mouse0: "fire",
  Tab: "scoreboard",
};

/** A command's `x` and `y`, if it has them, are the point under the cursor. */
const commands: Record<string, string> = { KeyR: "reload", KeyQ: "beacon", Mouse2: "beacon" };

/** Turns the keyboard and mouse into the controls of a client's seat, until `signal` aborts. */
export class Input {
  /** In CSS px of the window. */
  cursor: Point = { x: innerWidth / 2, y: innerHeight / 3 };
  readonly #down = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly camera: Camera,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
      addEventListener(type, listener, { signal });
    on("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !(event.code in keys || event.code in commands)) return;
      event.preventDefault();
      this.#press(event.code);
    });
    on("keyup", (event) => this.#release(event.code));
    on("mousemove", (event) => this.#point(event));
    on("mousedown", (event) => {
      this.#point(event);
      if (event.target === camera.canvas) this.#press(`Mouse${event.button}`);
    });
    on("mouseup", (event) => this.#release(`Mouse${event.button}`));
    on("contextmenu", (event) => event.preventDefault());
    // A window that has lost the focus never hears that its keys came up.
    on("blur", () => this.#release(...this.#down));
  }

  get held(): string[] {
    return [...this.#down].flatMap((code) => keys[code] ?? []);
  }

  /** Call it whenever the camera has moved, since the map then slides under a still cursor. */
  aim(): void {
    const { x, y } = this.camera.toMap(this.cursor);
    this.client.battle?.controls.aim(x, y);
  }

  #point(event: MouseEvent): void {
    this.cursor = { x: event.clientX, y: event.clientY };
    this.aim();
  }

  #press(code: string): void {
    if (this.#down.has(code)) return;
    this.#down.add(code);
    this.client.battle?.controls.hold(...this.held);
    const command = commands[code];
    if (command) this.client.battle?.controls.command(command, { ...this.camera.toMap(this.cursor) });
  }

  #release(...codes: string[]): void {
    for (const code of codes) this.#down.delete(code);
    this.client.battle?.controls.hold(...this.held);
  }
}
