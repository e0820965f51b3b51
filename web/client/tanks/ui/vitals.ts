// The panel that shows the health of the player's unit, and the state of each of its weapons.

import type { View } from "../../../sdk/index.ts";
import { element, setFill, setText } from "../../ui/dom.ts";
import { humanize } from "../../ui/format.ts";
import { type Mount, weaponStatusOf } from "../mounts.ts";
import type { Sounds } from "../sounds.ts";
import type { Unit } from "../units.ts";

interface Gauge {
  name: HTMLElement;
  value: HTMLElement;
  bar: HTMLElement;
}

const createGauge = (): Gauge => ({
  name: element("span", "caption"),
  value: element("b", ""),
  bar: element("div", "bar"),
});

export class Vitals {
  readonly element = element("div", "vitals panel");
  readonly #health = createGauge();
  #weapons: (Gauge & { mount: Mount })[] = [];
  #unit: Unit | undefined;

  constructor(
    private readonly view: View,
    private readonly sounds: Sounds,
  ) {
    view.on("event", ({ name, values: { slot = 0 } }) => {
      const color = { empty: "#f2604a", cooling: "#ffffff" }[name];
      if (color) {
        this.#weapons[slot]?.bar.animate({ boxShadow: [`0 0 0 0.25rem ${color}`, "none"] }, 300);
      }
    });
  }

  update(own: Unit | undefined): void {
    this.element.hidden = !own || (!own.traits.health && own.guns.length === 0);
    if (!own) {
      return;
    }
    if (own !== this.#unit) {
      this.#createRows(own);
    }
    setText(this.#health.value, String(own.entity.get("health.points")));
    setFill(this.#health.bar, own.health);
    this.#health.bar.dataset.state = own.health < 0.35 ? "low" : "sound";

    for (const { mount, name, value, bar } of this.#weapons) {
      const { ammo, state, progress } = weaponStatusOf(this.view, own.entity, mount);
      const { magazine, burst } = mount.weapon;
      const isWaiting = state === "reloading" || state === "charging";
      if (bar.dataset.state === "reloading" && state !== "reloading") {
        this.sounds.reloaded();
      }
      bar.dataset.state = state;
      setText(name, isWaiting ? state : `${humanize(mount.name)}${mount.trigger === "alt_fire" ? " (F)" : ""}`);
      setText(value, `${Math.ceil(ammo / burst)} / ${Math.ceil(magazine / burst)}`);
      setFill(bar, isWaiting ? progress : ammo / magazine);
    }
  }

  #createRows(unit: Unit): void {
    this.#unit = unit;
    this.#weapons = unit.guns.map(({ mount }) => ({ ...createGauge(), mount }));
    setText(this.#health.name, humanize(unit.entity.kind.name));
    for (const { mount, value, bar } of this.#weapons) {
      value.className = "ammo";
      bar.style.setProperty("--rounds", String(Math.ceil(mount.weapon.magazine / mount.weapon.burst)));
    }
    this.element.replaceChildren(
      ...[this.#health, ...this.#weapons].flatMap(({ name, value, bar }) => [name, value, bar]),
    );
  }
}
