// The JSON of docs/reference/protocol.md, as it is on the wire.

import type { Login, Player, Profile, Tokens } from "./account.ts";
import type { Reward } from "./economy.ts";
import type { Chat, Friends, Ranked, Standing } from "./social.ts";
import type { Catalog, Traits } from "./traits.ts";

export const protocolVersion = 1;

/** The close codes that call for more than connecting again. */
export const closeCodes = {
  replaced: 4000,
  wrongProtocol: 4001,
  tokenRefused: 4002,
  kicked: 4004,
  banned: 4005,
} as const;

/** The lengths of users' text, in characters. */
export const limits = { name: 24, chat: 280, leastPassword: 8, password: 128 } as const;

type Greeting = { login?: Login; name?: string; battle?: string };

export type ClientMessage =
  | ({ type: "hello"; protocol: number; responsive?: boolean } & Greeting & Partial<Tokens>)
  | ({ type: "play"; game?: string; mode?: string } & Choices)
  | { type: "leave" | "surrender" }
  | { type: "request"; id: number; op: string; args: unknown }
  | { type: "resync" }
  | { type: "ping"; id: number };

export type ServerMessage =
  | ({ type: "welcome" } & Welcome)
  | ({ type: "battle" } & Seating)
  | { type: "roster"; seats: Occupant[] | null }
  | { type: "roster_change"; seats?: Occupant[]; freed?: number[] }
  | ({ type: "ended" } & Ended)
  | { type: "games"; games: Game[] | null }
  | { type: "gateways"; urls: string[] | null }
  | ({ type: "paused" } & Pause)
  | { type: "announcement"; message: string }
  | ({ type: "tokens" } & Tokens)
  | ({ type: "reply" } & Reply)
  | ({ type: "profile" } & Profile)
  | ({ type: "standing" } & Standing)
  | ({ type: "friends" } & Friends)
  | ({ type: "chat" } & Chat)
  | ({ type: "reward" } & Reward)
  | { type: "pong"; id: number }
  | ({ type: "error" } & Refusal);

export interface Welcome extends Tokens {
  protocol: number;
  version: string;
  player: Player;
  games: Game[] | null;
  gateways?: string[] | null;
  /** Identifies the browser client that the gateway serves. */
  page?: string;
}

export interface Pause {
  paused: boolean;
  reason?: "operator" | "storage" | "recovering" | (string & {});
  message?: string;
}

export interface Game {
  name: string;
  title: string;
  modes: Mode[] | null;
  /** The traits of the modes' vehicles, and of the kinds that those name. */
  kinds?: Catalog;
}

export interface Mode {
  name: string;
  title: string;
  teams: number;
  unseated_teams?: number;
  seats: number;
  parameters?: Parameter[];
  vehicles?: string[];
  /** Set for a mode that has a queue, and changes ratings. */
  ranked?: Ranked;
  /** Whether players bring their loadout, and whether they may choose nothing else. */
  kit?: "optional" | "only" | (string & {});
  absence?: Absence;
}

/** What a mode does about players who are not there. */
export interface Absence {
  grace_ms?: number;
  units: "bot" | "idle" | "withdrawn" | (string & {});
  linger_ms?: number;
  forfeits?: boolean;
  /** Set for a persistent mode, whose seats wait at least that long. */
  lapse_days?: number;
}

/** A person in a seat. */
export interface Occupant {
  seat: number;
  name: string;
  away?: boolean;
  /** Set if they forfeit by going. */
  at_stake?: boolean;
  forfeited?: boolean;
}

export interface Parameter {
  name: string;
  title: string;
  type: "choice" | "number" | "time" | (string & {});
  default: string;
  choices?: string[];
  /** The bounds of a number, or of a time in seconds. */
  min?: number;
  max?: number;
  per_team?: boolean;
}

/** What a player may choose within a mode. A parameter's value is always text, such as "6" or "5m". */
export interface Choices {
  parameters?: Record<string, string>;
  vehicle?: string;
}

export interface Seating {
  id: string;
  epoch: number;
  seat: number;
  team: number;
  scene: Scene;
}

export interface Ended {
  battle: string;
  reason: "finished" | "left" | "forfeited" | "stopped" | "failed" | (string & {});
  message?: string;
  result?: Result;
}

export interface Result {
  /** A team, or −1 for a draw. */
  winner: number;
  /** The teams that share a draw, unless all do. The others have lost. */
  tied?: number[];
  scores: number[] | null;
  seats: (Record<string, number> | null)[] | null;
  /** What seats have earned by their statistics, in a game that gives titles. */
  titles?: { seat: number; name: string; title: string; description?: string }[];
  /** What decided the battle, in words for players, where the scores do not show it. */
  explanation?: string;
}

export interface Refusal {
  code: string;
  message: string;
  /** The seconds until a rate limit or a ban ends, if that is known. */
  retry_after?: number;
}

export interface Reply {
  id: number;
  result?: unknown;
  error?: Refusal;
}

export interface Scene {
  game: string;
  mode: string;
  tick_ms: number;
  /** Teams that have no seats are numbered after those that have. */
  teams: number;
  unseated_teams?: number;
  seats: number;
  parameters?: Record<string, string>;
  absence?: Absence;
  schema: Schema;
  map: GameMap;
}

export interface GameMap {
  width: number;
  height: number;
  cell: number;
  heights: string | null;
  textures?: string[];
  ground?: string;
  places?: { use: string; team: number; x: number; y: number; radius: number }[];
  mark_size: number;
  /** The side of the squares in which a big battle is sent. */
  region?: number;
  scenery: { kind: number; x: number; y: number; heading: number }[] | null;
}

export interface Schema {
  kinds: KindSchema[] | null;
  events: Signal[] | null;
  commands: Signal[] | null;
  keys: string[] | null;
}

export interface KindSchema {
  name: string;
  fields: Field[] | null;
  private: Field[] | null;
  traits: Traits | null;
}

export interface Signal {
  name: string;
  fields: Field[] | null;
  /** If a command has one, it describes any number of arguments that follow those of `fields`. */
  list?: Field;
}

export interface Field {
  name: string;
  unit?: string;
  per?: number;
  order?: number;
  near?: number;
  wrap?: number;
  smooth?: boolean;
  recent?: boolean;
  min?: number;
  max?: number;
}
