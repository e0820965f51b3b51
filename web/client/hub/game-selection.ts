// Tracks which of the server's games the hub shows. The URL's `game` parameter wins over the saved choice.

import type { Game } from "../../sdk/index.ts";
import { localStore, StoredValue } from "../storage.ts";

const savedGame = new StoredValue<string>("game", localStore);

/** Read once when the page loads, so that a choice in another window does not affect this one. */
let chosen = new URLSearchParams(location.search).get("game") ?? savedGame.value;

/** Returns the name of the game chosen last. The server may not have that game. */
export const chosenGameName = () => chosen;

export const chosenGame = (games: readonly Game[]) => games.find(({ name }) => name === chosen) ?? games[0];

/** Saves the choice, and puts it in the URL unless the server has only one game. */
export function chooseGame(name: string, games: readonly Game[]): void {
  chosen = name;
  savedGame.value = name;
  const url = new URL(location.href);
  if (games.length > 1) {
    url.searchParams.set("game", name);
  } else {
    url.searchParams.delete("game");
  }
  history.replaceState(null, "", url);
}

// Save the URL's choice now, because an external sign-in redirects back without the query string.
savedGame.value = chosen;
