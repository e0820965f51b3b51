// Turns what the server says into what a player reads.

import { type Closed, closeCodes, type Refusal, RequestError } from "../../sdk/index.ts";

/** The server's messages start small and have no full stop. */
export const sentence = (text: string) => text.replace(/^./u, (c) => c.toUpperCase()).replace(/[^.!?…]$/u, "$&.");

export const count = (n: number, noun: string) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const signed = (n: number) => `${n < 0 ? "−" : "+"}${Math.abs(n).toLocaleString("en")}`;

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
export const ordinal = (n: number) => `${n}${endings[ordinals.select(n)] ?? "th"}`;

/** In its largest fitting unit. */
export function duration(seconds: number): string {
  if (seconds < 100) return count(Math.max(1, Math.round(seconds)), "second");
  if (seconds < 100 * 60) return count(Math.round(seconds / 60), "minute");
  if (seconds < 48 * 3600) return count(Math.round(seconds / 3600), "hour");
  return count(Math.round(seconds / 86_400), "day");
}

/** Unlike `duration` it never rounds, so it suits a time that a rule depends on. */
export const exactDuration = (seconds: number) =>
  seconds >= 60 && seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");

export const moment = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

export function explainBan(reason: string, secondsLeft: number | undefined): string {
  const term = secondsLeft ? `The ban ends in ${duration(secondsLeft)}.` : "The ban has no end.";
  return reason ? `Reason: ${sentence(reason)} ${term}` : term;
}

const unreachable = "The server cannot be reached.";
const outOfDate = "This page is out of date. Please reload it.";

/** The server's messages for these codes tell a programmer what to send instead, in the rule files' names. */
const ownWords: Record<string, string> = {
  unknown_game: "That game is no longer on offer.",
  unknown_mode: "That mode is no longer on offer.",
  unknown_vehicle: "That vehicle is no longer on offer.",
  unknown_item: "That item is no longer on offer.",
  unknown_quest: "That quest is no longer on offer.",
  unknown_method: "That way to sign in is no longer on offer.",
  bad_parameter: "Those settings are no longer on offer.",
  unknown_message: outOfDate,
  key_reused: outOfDate,
  closed: unreachable,
};

/** An error of the page's own whose message is written for the player. */
export class PlainError extends Error {}

export function explainRefusal({ code, message, retry_after }: Refusal): string {
  if (code === "banned") return `This account is banned. ${explainBan(message, retry_after)}`;
  if (!ownWords[code]) return sentence(message);
  console.warn(code, message);
  return ownWords[code];
}

/** A socket's close reason is for programmers, so only the console gets it. */
export function explainClose({ code, reason, refusal }: Closed): string {
  if (refusal) return explainRefusal(refusal);
  if (reason) console.warn(code, reason);
  if (code === closeCodes.wrongProtocol) return outOfDate;
  if (code === 1009) return "What you entered is too long.";
  if (code === 1013) return "The server is busy. Try again in a moment.";
  return code === 1001 || code === 1006 ? unreachable : "The server closed the connection.";
}

export function explain(error: unknown): string {
  if (error instanceof PlainError) return sentence(error.message);
  if (error instanceof RequestError)
    return explainRefusal({ code: error.code, message: error.message, retry_after: error.retryAfter });
  // What the browser says, such as "Failed to fetch", differs from one to the next and helps no player.
  console.warn(error);
  return "That did not work. Check your connection, and try again.";
}
