// The protocol's constants, grouped as the SDK exports them.

import {
  closeBanned,
  closeKicked,
  closeReplaced,
  closeUnauthorized,
  closeVersion,
  maxBlocked,
  maxChatLength,
  maxClanMembers,
  maxClanTagLength,
  maxNameLength,
  maxPasswordLength,
  minClanTagLength,
  minPasswordLength,
} from "./protocol-constants.ts";

/** Fogline's close codes after which a client must not simply reconnect. */
export const closeCodes = {
  replaced: closeReplaced,
  wrongProtocol: closeVersion,
  tokenRefused: closeUnauthorized,
  kicked: closeKicked,
  banned: closeBanned,
} as const;

/** The limits on text that players type, in characters, and on some lists. A name with `least` is a minimum. */
export const limits = {
  name: maxNameLength,
  chat: maxChatLength,
  leastPassword: minPasswordLength,
  password: maxPasswordLength,
  leastClanTag: minClanTagLength,
  clanTag: maxClanTagLength,
  clanMembers: maxClanMembers,
  blocked: maxBlocked,
} as const;
