// Wraps localStorage and sessionStorage. If the browser denies storage, as in a sandboxed iframe, values stay
// in memory.

/** One of the browser's two stores. No method throws. */
class Store {
  /** The values that the browser refused to store. */
  readonly #unsaved = new Map<string, string>();

  constructor(private readonly name: "localStorage" | "sessionStorage") {}

  get(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#try((storage) => storage.getItem(key)) ?? undefined;
  }

  set(key: string, text: string): void {
    this.#unsaved.set(key, text);
    this.#try((storage) => {
      storage.setItem(key, text);
      this.#unsaved.delete(key);
    });
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#try((storage) => storage.removeItem(key));
  }

  keys(): string[] {
    return [...new Set([...(this.#try(Object.keys) ?? []), ...this.#unsaved.keys()])];
  }

  /** Reports whether stored values will survive a reload. */
  get isDurable(): boolean {
    return this.#unsaved.size === 0 && this.#try((storage) => storage.length) !== undefined;
  }

  #try<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(window[this.name]);
    } catch {
      return undefined;
    }
  }
}

export const localStore = new Store("localStorage");
export const sessionStore = new Store("sessionStorage");

/**
 * A JSON value that survives a reload. By default it is in sessionStorage, and is cleared when the window's
 * player changes.
 */
export class StoredValue<T> {
  constructor(
    private readonly key: string,
    private readonly store = sessionStore,
  ) {}

  get value(): T | undefined {
    try {
      return JSON.parse(this.store.get(this.key) ?? "null") ?? undefined;
    } catch {
      // Another build, or another program on this origin, wrote something that is not JSON.
      return undefined;
    }
  }

  set value(value: T | undefined) {
    if (value === undefined) {
      this.store.remove(this.key);
    } else {
      this.store.set(this.key, JSON.stringify(value));
    }
  }
}

const sharedKeys = new Set<string>();

/** Returns a sessionStorage value that holds nothing personal, and so is kept when the player changes. */
export function sharedValue<T>(key: string): StoredValue<T> {
  sharedKeys.add(key);
  return new StoredValue<T>(key);
}

/** Removes every value in sessionStorage that belongs to the player. */
export function clearPersonalValues(): void {
  for (const key of sessionStore.keys()) {
    if (!sharedKeys.has(key)) {
      sessionStore.remove(key);
    }
  }
}
