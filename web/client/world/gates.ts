// Draws the gates of a zone on the battlefield.

import type { Battle, Gate } from "../../sdk/index.ts";
import {
  type Context2D,
  drawLabel,
  fillBox,
  fillCircle,
  fillPolygon,
  stroke,
  strokeCircle,
  withAlpha,
  withTransform,
} from "../art/canvas.ts";
import { shadowColor } from "../art/shadow.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { fullTurn, origin } from "../math.ts";
import type { Camera } from "../stage/camera.ts";

export const gateColor = "#5fe3ff";
const outlineColor = "#141a22";
const rippleCount = 3;

export const zoneTitle = ({ scene }: Battle, name: string) =>
  scene.world?.zones?.find((zone) => zone.name === name)?.title ?? name;

/** Returns the gate that starts the shortest way to the world's first zone, unless the battle is that zone. */
export function gateTowardsStart({ scene, zone: here }: Battle): Gate | undefined {
  const zones = scene.world?.zones ?? [];
  // A set's loop also visits what is added meanwhile, so this searches outwards from the first zone.
  const reached = new Set(zones.slice(0, 1));
  for (const zone of reached) {
    const gate = here?.gates?.find(({ to }) => to === zone.name);
    if (gate || zone === here) {
      return gate;
    }
    for (const next of zones.filter(({ name }) => zone.gates?.some(({ to }) => to === name))) {
      reached.add(next);
    }
  }
  return undefined;
}

const visibleGates = (battle: Battle, camera: Camera) =>
  (battle.zone?.gates ?? []).filter((gate) => camera.isVisible(gate, gate.radius * 3));

/** Draws each gate as a lit pad between two pylons, with arrows on the road that leads into it. */
export function drawGates(ctx: Context2D, battle: Battle, camera: Camera, seconds: number): void {
  for (const gate of visibleGates(battle, camera)) {
    withTransform(ctx, gate, (gate.heading / 360) * fullTurn, () => {
      drawApproach(ctx, gate, seconds);
      drawPad(ctx, gate, seconds);
      drawArch(ctx, gate, seconds);
    });
  }
}

/** Writes where each gate leads. It is separate so that it can be drawn over the units. */
export function drawGateSigns(ctx: Context2D, battle: Battle, camera: Camera): void {
  for (const gate of visibleGates(battle, camera)) {
    drawLabel(ctx, `To ${zoneTitle(battle, gate.to)}`, { x: gate.x, y: gate.y - gate.radius - 34 }, gateColor);
  }
}

function drawApproach(ctx: Context2D, { radius }: Gate, seconds: number): void {
  fillBox(ctx, radius * 1.3, 0, radius * 1.7, radius * 1.1, "#2b323cd0", 4);
  for (let i = 0; i < 3; i++) {
    const tip = radius * (1.2 + i * 0.3);
    const wing = radius * 0.32;
    const chevron = [
      { x: tip, y: 0 },
      { x: tip + 12, y: -wing },
      { x: tip + 19, y: -wing },
      { x: tip + 7, y: 0 },
      { x: tip + 19, y: wing },
      { x: tip + 12, y: wing },
    ];
    withAlpha(ctx, 0.6 + Math.sin(seconds * 5 + i) * 0.35, () => fillPolygon(ctx, chevron, "#ffc857"));
  }
}

function drawPad(ctx: Context2D, { radius }: Gate, seconds: number): void {
  fillCircle(ctx, 0, 0, radius + 7, "#6d7480");
  stroke(ctx, outlineColor, 1.2);
  fillCircle(ctx, 0, 0, radius, "#0d2c44");
  stroke(ctx, gateColor, 2);
  withAlpha(ctx, 0.8, () => drawGlow(ctx, origin, radius, gateColor));
  for (let i = 0; i < rippleCount; i++) {
    const progress = (seconds * 0.5 + i / rippleCount) % 1;
    withAlpha(ctx, progress, () => strokeCircle(ctx, origin, radius * (1 - progress), "#d9f9ff", 1.6));
  }
}

function drawArch(ctx: Context2D, { radius }: Gate, seconds: number): void {
  const span = radius + 10;
  withAlpha(ctx, 0.55 + Math.sin(seconds * 7) * 0.15, () => fillBox(ctx, 0, 0, 7, span * 2, "#d9f9ff"));
  for (const y of [-span, span]) {
    fillBox(ctx, 6, y + 6, 40, 26, shadowColor, 4);
    fillBox(ctx, 0, y, 40, 26, "#8f97a3", 4);
    stroke(ctx, outlineColor, 1.2);
    fillBox(ctx, 0, y, 26, 14, "#4c5460", 3);
    drawGlow(ctx, { x: 0, y }, 20, gateColor);
    fillCircle(ctx, 0, y, 4.5, "#ffffff");
  }
}
