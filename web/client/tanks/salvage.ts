// Draws piles of salvage, the areas in which it is banked, and the way there.

import type { Battle } from "../../sdk/index.ts";
import {
  arrowhead,
  type Context2D,
  drawLabel,
  fillBox,
  fillCircle,
  fillPolygon,
  mirrorOutline,
  stroke,
  strokeCircle,
  withAlpha,
  withDash,
  withTransform,
} from "../art/canvas.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { bearing, distance, fullTurn, type Point, seededRandom } from "../math.ts";
import { gateTowardsStart, zoneTitle } from "../world/gates.ts";
import { outlineColor } from "./art/shape-params.ts";
import type { Unit } from "./units.ts";

const salvageColor = "#ffb347";
const plateColors = ["#8f97a3", "#b5703c", "#6d7480"];

export function drawSalvage(ctx: Context2D, at: Point, seconds: number): void {
  const random = seededRandom(at.x, at.y);
  withAlpha(ctx, 0.5 + Math.sin(seconds * 3) * 0.15, () => drawGlow(ctx, at, 30, salvageColor));
  for (const color of [...plateColors, ...plateColors]) {
    const plate = { x: at.x + (random() - 0.5) * 18, y: at.y + (random() - 0.5) * 18 };
    withTransform(ctx, plate, random() * fullTurn, () => {
      fillBox(ctx, 0, 0, 13, 7, color, 1);
      stroke(ctx, outlineColor, 0.8);
    });
  }
  fillCircle(ctx, at.x, at.y, 4, salvageColor);
  stroke(ctx, outlineColor, 0.8);
}

export function drawBanks(ctx: Context2D, battle: Battle, units: readonly Unit[]): void {
  for (const unit of units) {
    const radius = unit.traits.bank?.radius;
    if (radius && unit.entity.team === battle.team) {
      withDash(ctx, [4, 10], () => strokeCircle(ctx, unit, radius, salvageColor, 2));
      drawLabel(ctx, "Bank salvage here", { x: unit.x, y: unit.y + 62 }, salvageColor);
    }
  }
}

/** How far from the player's unit the pointer circles. */
const pointerRadius = 78;
/** The news that the cargo has gone may come this long before the picture of the unit's destruction. */
const maxNewsLeadSeconds = 1;

/** Points a player who carries salvage towards the bank, and one who has lost it to where it fell. */
export class SalvageGuide {
  #lastHaul: { at: Point; seconds: number } | undefined;
  /** The server cannot show the fallen cargo, because the unit that would have seen it is gone. */
  #fellAt: Point | undefined;

  constructor(private readonly battle: Battle) {}

  draw(ctx: Context2D, own: Unit | undefined, units: readonly Unit[], seconds: number): void {
    const isHauling = this.#isHauling();
    const lastHaul = this.#lastHaul;
    if (own && isHauling) {
      this.#lastHaul = { at: { x: own.x, y: own.y }, seconds };
    } else if (!own && !isHauling && lastHaul && seconds - lastHaul.seconds < maxNewsLeadSeconds) {
      this.#fellAt = lastHaul.at;
    }
    if (own && this.#fellAt && distance(own, this.#fellAt) < pointerRadius * 2) {
      this.#fellAt = undefined;
    }
    const fellAt = this.#fellAt;
    if (fellAt) {
      withDash(ctx, [4, 6], () => strokeCircle(ctx, fellAt, 26, salvageColor, 2));
      drawLabel(ctx, "Your salvage fell here", { x: fellAt.x, y: fellAt.y + 42 }, salvageColor);
    }
    if (own && isHauling) {
      this.#pointToBank(ctx, own, units);
    } else if (own && fellAt) {
      drawPointer(ctx, own, fellAt, "Your salvage");
    }
  }

  #isHauling(): boolean {
    const { carried, kinds } = this.battle;
    return carried?.items?.some(({ name }) => kinds.some(({ traits }) => traits.bank?.item === name)) ?? false;
  }

  /** If the zone has no bank, it points to the gate that leads home. */
  #pointToBank(ctx: Context2D, own: Unit, units: readonly Unit[]): void {
    const { battle } = this;
    const bank = units.find(({ traits, entity }) => traits.bank && entity.team === battle.team);
    const gate = gateTowardsStart(battle);
    if (bank) {
      drawPointer(ctx, own, bank, "Bank");
    } else if (gate) {
      drawPointer(ctx, own, gate, zoneTitle(battle, gate.to));
    }
  }
}

function drawPointer(ctx: Context2D, from: Point, target: Point, text: string): void {
  if (distance(from, target) < pointerRadius * 2) {
    return;
  }
  const angle = bearing(from, target);
  const at = { x: from.x + Math.cos(angle) * pointerRadius, y: from.y + Math.sin(angle) * pointerRadius };
  withTransform(ctx, at, angle, () => {
    fillPolygon(ctx, mirrorOutline(9, 8, arrowhead), salvageColor);
    stroke(ctx, outlineColor, 1);
  });
  drawLabel(ctx, text, { x: at.x, y: at.y + (at.y < from.y ? -18 : 22) }, salvageColor);
}
