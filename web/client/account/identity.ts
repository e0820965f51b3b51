// Who this window is. The device keeps every guest and one registered player. Any other lasts as long as the window.

import { type Client, newKey, type Player } from "../../sdk/index.ts";
import { clearPersonalValues, deviceStore, Saved } from "../saved.ts";
import { forgetGuest, type Identity, keepGuest, keptGuest, keptGuests } from "./guests.ts";

const onDevice = new Saved<Identity>("player", deviceStore);
/** Tokens have only one place, so that signing out in one window leaves none behind in another. */
const inWindow = new Saved<Identity>("player");
const lastPlayerId = new Saved<string>("player-id");
/** Names the page that is connected as a player. One that crashed leaves it behind, which costs the next a click. */
const claimOn = (id: string) => new Saved<string>(`open:${id}`, deviceStore);
const page = newKey();
/** Whom this page has claimed. */
let own: string | undefined;

/** All who can come back with one click. */
export function keptIdentities(): Identity[] {
  const registered = [onDevice.value, inWindow.value].flatMap((player) => (player?.guest === false ? player : []));
  const all = [...registered, ...keptGuests()];
  return all.filter((player, index) => all.findIndex(({ id }) => id === player.id) === index);
}

/** It has the device's newest tokens, which another window may have renewed. */
export const keptIdentity = (id: string | undefined) => keptIdentities().find((player) => player.id === id);

/** The player that this window last was. Version 1.0 stored only their tokens. */
const windowPlayerId = () => lastPlayerId.value ?? inWindow.value?.id;

export const windowIdentity = () => keptIdentity(windowPlayerId());

export const isOpenElsewhere = ({ id }: Player) => (claimOn(id).value ?? page) !== page;

export function keepIdentity({ welcome, profile, tokens }: Client): void {
  if (!welcome || !tokens) return;
  const { id, name } = profile ?? welcome.player;
  const identity = { id, name, ...tokens, guest: profile?.guest ?? neverExpires(tokens.refresh_token) };
  own = id;
  claimOn(id).value = page;
  lastPlayerId.value = id;
  inWindow.value = undefined;
  if (identity.guest) {
    keepGuest(identity);
    if (onDevice.value?.id === id) onDevice.value = undefined;
  } else {
    const fitsOnDevice = deviceStore.isDurable && (onDevice.value?.id ?? id) === id;
    const place = fitsOnDevice ? onDevice : inWindow;
    place.value = identity;
    forgetGuest(id);
  }
}

export function releaseIdentity(): void {
  if (own && claimOn(own).value === page) claimOn(own).value = undefined;
  own = undefined;
}

/** Makes the window ready for a player, who is new if there is no id. Nothing of another passes to them. */
export function handWindowTo(id: string | undefined): void {
  if (id === undefined || (windowPlayerId() ?? id) !== id) clearPersonalValues();
}

export function forgetIdentity(id: string): void {
  forgetGuest(id);
  if (onDevice.value?.id === id) onDevice.value = undefined;
  if (windowPlayerId() === id) clearPersonalValues();
}

/** Only a guest's refresh token has no end. One that cannot be read counts as such, which loses nothing. */
function neverExpires(token: string): boolean {
  try {
    const claims = token.split(".")[1] ?? "";
    return JSON.parse(atob(claims.replaceAll("-", "+").replaceAll("_", "/"))).exp === undefined;
  } catch {
    return true;
  }
}

/** Version 1.0 stored a guest where it stored any other player, and did not say which they were. */
function migrate(place: Saved<Identity>): void {
  const stored = place.value;
  if (!stored?.id || stored.guest !== undefined) return;
  const identity = { ...stored, guest: neverExpires(stored.refresh_token) };
  if (identity.guest && !keptGuest(identity.id)) keepGuest(identity);
  // A guest that the device would not take must stay where it is.
  if (deviceStore.isDurable) place.value = identity.guest && place === onDevice ? undefined : identity;
}

migrate(onDevice);
migrate(inWindow);
addEventListener("pagehide", releaseIdentity);
