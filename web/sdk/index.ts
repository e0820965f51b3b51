// The SDK's whole public API. Start at Client, for a player, or Viewer, for a spectator.

export type { Battle, Scenery } from "./battle.ts";
export { Client } from "./client.ts";
export type { ClientOptions, Closed } from "./connection.ts";
export { closeCodes, limits } from "./constants.ts";
export type { Controls } from "./controls.ts";
export type * from "./derived-types.ts";
export type { Entity } from "./entity.ts";
export { type Descent, descentOf, placeOf, projectileAt } from "./flight.ts";
export type * from "./messages.ts";
export { Playback } from "./playback.ts";
export { allSeeing, maxPartySize, noSeat, protocolVersion } from "./protocol-constants.ts";
export { newKey, RequestError } from "./requests.ts";
export { Kind } from "./schema.ts";
export { beginSignIn, signInMethods } from "./signin.ts";
export { teamOf } from "./teams.ts";
export { type Point3, Terrain } from "./terrain.ts";
export type * from "./traits.ts";
export { type Crowd, type GameEvent, type Mark, View } from "./view.ts";
export { Viewer, type ViewerOptions } from "./viewer.ts";
export type { Frame } from "./wire/decoder.ts";
