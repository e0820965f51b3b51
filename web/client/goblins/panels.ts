import { icon } from "../art/ink.ts";
import { healthOf } from "../bodies.ts";
import type { Seat } from "../skin.ts";
import { isSeated } from "../teams.ts";
import { Arsenal } from "../ui/arsenal.ts";
import { element, readable, setFill, setText } from "../ui/dom.ts";
import { Help, type Tip } from "../ui/help.ts";
import { Modifiers } from "../ui/modifiers.ts";
import { emblems, paintWeapon } from "./art/weapons.ts";
import { Breeds } from "./breeds.ts";
import type { Cast } from "./cast.ts";

const tips: Tip[] = [
  ["W A S D", "walk"],
  ["Click", "fire, throw or lay"],
  ["1 … 9 0 -", "choose a weapon"],
  ["Wheel, Q E", "the next weapon"],
  ["Right click", "set off remote bombs"],
];
const breedTip: Tip = ["B", "the breed of your next life"];

/** The panels that a brawl adds to the scores and the minimap. */
export class Panels {
  readonly help = new Help(() => (this.breeds.offersChoice ? [...tips, breedTip] : tips));
  readonly breeds: Breeds;
  readonly arsenal: Arsenal;
  readonly #modifiers: Modifiers;
  readonly #breed = element("span", "caption");
  readonly #health = element("b", "");
  readonly #bar = element("div", "bar");
  readonly #vitals = element("div", "vitals panel", this.#breed, this.#health, this.#bar);
  readonly #hint = element("p", "hint panel");

  constructor(
    private readonly seat: Seat,
    private readonly cast: Cast,
  ) {
    const { battle, view, panels } = seat;
    const lookOf = (kind: string) => battle.catalog[kind]?.look ?? {};
    this.arsenal = new Arsenal(battle, view, (kind) => icon(14, (pen) => paintWeapon(pen, lookOf(kind).shape), 0.7));
    this.#modifiers = new Modifiers(battle, view, (kind) => {
      const { shape = "", color } = lookOf(kind);
      return icon(6.5, (pen) => (emblems[shape] ?? emblems.gadget)?.(pen, color || "#ffc857"));
    });
    this.breeds = new Breeds(battle, view);
    const corner = element("div", "corner", this.#modifiers.element, this.#vitals, this.breeds.element);
    if (isSeated(battle)) panels.append(this.help.element, corner, this.arsenal.element, this.#hint);
  }

  update(): void {
    const { own, steered, all } = this.cast;
    this.breeds.update(own?.entity);
    this.help.update();
    this.arsenal.update(own?.entity);
    this.#modifiers.update(own?.entity);

    const remotes = all.some(({ entity, traits }) => traits.remote && entity.seat === this.seat.battle.seat);
    const hint = steered
      ? "Steer the louse with the mouse, or W A S D"
      : own && remotes
        ? "Right click to set off your remote bombs"
        : "";
    setText(this.#hint, hint);
    this.#hint.hidden = !hint;

    this.#vitals.hidden = !own;
    if (!own) return;
    const share = healthOf(own.entity);
    setText(this.#breed, readable(own.entity.kind.name));
    setText(this.#health, String(own.health));
    setFill(this.#bar, share);
    this.#bar.dataset.state =
      own.health > (own.traits.health?.points ?? 0) ? "boosted" : share < 0.35 ? "low" : "sound";
  }
}
