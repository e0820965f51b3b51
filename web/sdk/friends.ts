import type { Friends, Presence } from "./messages.ts";

/** The requests whose result is the whole list of friends. */
export const friendRequests: readonly string[] = ["friends", "befriend", "unfriend"];

/** Returns a list with one friend's presence replaced, or nothing if that player is not a friend in it. */
export function withPresence(list: Friends | undefined, presence: Presence): Friends | undefined {
  if (!list?.friends?.some(({ id }) => id === presence.id)) {
    return undefined;
  }
  return { ...list, friends: list.friends.map((friend) => (friend.id === presence.id ? presence : friend)) };
}
