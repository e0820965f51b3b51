// Formats numbers, times and names for display.

/** Capitalises a message from the server, and ends it with a full stop. */
export const toSentence = (text: string) =>
  text.replace(/^./u, (letter) => letter.toUpperCase()).replace(/[^.!?…]$/u, "$&.");

export const pluralize = (n: number, noun: string) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const formatSigned = (n: number) => `${n < 0 ? "−" : "+"}${Math.abs(n).toLocaleString("en")}`;

const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });

const ordinalSuffixes: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const formatOrdinal = (n: number) => `${n}${ordinalSuffixes[ordinalRules.select(n)] ?? "th"}`;

/** Formats a duration, rounded to the largest unit that fits. */
export function formatDuration(seconds: number): string {
  if (seconds < 100) {
    return pluralize(Math.max(1, Math.round(seconds)), "second");
  }
  if (seconds < 100 * 60) {
    return pluralize(Math.round(seconds / 60), "minute");
  }
  if (seconds < 48 * 3600) {
    return pluralize(Math.round(seconds / 3600), "hour");
  }
  return pluralize(Math.round(seconds / 86_400), "day");
}

/** Formats a duration without rounding, for a time that a rule depends on. */
export const formatExactDuration = (seconds: number) =>
  seconds >= 60 && seconds % 60 === 0 ? pluralize(seconds / 60, "minute") : pluralize(seconds, "second");

export const formatDateTime = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

/** Turns an identifier from the rules, such as `light_tank`, into display text. */
export const humanize = (name: string) =>
  name.replaceAll(/[_-]/g, " ").replace(/^./u, (letter) => letter.toUpperCase());

/** Formats seconds, rounded up, as in 4:05. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * Returns a player's name after their clan's tag, for where only plain text can be shown. Square brackets in the
 * name become round ones, so that no name can pass for a tag.
 */
export function taggedName({ name, clan_tag }: { name: string; clan_tag?: string }): string {
  const shown = name.replaceAll("[", "(").replaceAll("]", ")");
  return clan_tag ? `[${clan_tag}] ${shown}` : shown;
}
