import type { Kind } from "./schema.ts";
import { shortest } from "./wire/bits.ts";

type Values = readonly number[];

/** An object that the team sees or remembers. It stays the same instance from its create to its remove. */
export class Entity {
  /** @internal The raw values at the view's tick, which the view sets. */
  shared: Values = [];
  /** @internal */
  private: Values | undefined;
  /** @internal In a playback, the shared values at the next tick. */
  upcoming: Values | undefined;

  constructor(
    readonly id: number,
    readonly kind: Kind,
    private readonly view: { readonly fraction: number },
  ) {}

  /** Whether the entity has the field, and this seat may see it. */
  has(name: string): boolean {
    const slot = this.kind.slots.get(name);
    return slot !== undefined && (!slot.isPrivate || this.private !== undefined);
  }

  /** A field such as `body.x`, in px, px/s, degrees or ticks; or `otherwise` if this seat cannot see it. */
  get(name: string, otherwise = 0): number {
    const slot = this.kind.slots.get(name);
    const value = slot && (slot.isPrivate ? this.private : this.shared)?.[slot.index];
    if (!slot || value === undefined) {
      return otherwise;
    }
    const next = slot.continuous && !slot.isPrivate ? this.upcoming?.[slot.index] : undefined;
    const change = next === undefined ? 0 : shortest(slot.field, next - value);
    return (value + change * this.view.fraction) / slot.steps;
  }

  /** Its team, or −1. */
  get team(): number {
    return this.get("object.team", -1);
  }

  /** The seat that owns it, or −1. */
  get seat(): number {
    return this.get("object.seat", -1);
  }

  /** Whether it is out of sight, and its values are as last seen. */
  get remembered(): boolean {
    return this.get("fog.remembered") !== 0;
  }
}
