import { element } from "../../ui/dom.ts";
import type { Stage } from "../stage.ts";

/** A control, what it does, and when it is worth telling of. */
type Tip = [keys: string, does: string, applies?: (stage: Stage) => unknown];

const charges = ({ units }: Stage) => units.own?.guns[0]?.mount.weapon.charge;
const hasSquad = ({ orders }: Stage) => orders.own.length > 1;
const placing = ({ builder }: Stage) => builder.offer !== undefined;

const tips: Tip[] = [
  ["W A S D", "drive"],
  ["Q E", "slide sideways", ({ units }) => units.own?.traits.hover?.strafe],
  ["Space", "brake"],
  ["Click", "fire", (stage) => !charges(stage) && !placing(stage)],
  ["Hold click", "charge, release to fire", (stage) => charges(stage) && !placing(stage)],
  ["F", "second weapon", ({ units }) => units.own?.guns.some(({ mount }) => mount.trigger === "alt_fire")],
  ["R", "reload"],
  ["Right click", "order: move or attack", (stage) => !placing(stage)],
  ["X", "order: stop", hasSquad],
  ["Z", "order: as you were", hasSquad],
  ["Shift drag", "select units", hasSquad],
  ["C", "drive another unit", hasSquad],
  ["Digits", "build", (stage) => stage.builder.offers.length > 0 && !placing(stage)],
  ["Click", "place", placing],
  ["Wheel", "turn it", placing],
  ["Esc", "put it back", placing],
  ["V", "change vehicle"],
  ["G", "beacon"],
  ["Tab", "scores"],
  ["Enter", "chat; with Shift, to the team"],
];

const unaskedMs = 30_000;

/** The controls that apply to the vehicle and the mode. It shows at the start of a battle, until the player says otherwise. */
export class Help {
  readonly element = element("dl", "help panel");
  readonly #born = performance.now();
  #asked = sessionStorage.getItem("help");
  #shown = "";

  constructor(private readonly stage: Stage) {}

  toggle(): void {
    this.#asked = this.#open ? "closed" : "open";
    sessionStorage.setItem("help", this.#asked);
  }

  get #open(): boolean {
    return this.#asked ? this.#asked === "open" : performance.now() - this.#born < unaskedMs;
  }

  update(): void {
    const due = this.#open ? tips.filter(([, , applies]) => !applies || applies(this.stage)) : [];
    due.push(["H", this.#open ? "hide this" : "help"]);
    const summary = due.map(([, does]) => does).join();
    if (summary === this.#shown) return;
    this.#shown = summary;
    this.element.replaceChildren(...due.flatMap(([keys, does]) => [element("dt", "", keys), element("dd", "", does)]));
  }
}
