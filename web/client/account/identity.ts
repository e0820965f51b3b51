// Tracks which player this window is signed in as. localStorage holds every guest and one registered player.
// Any other registered player is in sessionStorage, and lasts as long as the window.

import { type Client, newKey, type Player } from "../../sdk/index.ts";
import { clearPersonalValues, localStore, StoredValue } from "../storage.ts";
import { forgetGuest, type Identity, savedGuest, savedGuests, saveGuest } from "./guests.ts";

const devicePlayer = new StoredValue<Identity>("player", localStore);
/** Tokens are stored in one place only, so that signing out in one window leaves no copy in another. */
const windowPlayer = new StoredValue<Identity>("player");
const lastPlayerId = new StoredValue<string>("player-id");
/**
 * Holds the id of the page that is connected as a player. A crashed page leaves its claim behind, so the next
 * page asks before it signs in.
 */
const claimOn = (id: string) => new StoredValue<string>(`open:${id}`, localStore);
const pageId = newKey();
/** The id of the player that this page has claimed. */
let claimedId: string | undefined;

/** Returns every player who can sign in with one click. */
export function savedIdentities(): Identity[] {
  const registered = [devicePlayer.value, windowPlayer.value].flatMap((player) =>
    player?.guest === false ? player : [],
  );
  const all = [...registered, ...savedGuests()];
  return all.filter((player, index) => all.findIndex(({ id }) => id === player.id) === index);
}

/** Returns the player's newest saved tokens, which another window may have refreshed. */
export const savedIdentity = (id: string | undefined) => savedIdentities().find((player) => player.id === id);

/** Returns the id of this window's last player. Version 1.0 stored only their tokens, hence the fallback. */
const windowPlayerId = () => lastPlayerId.value ?? windowPlayer.value?.id;

export const windowIdentity = () => savedIdentity(windowPlayerId());

export const isOpenElsewhere = ({ id }: Player) => (claimOn(id).value ?? pageId) !== pageId;

export function saveIdentity({ welcome, profile, tokens }: Client): void {
  if (!welcome || !tokens) {
    return;
  }
  const { id, name } = profile ?? welcome.player;
  const identity = { id, name, ...tokens, guest: profile?.guest ?? neverExpires(tokens.refresh_token) };
  claimedId = id;
  claimOn(id).value = pageId;
  lastPlayerId.value = id;
  windowPlayer.value = undefined;
  if (identity.guest) {
    saveGuest(identity);
    if (devicePlayer.value?.id === id) {
      devicePlayer.value = undefined;
    }
  } else {
    const fitsOnDevice = localStore.isDurable && (devicePlayer.value?.id ?? id) === id;
    const record = fitsOnDevice ? devicePlayer : windowPlayer;
    record.value = identity;
    forgetGuest(id);
  }
}

export function releaseIdentity(): void {
  if (claimedId && claimOn(claimedId).value === pageId) {
    claimOn(claimedId).value = undefined;
  }
  claimedId = undefined;
}

/** Clears the window's personal data unless it belongs to the given player. No id means a new player. */
export function prepareWindowFor(id: string | undefined): void {
  if (id === undefined || (windowPlayerId() ?? id) !== id) {
    clearPersonalValues();
  }
}

export function forgetIdentity(id: string): void {
  forgetGuest(id);
  if (devicePlayer.value?.id === id) {
    devicePlayer.value = undefined;
  }
  if (windowPlayerId() === id) {
    clearPersonalValues();
  }
}

/**
 * Reports whether a refresh token has no expiry, which marks a guest's. An unreadable token counts as a
 * guest's, because a guest is never removed automatically.
 */
function neverExpires(token: string): boolean {
  try {
    const claims = token.split(".")[1] ?? "";
    return JSON.parse(atob(claims.replaceAll("-", "+").replaceAll("_", "/"))).exp === undefined;
  } catch {
    return true;
  }
}

/** Converts a record written by version 1.0, which stored guests like other players and had no `guest` flag. */
function migrate(record: StoredValue<Identity>): void {
  const stored = record.value;
  if (!stored?.id || stored.guest !== undefined) {
    return;
  }
  const identity = { ...stored, guest: neverExpires(stored.refresh_token) };
  if (identity.guest && !savedGuest(identity.id)) {
    saveGuest(identity);
  }
  // If localStorage is not working, the old record is the guest's only copy and must stay.
  if (localStore.isDurable) {
    record.value = identity.guest && record === devicePlayer ? undefined : identity;
  }
}

migrate(devicePlayer);
migrate(windowPlayer);
addEventListener("pagehide", releaseIdentity);
