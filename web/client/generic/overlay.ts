// Draws a custom game's events, zones, field values and bodiless objects on the battlefield.

import { type Entity, type GameEvent, type Kind, placeOf } from "../../sdk/index.ts";
import { type Context2D, drawLabel, fillCircle, lighten, stroke, withDash } from "../art/canvas.ts";
import { boundingRadius } from "../battle/bodies.ts";
import { seatName, teamColor, teamName } from "../battle/teams.ts";
import { hash, type Point } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import type { Effects } from "../stage/effects.ts";
import { FloatingText } from "../stage/floating-text.ts";
import { humanize } from "../ui/format.ts";
import { toast } from "../ui/notices.ts";
import { hasReadings, numericSetting, readingsOf } from "./readings.ts";
import { stock } from "./stock.ts";

const neutralColor = "#ffe3a0";
const colors = ["#ffe3a0", "#8fe6ff", "#d9b0ff", "#a8f5a0", "#ffb0c8"];

/** An object for which the overlay draws something. Scenery has no entity. */
interface Marker {
  at: Point;
  kind: Kind;
  team: number;
  entity?: Entity;
}

export class GenericOverlay {
  readonly #floatingText = new FloatingText();
  /** The kinds that have anything to draw, each with the radius of its zone, or 0 if it has none. */
  readonly #zones: Map<Kind, number>;
  readonly #sceneryMarkers: Marker[];
  /**
   * The latest event without a position. It may be the reply to a command, so it comes from the live view:
   * the playback can skip events.
   */
  #pendingNotice: GameEvent | undefined;

  constructor(
    private readonly context: SkinContext,
    private readonly effects: Effects,
  ) {
    const { kinds, scenery } = context.battle;
    const custom = kinds.filter((kind) => zoneRadius(kind) > 0 || isBodiless(kind) || hasReadings(kind));
    this.#zones = new Map(custom.map((kind) => [kind, zoneRadius(kind)]));
    this.#sceneryMarkers = scenery
      .filter(({ kind }) => this.#zones.has(kind))
      .map((at) => ({ at, kind: at.kind, team: -1 }));
    context.view.on("event", (event) => {
      if (isCustomEvent(event) && hasPosition(event)) {
        this.#showEvent(event);
      }
    });
    context.battle.view.on("event", (event) => {
      if (isCustomEvent(event) && !hasPosition(event)) {
        this.#pendingNotice = event;
      }
    });
  }

  /** Call it before drawing the units. */
  drawZones(ctx: Context2D): void {
    for (const { at, kind, team } of this.#visibleMarkers()) {
      const color = team >= 0 ? teamColor(this.context.battle, team) : kind.traits.look?.color || neutralColor;
      const radius = this.#zones.get(kind);
      if (radius) {
        fillCircle(ctx, at.x, at.y, radius, `${color}22`);
        withDash(ctx, [10, 7], () => stroke(ctx, `${color}c0`, 1.6));
      }
      if (!isBodiless(kind)) {
        continue;
      }
      fillCircle(ctx, at.x, at.y, 6, color);
      stroke(ctx, lighten(color, -0.7), 1.2);
      drawLabel(ctx, humanize(kind.name), { x: at.x, y: at.y - 11 }, lighten(color, 0.5));
    }
  }

  /** Call it after drawing the units. It skips the player's own unit, whose fields are in `FieldPanel`. */
  drawLabels(ctx: Context2D, dt: number): void {
    if (this.#pendingNotice) {
      this.#showEvent(this.#pendingNotice);
    }
    this.#pendingNotice = undefined;
    for (const { at, kind, entity } of this.#visibleMarkers()) {
      if (!entity || entity.get("controls.driven")) {
        continue;
      }
      const active = readingsOf(this.context.view, entity).filter(({ idle }) => !idle);
      for (const [i, { title, text }] of active.entries()) {
        drawLabel(
          ctx,
          `${title} ${text}`,
          { x: at.x, y: at.y + boundingRadius(kind.traits.body) + 12 + i * 11 },
          "#dfe7ee",
        );
      }
    }
    this.#floatingText.draw(ctx, dt);
  }

  #visibleMarkers(): Marker[] {
    const { battle, view, camera } = this.context;
    const moving = [...view.entities.values()].flatMap((entity) => {
      const at = this.#zones.has(entity.kind) && placeOf(view, entity, battle.terrain);
      return at ? [{ at, kind: entity.kind, team: entity.team, entity }] : [];
    });
    return [...this.#sceneryMarkers, ...moving].filter(({ at, kind }) =>
      camera.isVisible(at, 60 + (this.#zones.get(kind) ?? 0)),
    );
  }

  /** Each event's colour and pitch are derived from a hash of its name. */
  #showEvent({ name, values: { x, y, radius = 36, ...rest } }: GameEvent): void {
    const { battle, sound } = this.context;
    const nameHash = [...name].reduce((sum, letter) => hash(sum * 2 ** 24, letter.charCodeAt(0)), 0);
    const color = colors[Math.floor(nameHash * colors.length)] ?? neutralColor;
    const frequency = 260 + nameHash * 420;
    const details = Object.entries(rest).map(([field, value]) => {
      if (field === "seat" && value >= 0) {
        return seatName(battle, value);
      }
      return field === "team" && value >= 0
        ? teamName(battle, value)
        : `${humanize(field).toLowerCase()} ${Math.round(value)}`;
    });
    const text = [humanize(name), ...details].join(" · ");
    const at = x === undefined || y === undefined ? undefined : { x, y };
    sound.play({ wave: "triangle", frequency: [frequency * 1.5, frequency], seconds: 0.2, volume: 0.25 }, at);
    if (!at) {
      toast(text);
      return;
    }
    for (const fraction of [1, 0.7]) {
      this.effects.emit(at, { form: "wave", color, seconds: 0.6, size: [8, radius * fraction] });
    }
    this.effects.burst(at, 10, radius * 4, { form: "light", color, seconds: 0.6, size: [4, 1] });
    this.#floatingText.add(at, text, color);
  }
}

const isCustomEvent = ({ name }: GameEvent) => !stock.events.has(name);
const hasPosition = ({ values }: GameEvent) => "x" in values && "y" in values;

/** Reports whether the tanks skin would draw nothing for a kind, because it has no body or known component. */
function isBodiless({ traits, placedBy }: Kind): boolean {
  return !traits.body && !traits.shot && (placedBy ? !stock.components.has(placedBy) : Boolean(traits.look));
}

/**
 * Returns the largest `radius` or `reach` setting of a kind's custom components, or 0. A drivable unit has no
 * zone, because there the setting is an ability's range.
 */
function zoneRadius({ traits }: Kind): number {
  const custom = traits.controls ? [] : Object.entries(traits).filter(([name]) => !stock.components.has(name));
  return Math.max(0, ...custom.map(([, settings]) => numericSetting(settings, "radius", "reach") ?? 0));
}
