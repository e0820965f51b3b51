// Creates and updates the HUD panels of a tank battle.

import { isSeated } from "../../battle/teams.ts";
import { FieldPanel } from "../../generic/field-panel.ts";
import type { SkinContext } from "../../skin.ts";
import { Arsenal } from "../../ui/arsenal.ts";
import { element, setText } from "../../ui/dom.ts";
import { humanize } from "../../ui/format.ts";
import { Help } from "../../ui/help.ts";
import { Modifiers } from "../../ui/modifiers.ts";
import type { Sounds } from "../sounds.ts";
import type { Stage } from "../stage.ts";
import { BuildMenu } from "./build-menu.ts";
import { Squad } from "./squad.ts";
import { tipsFor } from "./tips.ts";
import { VehiclePicker } from "./vehicle-picker.ts";
import { Vitals } from "./vitals.ts";

export class Panels {
  readonly vehiclePicker: VehiclePicker;
  readonly help: Help;
  readonly arsenal: Arsenal;
  readonly #modifiers: Modifiers;
  readonly #fieldPanel: FieldPanel;
  readonly #vitals: Vitals;
  readonly #squad: Squad;
  readonly #buildMenu: BuildMenu;
  readonly #nextVehicle = element("p", "next panel");

  constructor(
    { battle, view, panels }: SkinContext,
    private readonly stage: Stage,
    sounds: Sounds,
  ) {
    this.vehiclePicker = new VehiclePicker(battle, view);
    this.help = new Help(() => tipsFor(battle, stage));
    this.arsenal = new Arsenal(battle, view);
    this.#modifiers = new Modifiers(battle, view);
    this.#fieldPanel = new FieldPanel(battle, view, stage.abilities);
    this.#vitals = new Vitals(view, sounds);
    this.#squad = new Squad(stage.orders);
    this.#buildMenu = new BuildMenu(battle, stage.builder);
    const stacked = [this.#modifiers.element, this.#fieldPanel.element, this.#squad.element, this.#nextVehicle];
    const corner = element("div", "corner", ...stacked, this.#vitals.element);
    if (isSeated(battle)) {
      panels.append(
        this.help.element,
        corner,
        this.arsenal.element,
        this.#buildMenu.element,
        this.vehiclePicker.element,
      );
    }
  }

  update(): void {
    const { own } = this.stage.units;
    this.vehiclePicker.update(!own);
    this.help.update();
    this.#vitals.update(own);
    this.arsenal.update(own?.entity);
    this.#modifiers.update(own?.entity);
    this.#fieldPanel.update();
    this.#squad.update();
    this.#buildMenu.update(!this.vehiclePicker.isOpen);

    const { chosen } = this.vehiclePicker;
    this.#nextVehicle.hidden =
      !own || !chosen || [own, ...this.stage.orders.own].some(({ entity }) => entity.kind.name === chosen);
    setText(this.#nextVehicle, `Next: ${humanize(chosen ?? "")}`);
  }
}
