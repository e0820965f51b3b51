import { Gauges } from "../../novelties/gauges.ts";
import type { Seat } from "../../skin.ts";
import { isSeated } from "../../teams.ts";
import { Arsenal } from "../../ui/arsenal.ts";
import { element, readable, setText } from "../../ui/dom.ts";
import { Help } from "../../ui/help.ts";
import { Modifiers } from "../../ui/modifiers.ts";
import type { Sounds } from "../sounds.ts";
import type { Stage } from "../stage.ts";
import { Garage } from "./garage.ts";
import { Shop } from "./shop.ts";
import { Squad } from "./squad.ts";
import { tipsFor } from "./tips.ts";
import { Vitals } from "./vitals.ts";

/** The panels that a tank battle adds to the scores and the minimap. */
export class Panels {
  readonly garage: Garage;
  readonly help: Help;
  readonly arsenal: Arsenal;
  readonly #modifiers: Modifiers;
  readonly #gauges: Gauges;
  readonly #vitals: Vitals;
  readonly #squad: Squad;
  readonly #shop: Shop;
  readonly #next = element("p", "next panel");

  constructor(
    { battle, view, panels }: Seat,
    private readonly stage: Stage,
    sounds: Sounds,
  ) {
    this.garage = new Garage(battle, view);
    this.help = new Help(() => tipsFor(battle, stage));
    this.arsenal = new Arsenal(battle, view);
    this.#modifiers = new Modifiers(battle, view);
    this.#gauges = new Gauges(battle, view, stage.abilities);
    this.#vitals = new Vitals(view, sounds);
    this.#squad = new Squad(stage.orders);
    this.#shop = new Shop(battle, stage.builder);
    const stacked = [this.#modifiers.element, this.#gauges.element, this.#squad.element, this.#next];
    const corner = element("div", "corner", ...stacked, this.#vitals.element);
    if (isSeated(battle))
      panels.append(this.help.element, corner, this.arsenal.element, this.#shop.element, this.garage.element);
  }

  update(): void {
    const { own } = this.stage.units;
    this.garage.update(!own);
    this.help.update();
    this.#vitals.update(own);
    this.arsenal.update(own?.entity);
    this.#modifiers.update(own?.entity);
    this.#gauges.update();
    this.#squad.update();
    this.#shop.update(!this.garage.shown);

    const { chosen } = this.garage;
    this.#next.hidden =
      !own || !chosen || [own, ...this.stage.orders.own].some(({ entity }) => entity.kind.name === chosen);
    setText(this.#next, `Next: ${readable(chosen ?? "")}`);
  }
}
