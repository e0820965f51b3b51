// What the page remembers. A browser may refuse storage, as in a sandboxed frame, and then memory stands in for it.

/** One of the browser's two stores, of which no use throws. */
class Store {
  /** What the browser would not take. */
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

  /** Whether what is set outlives the page. */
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

export const deviceStore = new Store("localStorage");
export const windowStore = new Store("sessionStorage");

/** A value that outlives a reload. By default it is the window's own, and goes when its player does. */
export class Saved<T> {
  constructor(
    private readonly key: string,
    private readonly store = windowStore,
  ) {}

  get value(): T | undefined {
    try {
      return JSON.parse(this.store.get(this.key) ?? "null") ?? undefined;
    } catch {
      // Another build, or another program on this origin, wrote it.
      return undefined;
    }
  }

  set value(value: T | undefined) {
    if (value === undefined) this.store.remove(this.key);
    else this.store.set(this.key, JSON.stringify(value));
  }
}

const impersonal = new Set<string>();

/** A value of the window that says nothing about its player, and so stays for the next. */
export function savedForAnyone<T>(key: string): Saved<T> {
  impersonal.add(key);
  return new Saved<T>(key);
}

/** Drops all that the window remembers of its player. */
export function clearPersonalValues(): void {
  for (const key of windowStore.keys()) if (!impersonal.has(key)) windowStore.remove(key);
}
