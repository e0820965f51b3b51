// The JSON of docs/build/lobby.md.

import type { Player } from "./account.ts";

/** A player's whole social state. */
export interface Standing {
  state: "free" | "inviting" | "invited" | "queued" | "in_battle" | (string & {});
  other?: Player;
  game?: string;
  mode?: string;
  /** Lets others into the private battle that the player is in. */
  code?: string;
  /** Why the player is free again, unless that was their own doing. */
  cause?: "declined" | "cancelled" | "timeout" | "offline" | "no_battle" | (string & {});
}

export interface Presence extends Player {
  state: Standing["state"] | "offline";
}

export interface Online {
  count: number;
  players: Presence[] | null;
}

export interface Friends {
  friends: Presence[] | null;
  /** Those who have not answered the player's request, and those who wait for the player's answer. */
  asked: Player[] | null;
  asking: Player[] | null;
}

export type Channel = "lobby" | "battle" | "team";

export interface Chat {
  channel: Channel;
  from: Player;
  text: string;
}

/** How a mode's queue is served. */
export interface Ranked {
  wait_ms: number;
  pass_ms: number;
  bots_after_ms: number;
  range: number;
  widen: number;
}
