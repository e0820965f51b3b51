// Turns what the server says into what a player reads.

import { RequestError } from "../../sdk/index.ts";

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

export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (!(error instanceof RequestError)) return sentence(message);
  if (error.code === "banned") return `This account is banned. ${explainBan(message, error.retryAfter)}`;
  return sentence(message) + (error.retryAfter ? ` Wait ${duration(error.retryAfter)}.` : "");
}
