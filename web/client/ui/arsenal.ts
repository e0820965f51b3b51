import type { Battle, Entity, Traits, View } from "../../sdk/index.ts";
import { clamp } from "../math.ts";
import { button, element, readable, setFill, setText } from "./dom.ts";

/** The keys of the weapons in turn, along the keyboard's top row. */
const keys = [..."1234567890-="];
const codes = [...keys.slice(0, 10).map((digit) => `Digit${digit}`), "Minus", "Equal"];
/** A touchpad sends a stream of small turns of the wheel. */
const wheelRestMs = 90;

/** The name of the kind that a unit with an arsenal has in its hand. */
export const weaponOf = (unit: Entity) => unit.kind.traits.arsenal?.weapons[unit.get("arsenal.selected")] ?? "";

/** The hand weapons of the driven unit, with their ammunition, and the ways to choose among them. */
export class Arsenal {
  readonly element = element("div", "arsenal");
  readonly #name = element("b", "");
  #slots: { card: HTMLElement; count: HTMLElement; bar: HTMLElement; item: number }[] = [];
  #fitted: Traits | undefined;
  #wheeledAt = 0;

  constructor(
    private readonly battle: Battle,
    view: View,
    private readonly iconOf: (weapon: string) => Node | string = readable,
  ) {
    view.on("event", ({ name, values: { slot = 0 } }) => {
      if (name === "empty") this.#slots[slot]?.card.animate({ boxShadow: ["0 0 0 0.25rem #f2604a", "none"] }, 300);
    });
  }

  actionFor(code: string): (() => void) | undefined {
    if (this.element.hidden) return undefined;
    const { controls } = this.battle;
    const weapon = codes.indexOf(code);
    if (this.#slots[weapon]) return () => controls.command("select", { weapon });
    if (code !== "WheelUp" && code !== "WheelDown") return undefined;
    return () => {
      if (performance.now() - this.#wheeledAt < wheelRestMs) return;
      this.#wheeledAt = performance.now();
      controls.command("cycle", { step: code === "WheelUp" ? -1 : 1 });
    };
  }

  update(own: Entity | undefined): void {
    this.element.hidden = !own?.kind.traits.arsenal;
    if (!own?.kind.traits.arsenal) return;
    const { traits } = own.kind;
    if (traits !== this.#fitted) this.#fit(traits);
    setText(this.#name, readable(weaponOf(own)));
    for (const [i, { card, count, bar, item }] of this.#slots.entries()) {
      const [left, most] = [own.get(`inventory.${item}.count`), traits.inventory?.items[item]?.most];
      card.ariaPressed = String(i === own.get("arsenal.selected"));
      card.classList.toggle("spent", most !== undefined && left === 0);
      setText(count, most ? String(left) : "∞");
      setFill(bar, most ? clamp(left / most) : 1);
    }
  }

  #fit(traits: Traits): void {
    const { catalog, controls } = this.battle;
    this.#fitted = traits;
    this.#slots = (traits.arsenal?.weapons ?? []).map((name, weapon) => {
      const [count, bar] = [element("b", "ammo"), element("div", "bar")];
      const select = () => controls.command("select", { weapon });
      const card = button("card", select, element("kbd", "", keys[weapon] ?? ""), this.iconOf(name), count, bar);
      card.title = readable(name);
      card.dataset.kind = name;
      const item = traits.inventory?.items.findIndex(({ kind }) => kind === catalog[name]?.hand_weapon?.ammunition);
      return { card, count, bar, item: item ?? -1 };
    });
    this.element.replaceChildren(this.#name, element("div", "cards panel", ...this.#slots.map(({ card }) => card)));
  }
}
