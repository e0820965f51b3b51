// The HUD panels of a goblins battle: health, weapons, modifiers, breeds and hints.

import { createIcon } from "../art/outlined.ts";
import { healthFraction } from "../battle/bodies.ts";
import { isSeated } from "../battle/teams.ts";
import type { SkinContext } from "../skin.ts";
import { Arsenal } from "../ui/arsenal.ts";
import { element, setFill, setText } from "../ui/dom.ts";
import { humanize } from "../ui/format.ts";
import { Help, type Tip } from "../ui/help.ts";
import { Modifiers } from "../ui/modifiers.ts";
import { emblems, paintWeapon } from "./art/weapons.ts";
import { BreedPicker } from "./breed-picker.ts";
import type { EntityTracker } from "./entities.ts";

const tips: Tip[] = [
  ["W A S D", "walk"],
  ["Click", "fire, throw or lay"],
  ["1 … 9 0 -", "choose a weapon"],
  ["Wheel, Q E", "the next weapon"],
  ["Right click", "set off remote bombs"],
];
const breedTip: Tip = ["B", "the breed of your next life"];

export class Panels {
  readonly help = new Help(() => (this.breedPicker.hasChoice ? [...tips, breedTip] : tips));
  readonly breedPicker: BreedPicker;
  readonly arsenal: Arsenal;
  readonly #modifiers: Modifiers;
  readonly #breed = element("span", "caption");
  readonly #health = element("b", "");
  readonly #bar = element("div", "bar");
  readonly #vitals = element("div", "vitals panel", this.#breed, this.#health, this.#bar);
  readonly #hint = element("p", "hint panel");

  constructor(
    private readonly context: SkinContext,
    private readonly tracker: EntityTracker,
  ) {
    const { battle, view, panels } = context;
    const lookOf = (kind: string) => battle.catalog[kind]?.look ?? {};
    this.arsenal = new Arsenal(battle, view, (kind) =>
      createIcon(14, (ctx) => paintWeapon(ctx, lookOf(kind).shape), 0.7),
    );
    this.#modifiers = new Modifiers(battle, view, (kind) => {
      const { shape = "", color } = lookOf(kind);
      return createIcon(6.5, (ctx) => (emblems[shape] ?? emblems.gadget)?.(ctx, color || "#ffc857"));
    });
    this.breedPicker = new BreedPicker(battle, view);
    const corner = element("div", "corner", this.#modifiers.element, this.#vitals, this.breedPicker.element);
    if (isSeated(battle)) {
      panels.append(this.help.element, corner, this.arsenal.element, this.#hint);
    }
  }

  update(): void {
    const { own, steered, all } = this.tracker;
    this.breedPicker.update(own?.entity);
    this.help.update();
    this.arsenal.update(own?.entity);
    this.#modifiers.update(own?.entity);

    const hasRemoteBombs = all.some(({ entity, traits }) => traits.remote && entity.seat === this.context.battle.seat);
    let hint = "";
    if (steered) {
      hint = "Steer the louse with the mouse, or W A S D";
    } else if (own && hasRemoteBombs) {
      hint = "Right click to set off your remote bombs";
    }
    setText(this.#hint, hint);
    this.#hint.hidden = !hint;

    this.#vitals.hidden = !own;
    if (!own) {
      return;
    }
    const fraction = healthFraction(own.entity);
    setText(this.#breed, humanize(own.entity.kind.name));
    setText(this.#health, String(own.health));
    setFill(this.#bar, fraction);
    if (own.health > (own.traits.health?.points ?? 0)) {
      this.#bar.dataset.state = "boosted";
    } else {
      this.#bar.dataset.state = fraction < 0.35 ? "low" : "sound";
    }
  }
}
