// Asks the server for a battle, and remembers the request for "Play again".

import type { Choices, Client } from "../../sdk/index.ts";
import { StoredValue } from "../storage.ts";
import { showScreen } from "../ui/dom.ts";

/** A request to join a battle. It is saved in sessionStorage, so its property names must not change. */
type JoinRequest =
  | ({ way: "play"; game: string; mode: string } & Choices)
  | { way: "queue"; game: string; mode: string; tags?: Record<string, string> }
  | { way: "attempt"; game: string; quest: string };

export const lastJoinRequest = new StoredValue<JoinRequest>("wish");
/** Set while a quick play request is waiting for a seat, so that a reload sends it again. */
export const joinPending = new StoredValue<true>("awaits-seat");

export async function requestBattle(client: Client, request: JoinRequest): Promise<void> {
  lastJoinRequest.value = request;
  if (request.way === "queue") {
    await client.request("queue", { game: request.game, mode: request.mode, tags: request.tags });
  } else if (request.way === "attempt") {
    await client.request("attempt", { game: request.game, quest: request.quest });
  } else {
    joinPending.value = true;
    showScreen("joining");
    client.play(request.game, request.mode, request);
  }
}
