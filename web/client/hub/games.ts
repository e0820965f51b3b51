// Which of the server's games the hub is about. The address says, and otherwise the device remembers.

import type { Game } from "../../sdk/index.ts";
import { deviceStore, Saved } from "../saved.ts";

const remembered = new Saved<string>("game", deviceStore);

/** Fixed when the page loads, so that a choice in another window does not change this one. */
let chosen = new URLSearchParams(location.search).get("game") ?? remembered.value;

/** The name last chosen, which the server may not know. */
export const chosenName = () => chosen;

export const chosenGame = (games: readonly Game[]) => games.find(({ name }) => name === chosen) ?? games[0];

/** A server with one game keeps a plain address. */
export function chooseGame(name: string, games: readonly Game[]): void {
  chosen = remembered.value = name;
  const url = new URL(location.href);
  if (games.length > 1) url.searchParams.set("game", name);
  else url.searchParams.delete("game");
  history.replaceState(null, "", url);
}

// A sign-in by another site comes back to the plain address.
remembered.value = chosen;
