// The interface between the client and a game's skin.

import type { Battle, Catalog, View } from "../sdk/index.ts";
import type { Synth } from "./audio/synth.ts";
import type { Bindings, Input } from "./battle/input.ts";
import type { Camera } from "./stage/camera.ts";

/** A skin is one game's graphics, sound and controls. The screens, scores and connection are shared by all games. */
export interface Skin {
  /** Paints the still scene behind the sign-in screen and the hub. */
  drawBackdrop(camera: Camera, catalog: Catalog): void;
  /** A one-line description of each mode, by the mode's name. */
  modeDescriptions: Record<string, string>;
  /** The kill feed's verb. The default is "destroyed". */
  killVerb?: string;
  /** Set it if a player commands many expendable units, to turn off the kill feed and the damage flash. */
  hasExpendableUnits?: boolean;
  /** A few words on what decides a battle that times out with equal points. Leave it out if that is a draw. */
  tieBreak?: string;
  /** The camera's zoom. Above 1, the window shows less of the map, at a larger size. */
  zoom?: number;
  /** Returns a short summary of a deck. Defining it makes the loadout an unordered deck. */
  summarizeDeck?(kinds: readonly string[], catalog: Catalog): string;
  portraitOf(kind: string, catalog: Catalog): HTMLElement;
  /** Returns a panel that compares a vehicle's stats with those of the others on offer. */
  statsPanelOf(vehicle: string, others: readonly string[], catalog: Catalog): HTMLElement;
  /** Returns a kind's stats by their display names, for the shop and the upgrade preview. */
  statsOf(kind: string, catalog: Catalog): Record<string, number>;
  open(context: SkinContext): BattleRenderer;
}

/** What the client gives a skin to show one battle with. */
export interface SkinContext {
  battle: Battle;
  /** The battle's view, delayed and interpolated for drawing. */
  view: View;
  camera: Camera;
  sound: Synth;
  input: Input;
  /** An empty element for the game's own panels. */
  panels: HTMLElement;
}

/** A skin's state for one battle. */
export interface BattleRenderer {
  bindings: Bindings;
  /** Advances by `dt` seconds, and draws one frame. */
  frame(dt: number): void;
}
