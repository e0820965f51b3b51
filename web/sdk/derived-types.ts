// Types that the SDK derives from the generated ones in messages.ts.

import type { Career, Ops, Play } from "./messages.ts";

type None = Record<string, never>;

/** The name of a request. */
export type Op = keyof Ops;

/** The arguments of a request, which may be left out if none of them is required. */
export type ArgsOf<Name extends Op> = None extends Ops[Name][0] ? [args?: Ops[Name][0]] : [args: Ops[Name][0]];

/** The result of a request. */
export type ResultOf<Name extends Op> = Ops[Name][1];

/** What a player may choose within a mode. A parameter's value is always a string, such as "6" or "5m". */
export type Choices = Pick<Play, "parameters" | "vehicle">;

/** A player's rating, and the outcomes of their rated battles. */
export type Tally = Pick<Career, "rating" | "wins" | "draws" | "losses">;
