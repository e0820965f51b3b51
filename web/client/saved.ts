/** A value that outlives a reload. By default it is the window's own, so that two windows can be two players. */
export class Saved<T> {
  constructor(
    private readonly key: string,
    private readonly storage = sessionStorage,
  ) {}

  get value(): T | undefined {
    try {
      return JSON.parse(this.storage.getItem(this.key) ?? "null") ?? undefined;
    } catch {
      // Another build, or another program on this origin, wrote it.
      return undefined;
    }
  }

  set value(value: T | undefined) {
    if (value === undefined) this.storage.removeItem(this.key);
    else this.storage.setItem(this.key, JSON.stringify(value));
  }
}
