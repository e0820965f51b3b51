// The protocol's constants, grouped as the SDK exports them.

import {
  closeBanned,
  closeKicked,
  closeReplaced,
  closeUnauthorized,
  closeVersion,
  maxChatLength,
  maxNameLength,
  maxPasswordLength,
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

/** The limits on text that players type, in characters. All are maximums except `leastPassword`. */
export const limits = {
  name: maxNameLength,
  chat: maxChatLength,
  leastPassword: minPasswordLength,
  password: maxPasswordLength,
} as const;
