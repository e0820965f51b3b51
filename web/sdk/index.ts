export type * from "./account.ts";
export type { Battle, Scenery } from "./battle.ts";
export { Client } from "./client.ts";
export type { ClientOptions, Closed } from "./connection.ts";
export type { Controls } from "./controls.ts";
export type * from "./economy.ts";
export type { Entity } from "./entity.ts";
export { type Descent, descentOf, placeOf, projectileAt } from "./flight.ts";
export {
  type Absence,
  type Choices,
  closeCodes,
  type Ended,
  type Field,
  type Game,
  type GameMap,
  type KindSchema,
  limits,
  type Mode,
  type Occupant,
  type Parameter,
  type Pause,
  protocolVersion,
  type Refusal,
  type Result,
  type Scene,
  type Schema,
  type Signal,
  type Welcome,
} from "./messages.ts";
export type * from "./ops.ts";
export { Playback } from "./playback.ts";
export { newKey, RequestError } from "./requests.ts";
export { Kind } from "./schema.ts";
export { beginSignIn, signInMethods } from "./signin.ts";
export type * from "./social.ts";
export { type Point3, Terrain } from "./terrain.ts";
export type * from "./traits.ts";
export { type Crowd, type GameEvent, type Mark, View } from "./view.ts";
export { allSeeing, type Cue, noSeat, type Showing, Viewer, type ViewerOptions } from "./viewer.ts";
export type { Frame } from "./wire/decoder.ts";
