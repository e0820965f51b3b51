// The panel that shows a unit's hand weapons and ammunition, and the keys that switch between them.

import type { Battle, Entity, Traits, View } from "../../sdk/index.ts";
import { clamp } from "../math.ts";
import { button, element, setFill, setText } from "./dom.ts";
import { humanize } from "./format.ts";

/** The key for each weapon slot, along the keyboard's top row. */
const keys = [..."1234567890-="];
const codes = [...keys.slice(0, 10).map((digit) => `Digit${digit}`), "Minus", "Equal"];
/** A touchpad sends a stream of small wheel events, so they are throttled. */
const wheelThrottleMs = 90;

/** Returns the kind of the weapon that a unit is holding. */
export const weaponOf = (unit: Entity) => unit.kind.traits.arsenal?.weapons[unit.get("arsenal.selected")] ?? "";

export class Arsenal {
  readonly element = element("div", "arsenal");
  readonly #name = element("b", "");
  #slots: { card: HTMLElement; count: HTMLElement; bar: HTMLElement; item: number }[] = [];
  #shownTraits: Traits | undefined;
  #lastWheelAt = 0;

  constructor(
    private readonly battle: Battle,
    view: View,
    private readonly iconOf: (weapon: string) => Node | string = humanize,
  ) {
    view.on("event", ({ name, values: { slot = 0 } }) => {
      if (name === "empty") {
        this.#slots[slot]?.card.animate({ boxShadow: ["0 0 0 0.25rem #f2604a", "none"] }, 300);
      }
    });
  }

  actionFor(code: string): (() => void) | undefined {
    if (this.element.hidden) {
      return undefined;
    }
    const { controls } = this.battle;
    const weapon = codes.indexOf(code);
    if (this.#slots[weapon]) {
      return () => controls.command("select", { weapon });
    }
    if (code !== "WheelUp" && code !== "WheelDown") {
      return undefined;
    }
    return () => {
      if (performance.now() - this.#lastWheelAt < wheelThrottleMs) {
        return;
      }
      this.#lastWheelAt = performance.now();
      controls.command("cycle", { step: code === "WheelUp" ? -1 : 1 });
    };
  }

  update(own: Entity | undefined): void {
    this.element.hidden = !own?.kind.traits.arsenal;
    if (!own?.kind.traits.arsenal) {
      return;
    }
    const { traits } = own.kind;
    if (traits !== this.#shownTraits) {
      this.#createSlots(traits);
    }
    setText(this.#name, humanize(weaponOf(own)));
    for (const [i, { card, count, bar, item }] of this.#slots.entries()) {
      const remaining = own.get(`inventory.${item}.count`);
      const capacity = traits.inventory?.items[item]?.most;
      card.ariaPressed = String(i === own.get("arsenal.selected"));
      card.classList.toggle("spent", capacity !== undefined && remaining === 0);
      setText(count, capacity ? String(remaining) : "∞");
      setFill(bar, capacity ? clamp(remaining / capacity) : 1);
    }
  }

  #createSlots(traits: Traits): void {
    const { catalog, controls } = this.battle;
    this.#shownTraits = traits;
    this.#slots = (traits.arsenal?.weapons ?? []).map((name, weapon) => {
      const count = element("b", "ammo");
      const bar = element("div", "bar");
      const select = () => controls.command("select", { weapon });
      const card = button("card", select, element("kbd", "", keys[weapon] ?? ""), this.iconOf(name), count, bar);
      card.title = humanize(name);
      card.dataset.kind = name;
      const item = traits.inventory?.items.findIndex(({ kind }) => kind === catalog[name]?.hand_weapon?.ammunition);
      return { card, count, bar, item: item ?? -1 };
    });
    this.element.replaceChildren(this.#name, element("div", "cards panel", ...this.#slots.map(({ card }) => card)));
  }
}
