import type { Battle, Catalog, View } from "../sdk/index.ts";
import type { Bindings, Input } from "./input.ts";
import type { Sound } from "./sound.ts";
import type { Camera } from "./stage/camera.ts";

/** How one game looks, sounds and is played. The screens, the scores and the connection are the same for all. */
export interface Skin {
  /** Paints the still scene behind the sign-in screen and the hub. */
  drawBackdrop(camera: Camera, catalog: Catalog): void;
  /** A line on each mode, by its name. */
  blurbs: Record<string, string>;
  /** The kill feed's verb, if it is not "destroyed". */
  killed?: string;
  /** Set if a seat sends out many fighters and is none of them, so that their wounds and deaths are no news. */
  impersonal?: boolean;
  /** What decides a battle whose time runs out with the points level, in a few words, if it is not a draw. */
  tieBreak?: string;
  /** Above 1, a window shows less of the map, and larger. */
  zoom?: number;
  /** Set if a loadout is a deck, whose order means nothing. Says in a few words what its kinds come to. */
  sumUpDeck?(kinds: readonly string[], catalog: Catalog): string;
  portraitOf(kind: string, catalog: Catalog): HTMLElement;
  /** What there is to know of a vehicle, measured against the others on offer. */
  factsOf(vehicle: string, others: readonly string[], catalog: Catalog): HTMLElement;
  /** A kind's figures by their titles, for the shop and for what an upgrade gives. */
  measuresOf(kind: string, catalog: Catalog): Record<string, number>;
  open(seat: Seat): Show;
}

/** What a game is given to show a battle with. */
export interface Seat {
  battle: Battle;
  /** A playback of the battle's view. */
  view: View;
  camera: Camera;
  sound: Sound;
  input: Input;
  /** An empty element for the game's own panels. */
  panels: HTMLElement;
}

export interface Show {
  bindings: Bindings;
  /** Moves on by `dt` seconds, and draws. */
  frame(dt: number): void;
}
