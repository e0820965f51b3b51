// The JSON of docs/build/economy.md. Times are in seconds since 1970.

import type { Player } from "./account.ts";
import type { Catalog } from "./traits.ts";

/** The outcomes of rated battles. */
export interface Tally {
  rating: number;
  wins: number;
  draws: number;
  losses: number;
}

/** What a player has in one game. */
export interface Career extends Tally {
  /** The level, from 1, of each item owned. */
  items: Record<string, number> | null;
  loadout: string[] | null;
  quests: Record<string, Progress> | null;
  next_grant: number;
}

export interface Progress {
  attempts: number;
  completed: number;
  /** The goals' statistics in the latest attempt. */
  last?: Record<string, number>;
}

/** The result of `catalog`: what a game sells and pays. */
export interface Economy {
  game: string;
  items: Item[] | null;
  loadout: { min: number; max: number; copies: number };
  rewards: Payment[] | null;
  quests: Quest[] | null;
  daily_grant: number;
  kinds: Catalog | null;
}

export interface Item {
  name: string;
  title: string;
  description: string;
  /** 0 if it is not for sale. */
  price: number;
  starter?: boolean;
  /** Each with the price of the upgrade to it. */
  levels: { kind: string; price: number }[];
}

/** What a mode pays. */
export interface Payment {
  mode: string;
  win: number;
  draw: number;
  loss: number;
  bonuses: { statistic: string; pays: number; every: number; cap: number }[] | null;
  least_seconds: number;
}

export interface Quest {
  name: string;
  title: string;
  story: string;
  mode: string;
  parameters?: Record<string, string>;
  win: boolean;
  goals: Goal[] | null;
  needs: string[] | null;
  /** `reward` and `item` are for the first completion, and `repeat` for each after it. */
  reward: number;
  item?: string;
  repeat: number;
}

export interface Goal {
  statistic: string;
  at_least?: number;
  at_most?: number;
}

/** A line of the ledger. */
export interface Transaction {
  cursor: string;
  time: number;
  kind: "buy" | "upgrade" | "bank" | "battle" | (string & {});
  detail?: string;
  /** These are set for a battle, and `quest` if it was an attempt at one. */
  game?: string;
  mode?: string;
  quest?: string;
  amount: number;
  balance: number;
}

export interface Receipt extends Transaction {
  level?: number;
  /** Set if the request had been carried out before. */
  repeat?: boolean;
}

/** What a battle came to for one player. */
export interface Reward {
  battle: string;
  game: string;
  mode: string;
  time: number;
  seconds: number;
  outcome: "win" | "draw" | "loss" | "forfeit" | "left" | "late" | (string & {});
  statistics?: Record<string, number>;
  opponents?: Player[];
  amount: number;
  earnings?: { for: string; amount: number }[];
  balance: number;
  /** Why the mode paid nothing, or less than was earned. `least_seconds` is then how long it asks to be played. */
  unpaid?:
    | "forfeit"
    | "left"
    | "no_opponent"
    | "short_battle"
    | "short_stay"
    | "idle"
    | "no_reward"
    | "wallet_full"
    | "private"
    | (string & {});
  least_seconds?: number;
  rating: number;
  rated?: boolean;
  rating_change?: number;
  /** The battle would have cost rating, had the server not kept one of the team out of it. */
  spared?: boolean;
  quest?: string;
  completed?: boolean;
  item?: string;
}

export interface Leader extends Player, Tally {
  place: number;
}

export interface Leaderboard {
  count: number;
  leaders: Leader[] | null;
  own?: Leader;
}
