// Saves every guest who has played in this browser, in localStorage and in cookies. A guest can sign in only
// with these tokens, so only the user ever removes them.

import type { Player, Tokens } from "../../sdk/index.ts";
import { isFramed } from "../iframe.ts";
import { localStore, StoredValue } from "../storage.ts";

export interface Identity extends Player, Tokens {
  guest: boolean;
}

/** Each guest has a separate storage key, so that two windows never overwrite each other's guests. */
const keyPrefix = "guest:";
const recordOf = (id: string) => new StoredValue<Identity>(keyPrefix + id, localStore);

/** The ids of removed guests. If the server was unreachable at the time, their cookies must not restore them later. */
const forgotten = new StoredValue<string[]>("forgotten-guests", localStore);
const maxForgotten = 100;
const syncTimeoutMs = 5000;

let lastSync = Promise.resolve();

export function savedGuests(): Identity[] {
  return localStore
    .keys()
    .filter((key) => key.startsWith(keyPrefix))
    .flatMap((key) => recordOf(key.slice(keyPrefix.length)).value ?? [])
    .filter(({ name, refresh_token }) => typeof name === "string" && typeof refresh_token === "string")
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}

export const savedGuest = (id: string) => recordOf(id).value;

export function saveGuest(guest: Identity): void {
  const hasNewToken = savedGuest(guest.id)?.refresh_token !== guest.refresh_token;
  recordOf(guest.id).value = guest;
  if (forgotten.value?.includes(guest.id)) {
    forgotten.value = forgotten.value.filter((id) => id !== guest.id);
  }
  if (hasNewToken) {
    syncGuests();
  }
}

export function forgetGuest(id: string): void {
  if (!savedGuest(id)) {
    return;
  }
  recordOf(id).value = undefined;
  forgotten.value = [...(forgotten.value ?? []), id].slice(-maxForgotten);
  syncGuests();
}

/** Reports whether the browser will still have this guest's tokens after the page closes. */
export async function isGuestPersisted(id: string): Promise<boolean> {
  if (localStore.isDurable) {
    return true;
  }
  // Sync with no tokens, so that the reply lists only what the cookies hold.
  await lastSync;
  return (await requestSync([]).catch(() => [])).some((guest) => guest.id === id);
}

/** Copies the guests to cookies that the server sets, and restores any guest who is only in the cookies. */
export function syncGuests(): Promise<void> {
  // Syncs run one at a time, so that an earlier reply cannot set a cookie that a later one removed.
  lastSync = lastSync.then(async () => {
    const tokens = savedGuests().map((guest) => guest.refresh_token);
    // A failed sync leaves storage unchanged, and the next sync catches up.
    for (const guest of await requestSync(tokens).catch(() => [])) {
      if (savedGuest(guest.id) || forgotten.value?.includes(guest.id)) {
        continue;
      }
      recordOf(guest.id).value = { ...guest, token: "", guest: true };
    }
  });
  return lastSync;
}

async function requestSync(tokens: string[]): Promise<Omit<Identity, "token" | "guest">[]> {
  // A sandboxed frame has no origin, and so no cookies.
  if (window.origin === "null") {
    return [];
  }
  const response = await fetch("signin/guests/sync", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({
      refresh_tokens: tokens,
      forgotten: forgotten.value,
      secure: location.protocol === "https:" || (isFramed && isSecureContext),
      framed: isFramed,
    }),
    // The request completes even if the window closes.
    keepalive: true,
    signal: AbortSignal.timeout(syncTimeoutMs),
  });
  return (await response.json()).guests ?? [];
}
