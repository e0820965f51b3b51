import type { Choices, Client } from "../sdk/index.ts";
import { Saved } from "./saved.ts";
import { showScreen } from "./ui/dom.ts";

/** A way into a battle that can be taken again. */
export type Wish =
  | ({ way: "play"; game: string; mode: string } & Choices)
  | { way: "queue"; game: string; mode: string }
  | { way: "attempt"; game: string; quest: string };

export const lastWish = new Saved<Wish>("wish");
/** Set while a seat is asked for, so that a reload asks again. */
export const awaitsSeat = new Saved<true>("awaits-seat");

export async function launch(client: Client, wish: Wish): Promise<void> {
  lastWish.value = wish;
  if (wish.way === "queue") {
    await client.request("queue", { game: wish.game, mode: wish.mode });
  } else if (wish.way === "attempt") {
    await client.request("attempt", { game: wish.game, quest: wish.quest });
  } else {
    awaitsSeat.value = true;
    showScreen("joining");
    client.play(wish.game, wish.mode, wish);
  }
}
