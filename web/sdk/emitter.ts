/** Typed notifications. `Events` gives each one's arguments. */
export class Emitter<Events extends Record<keyof Events, unknown[]>> {
  readonly #listeners: { [Name in keyof Events]?: Set<(...args: Events[Name]) => void> } = {};

  /** Returns a function that stops listening, as does an abort of `signal`. */
  on<Name extends keyof Events>(
    name: Name,
    listener: (...args: Events[Name]) => void,
    signal?: AbortSignal,
  ): () => void {
    const listeners = this.#listeners[name] ?? new Set();
    this.#listeners[name] = listeners.add(listener);
    const stop = () => listeners.delete(listener);
    if (signal?.aborted) {
      stop();
    }
    signal?.addEventListener("abort", stop);
    return stop;
  }

  /** Waits for a notification, and gives its first argument. */
  next<Name extends keyof Events>(name: Name): Promise<Events[Name][0]> {
    return new Promise((resolve) => {
      const stop = this.on(name, (...args) => {
        stop();
        resolve(args[0]);
      });
    });
  }

  protected emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
    for (const listener of this.#listeners[name] ?? []) {
      listener(...args);
    }
  }
}
