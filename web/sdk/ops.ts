import type { Login, Profile, Tokens } from "./account.ts";
import type { Economy, Leaderboard, Receipt, Reward, Transaction } from "./economy.ts";
import type { Channel, Friends, Online } from "./social.ts";

type None = Record<string, never>;
/** Without a game, the first listed is meant. */
type InGame = { game?: string };
type InMode = InGame & { mode?: string };
/** A repeat with the same `key` changes nothing, and gets the first receipt. */
type Purchase = InGame & { item: string; key: string };
/** `before` is the `next` of the page before. The last page has no `next`. */
type Paging = { before?: string; limit?: number };

/** Every request by its name, with its arguments and its result. */
export interface Ops {
  link: [Login, Profile];
  rename: [{ name: string }, Profile];
  change_password: [{ old: string; new: string }, Tokens];
  sign_out_everywhere: [None, Tokens];

  invite: [InMode & { player: string }, None];
  accept: [{ player: string }, None];
  cancel: [None, None];
  queue: [InMode, None];
  open: [InMode & { parameters?: Record<string, string> }, { code: string }];
  enter: [{ code: string; team?: number }, None];
  online: [None, Online];
  friends: [None, Friends];
  befriend: [{ player: string } | { name: string }, Friends];
  unfriend: [{ player: string }, Friends];
  say: [{ channel: Channel; text: string }, None];
  watch: [{ battle: string } | { player: string }, { ticket: string; battle: string }];

  catalog: [InGame, Economy];
  buy: [Purchase, Receipt];
  upgrade: [Purchase, Receipt];
  equip: [InGame & { loadout: string[] }, None];
  bank: [InGame, Receipt];
  attempt: [InGame & { quest: string }, None];
  ledger: [Paging, { lines: Transaction[] | null; next?: string }];
  history: [InGame & Paging, { battles: Reward[] | null; next?: string }];
  leaderboard: [InGame & { limit?: number }, Leaderboard];
}

export type Op = keyof Ops;
/** They may be left out if none is required. */
export type ArgsOf<Name extends Op> = None extends Ops[Name][0] ? [args?: Ops[Name][0]] : [args: Ops[Name][0]];
export type ResultOf<Name extends Op> = Ops[Name][1];
