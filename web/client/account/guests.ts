// Every guest who has played in this browser. Tokens are a guest's only way in, so only the user removes one.

import type { Player, Tokens } from "../../sdk/index.ts";
import { isFramed } from "../frame.ts";
import { deviceStore, Saved } from "../saved.ts";

export interface Identity extends Player, Tokens {
  guest: boolean;
}

/** Each guest has a key of their own, so that two windows never overwrite each other's. */
const prefix = "guest:";
const recordOf = (id: string) => new Saved<Identity>(prefix + id, deviceStore);

/** The server may be out of reach when a guest is given up, and their cookie must not bring them back later. */
const forgotten = new Saved<string[]>("forgotten-guests", deviceStore);
const maxForgotten = 100;
const syncTimeoutMs = 5000;

let lastSync = Promise.resolve();

export function keptGuests(): Identity[] {
  return deviceStore
    .keys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => recordOf(key.slice(prefix.length)).value ?? [])
    .filter(({ name, refresh_token }) => typeof name === "string" && typeof refresh_token === "string")
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}

export const keptGuest = (id: string) => recordOf(id).value;

export function keepGuest(guest: Identity): void {
  const hasNewToken = keptGuest(guest.id)?.refresh_token !== guest.refresh_token;
  recordOf(guest.id).value = guest;
  if (forgotten.value?.includes(guest.id)) forgotten.value = forgotten.value.filter((id) => id !== guest.id);
  if (hasNewToken) syncGuests();
}

export function forgetGuest(id: string): void {
  if (!keptGuest(id)) return;
  recordOf(id).value = undefined;
  forgotten.value = [...(forgotten.value ?? []), id].slice(-maxForgotten);
  syncGuests();
}

/** Whether the browser will still have a guest after the page has closed. */
export async function outlivesPage(id: string): Promise<boolean> {
  if (deviceStore.isDurable) return true;
  // Only a sync that sends no token shows what the cookies hold.
  await lastSync;
  return (await exchange([]).catch(() => [])).some((guest) => guest.id === id);
}

/** Copies the guests to cookies that the server sets, and takes back any whom only the cookies still have. */
export function syncGuests(): Promise<void> {
  // One at a time, so that an earlier answer cannot set a cookie that a later one has removed.
  lastSync = lastSync.then(async () => {
    const tokens = keptGuests().map((guest) => guest.refresh_token);
    // The guests in storage are unharmed by a failure, and the next sync makes up for it.
    for (const guest of await exchange(tokens).catch(() => [])) {
      if (keptGuest(guest.id) || forgotten.value?.includes(guest.id)) continue;
      recordOf(guest.id).value = { ...guest, token: "", guest: true };
    }
  });
  return lastSync;
}

async function exchange(tokens: string[]): Promise<Omit<Identity, "token" | "guest">[]> {
  // A sandboxed frame has no origin, and so no cookies.
  if (window.origin === "null") return [];
  const response = await fetch("signin/guests/sync", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({
      refresh_tokens: tokens,
      forgotten: forgotten.value,
      secure: location.protocol === "https:" || (isFramed && isSecureContext),
      framed: isFramed,
    }),
    // It is completed even if the window closes.
    keepalive: true,
    signal: AbortSignal.timeout(syncTimeoutMs),
  });
  return (await response.json()).guests ?? [];
}
