import { type Entity, type GameEvent, type Kind, placeOf } from "../../sdk/index.ts";
import { dashed, disc, label, lit, type Pen, stroke } from "../art/pen.ts";
import { reachOf } from "../bodies.ts";
import { hash, type Point } from "../math.ts";
import type { Seat } from "../skin.ts";
import type { Effects } from "../stage/effects.ts";
import { Floaters } from "../stage/floaters.ts";
import { seatName, teamColor, teamName } from "../teams.ts";
import { readable } from "../ui/dom.ts";
import { toast } from "../ui/notices.ts";
import { hasReadings, readingsOf, settingOf } from "./readings.ts";
import { stock } from "./stock.ts";

const neutral = "#ffe3a0";
const colors = ["#ffe3a0", "#8fe6ff", "#d9b0ff", "#a8f5a0", "#ffb0c8"];

/** Something with a novelty to show. Scenery has no entity. */
interface Sighting {
  at: Point;
  kind: Kind;
  team: number;
  entity?: Entity;
}

/** Shows a game's own events, zones and bodiless things on the field. */
export class Sights {
  readonly #floaters = new Floaters();
  /** The kinds that have anything to show, with the radius of their zone or 0. */
  readonly #zones: Map<Kind, number>;
  readonly #fixed: Sighting[];
  /** The latest event with no place. It may answer the player, so even a picture that cuts must show it. */
  #notice: GameEvent | undefined;

  constructor(
    private readonly seat: Seat,
    private readonly effects: Effects,
  ) {
    const { kinds, scenery } = seat.battle;
    const novel = kinds.filter((kind) => zoneOf(kind) > 0 || isBodiless(kind) || hasReadings(kind));
    this.#zones = new Map(novel.map((kind) => [kind, zoneOf(kind)]));
    this.#fixed = scenery.filter(({ kind }) => this.#zones.has(kind)).map((at) => ({ at, kind: at.kind, team: -1 }));
    seat.view.on("event", (event) => isNovel(event) && hasPlace(event) && this.#show(event));
    seat.battle.view.on("event", (event) => {
      if (isNovel(event) && !hasPlace(event)) this.#notice = event;
    });
  }

  /** Goes under the units. */
  drawZones(pen: Pen): void {
    for (const { at, kind, team } of this.#placed()) {
      const color = team >= 0 ? teamColor(this.seat.battle, team) : kind.traits.look?.color || neutral;
      const radius = this.#zones.get(kind);
      if (radius) {
        disc(pen, at.x, at.y, radius, `${color}22`);
        dashed(pen, [10, 7], () => stroke(pen, `${color}c0`, 1.6));
      }
      if (!isBodiless(kind)) continue;
      disc(pen, at.x, at.y, 6, color);
      stroke(pen, lit(color, -0.7), 1.2);
      label(pen, readable(kind.name), { x: at.x, y: at.y - 11 }, lit(color, 0.5));
    }
  }

  /** Goes over them. The driven unit's fields are in a panel instead. */
  drawWords(pen: Pen, dt: number): void {
    if (this.#notice) this.#show(this.#notice);
    this.#notice = undefined;
    for (const { at, kind, entity } of this.#placed()) {
      if (!entity || entity.get("controls.driven")) continue;
      for (const [i, { title, text }] of readingsOf(this.seat.view, entity)
        .filter(({ idle }) => !idle)
        .entries()) {
        label(pen, `${title} ${text}`, { x: at.x, y: at.y + reachOf(kind.traits.body) + 12 + i * 11 }, "#dfe7ee");
      }
    }
    this.#floaters.draw(pen, dt);
  }

  #placed(): Sighting[] {
    const { battle, view, camera } = this.seat;
    const moving = [...view.entities.values()].flatMap((entity) => {
      const at = this.#zones.has(entity.kind) && placeOf(view, entity, battle.terrain);
      return at ? [{ at, kind: entity.kind, team: entity.team, entity }] : [];
    });
    return [...this.#fixed, ...moving].filter(({ at, kind }) => camera.shows(at, 60 + (this.#zones.get(kind) ?? 0)));
  }

  /** Each event has a colour and a note of its own, which follow from its name. */
  #show({ name, values: { x, y, radius = 36, ...rest } }: GameEvent): void {
    const { battle, sound } = this.seat;
    const lot = [...name].reduce((sum, letter) => hash(sum * 2 ** 24, letter.charCodeAt(0)), 0);
    const [color = neutral, hertz] = [colors[Math.floor(lot * colors.length)], 260 + lot * 420];
    const details = Object.entries(rest).map(([field, value]) => {
      if (field === "seat" && value >= 0) return seatName(battle, value);
      return field === "team" && value >= 0
        ? teamName(battle, value)
        : `${readable(field).toLowerCase()} ${Math.round(value)}`;
    });
    const words = [readable(name), ...details].join(" · ");
    const at = x === undefined || y === undefined ? undefined : { x, y };
    sound.play({ wave: "triangle", hertz: [hertz * 1.5, hertz], seconds: 0.2, volume: 0.25 }, at);
    if (!at) {
      toast(words);
      return;
    }
    for (const share of [1, 0.7])
      this.effects.emit(at, { form: "wave", color, seconds: 0.6, size: [8, radius * share] });
    this.effects.burst(at, 10, radius * 4, { form: "light", color, seconds: 0.6, size: [4, 1] });
    this.#floaters.add(at, words, color);
  }
}

const isNovel = ({ name }: GameEvent) => !stock.events.has(name);
const hasPlace = ({ values }: GameEvent) => "x" in values && "y" in values;

/** Whether the skin would not draw it, for want of a body or a component that it knows. */
function isBodiless({ traits, placedBy }: Kind): boolean {
  return !traits.body && !traits.shot && (placedBy ? !stock.components.has(placedBy) : Boolean(traits.look));
}

/** The radius of a novel component of something that nobody drives, or 0. On a unit it would be that of an ability. */
function zoneOf({ traits }: Kind): number {
  const novel = traits.controls ? [] : Object.entries(traits).filter(([name]) => !stock.components.has(name));
  return Math.max(0, ...novel.map(([, settings]) => settingOf(settings, "radius", "reach") ?? 0));
}
