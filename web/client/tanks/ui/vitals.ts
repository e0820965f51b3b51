import type { View } from "../../../sdk/index.ts";
import { element, readable, setFill, setText } from "../../ui/dom.ts";
import { loadingOf, type Mount } from "../mounts.ts";
import type { Sounds } from "../sounds.ts";
import type { Unit } from "../units.ts";

interface Gauge {
  name: HTMLElement;
  value: HTMLElement;
  bar: HTMLElement;
}

const gauge = (): Gauge => ({ name: element("span", "caption"), value: element("b", ""), bar: element("div", "bar") });

/** The health of the driven unit, and the state of each of its weapons. */
export class Vitals {
  readonly element = element("div", "vitals panel");
  readonly #health = gauge();
  #weapons: (Gauge & { mount: Mount })[] = [];
  #unit: Unit | undefined;

  constructor(
    private readonly view: View,
    private readonly sounds: Sounds,
  ) {
    view.on("event", ({ name, values: { slot = 0 } }) => {
      const color = { empty: "#f2604a", cooling: "#ffffff" }[name];
      if (color) this.#weapons[slot]?.bar.animate({ boxShadow: [`0 0 0 0.25rem ${color}`, "none"] }, 300);
    });
  }

  update(own: Unit | undefined): void {
    this.element.hidden = !own || (!own.traits.health && own.guns.length === 0);
    if (!own) return;
    if (own !== this.#unit) this.#fit(own);
    setText(this.#health.value, String(own.entity.get("health.points")));
    setFill(this.#health.bar, own.health);
    this.#health.bar.dataset.state = own.health < 0.35 ? "low" : "sound";

    for (const { mount, name, value, bar } of this.#weapons) {
      const { ammo, state, progress } = loadingOf(this.view, own.entity, mount);
      const { magazine, burst } = mount.weapon;
      const waits = state === "reloading" || state === "charging";
      if (bar.dataset.state === "reloading" && state !== "reloading") this.sounds.reloaded();
      bar.dataset.state = state;
      setText(name, waits ? state : `${readable(mount.name)}${mount.trigger === "alt_fire" ? " (F)" : ""}`);
      setText(value, `${Math.ceil(ammo / burst)} / ${Math.ceil(magazine / burst)}`);
      setFill(bar, waits ? progress : ammo / magazine);
    }
  }

  #fit(unit: Unit): void {
    this.#unit = unit;
    this.#weapons = unit.guns.map(({ mount }) => ({ ...gauge(), mount }));
    setText(this.#health.name, readable(unit.entity.kind.name));
    for (const { mount, value, bar } of this.#weapons) {
      value.className = "ammo";
      bar.style.setProperty("--rounds", String(Math.ceil(mount.weapon.magazine / mount.weapon.burst)));
    }
    this.element.replaceChildren(
      ...[this.#health, ...this.#weapons].flatMap(({ name, value, bar }) => [name, value, bar]),
    );
  }
}
