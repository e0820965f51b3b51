// Reads the state of the capture points from the view.

import type { Battle, View } from "../../sdk/index.ts";
import { teamColor } from "../battle/teams.ts";
import { clamp, type Point } from "../math.ts";

/** A capture point, with the colours of the team that holds it and of the team that is capturing it. */
export interface Outpost extends Point {
  radius: number;
  holder: number;
  color: string;
  takerColor: string;
  /** The progress of the capture, from 0 to 1. */
  progress: number;
}

export function outpostsOf(battle: Battle, view: View): Outpost[] {
  const colorOf = (team: number) => (team < 0 ? "#e6e2d4" : teamColor(battle, team));
  return view.having("capture_point.x").map((point) => {
    const get = (field: string) => point.get(`capture_point.${field}`);
    const seconds = (get("progress") * battle.scene.tick_ms) / 1000;
    return {
      x: get("x"),
      y: get("y"),
      radius: get("radius"),
      holder: get("holder"),
      color: colorOf(get("holder")),
      takerColor: colorOf(get("taker")),
      progress: clamp(seconds / (point.kind.traits.capture_point?.takes ?? 1)),
    };
  });
}
