// Turns errors, rejections and close codes into messages for the player.

import { type Closed, closeCodes, type Refusal, RequestError } from "../../sdk/index.ts";
import { formatDateTime, formatDuration, toSentence } from "./format.ts";

export function explainBan(reason: string, secondsLeft: number | undefined): string {
  const term = secondsLeft ? `The ban ends in ${formatDuration(secondsLeft)}.` : "The ban has no end.";
  return reason ? `Reason: ${toSentence(reason)} ${term}` : term;
}

const unreachable = "The server cannot be reached.";
const outOfDate = "This page is out of date. Please reload it.";

/** The server's messages for these codes are meant for programmers, so the player sees these instead. */
const playerMessages: Record<string, string> = {
  unknown_game: "That game is no longer on offer.",
  unknown_mode: "That mode is no longer on offer.",
  unknown_vehicle: "That vehicle is no longer on offer.",
  unknown_item: "That item is no longer on offer.",
  too_little_money: "You cannot afford that.",
  too_few_items: "You do not have enough of that item.",
  inventory_full: "You have no room for that. Use or sell some items first.",
  unknown_quest: "That quest is no longer on offer.",
  unknown_method: "That way to sign in is no longer on offer.",
  bad_parameter: "Those settings are no longer on offer.",
  unknown_message: outOfDate,
  key_reused: outOfDate,
  closed: unreachable,
};

/** An error raised by the page itself, whose message is written for the player. */
export class UserFacingError extends Error {}

export function explainRejection({ code, message, retry_after }: Refusal): string {
  if (code === "banned") {
    return `This account is banned. ${explainBan(message, retry_after)}`;
  }
  if (code === "muted" && retry_after) {
    return `You are muted until ${formatDateTime(Date.now() / 1000 + retry_after)}.`;
  }
  if (!playerMessages[code]) {
    return toSentence(message);
  }
  console.warn(code, message);
  return playerMessages[code];
}

/** A socket's close reason is meant for programmers, so it goes only to the console. */
export function explainClose({ code, reason, refusal }: Closed): string {
  if (refusal) {
    return explainRejection(refusal);
  }
  if (reason) {
    console.warn(code, reason);
  }
  if (code === closeCodes.wrongProtocol) {
    return outOfDate;
  }
  if (code === 1009) {
    return "What you entered is too long.";
  }
  if (code === 1013) {
    return "The server is busy. Try again in a moment.";
  }
  return code === 1001 || code === 1006 ? unreachable : "The server closed the connection.";
}

export function explainError(error: unknown): string {
  if (error instanceof UserFacingError) {
    return toSentence(error.message);
  }
  if (error instanceof RequestError) {
    return explainRejection({ code: error.code, message: error.message, retry_after: error.retryAfter });
  }
  // The browser's own message, such as "Failed to fetch", varies by browser and does not help a player.
  console.warn(error);
  return "That did not work. Check your connection, and try again.";
}
