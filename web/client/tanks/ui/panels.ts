import type { Seat } from "../../skin.ts";
import { isSeated } from "../../teams.ts";
import { element, readable, setText } from "../../ui/dom.ts";
import { Help } from "../../ui/help.ts";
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
    this.help = new Help(() => tipsFor(stage));
    this.#vitals = new Vitals(view, sounds);
    this.#squad = new Squad(stage.orders);
    this.#shop = new Shop(battle, stage.builder);
    const corner = element("div", "corner", this.#squad.element, this.#next, this.#vitals.element);
    if (isSeated(battle)) panels.append(this.help.element, corner, this.#shop.element, this.garage.element);
  }

  update(): void {
    const { own } = this.stage.units;
    this.garage.update(!own);
    this.help.update();
    this.#vitals.update(own);
    this.#squad.update();
    this.#shop.update(!this.garage.shown);

    const { chosen } = this.garage;
    this.#next.hidden = !own || !chosen || this.stage.orders.own.some(({ entity }) => entity.kind.name === chosen);
    setText(this.#next, `Next: ${readable(chosen ?? "")}`);
  }
}
