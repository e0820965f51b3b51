// Reloads the page when the gateway serves a different build of the client.

import { sessionStore, sharedValue } from "./storage.ts";

const recheckMs = 3000;
const fetchTimeoutMs = 3000;
/**
 * The minimum time between reloads. A proxy in front of two builds may serve one to the check and the other
 * to the reload, which must not loop.
 */
const minReloadIntervalMs = 60_000;

const buildOf = (page: Document) => page.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

const reloadedAt = sharedValue<number>("reloaded");

let wantedBuild: string | undefined;
let recheckTimer: ReturnType<typeof setTimeout> | undefined;

/**
 * Reloads once the page's own origin serves `build`. During a rolling upgrade that origin may be down or not
 * yet upgraded, and reloading then would leave the battle for nothing.
 */
export function reloadForBuild(build: string | undefined): void {
  clearTimeout(recheckTimer);
  wantedBuild = build === buildOf(document) ? undefined : build;
  if (build === buildOf(document)) {
    reloadedAt.value = undefined;
  }
  if (wantedBuild) {
    check(wantedBuild);
  }
}

async function check(build: string): Promise<void> {
  const served = await servedBuild();
  if (build !== wantedBuild) {
    return;
  }
  clearTimeout(recheckTimer);
  if (served === build && Date.now() - lastReload() > minReloadIntervalMs) {
    reloadedAt.value = Date.now();
    location.reload();
  } else {
    recheckTimer = setTimeout(() => check(build), recheckMs);
  }
}

/** Returns the time of the last reload. A page without storage can still tell whether it was itself reloaded. */
function lastReload(): number {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return reloadedAt.value ?? (!sessionStore.isDurable && navigation?.type === "reload" ? performance.timeOrigin : 0);
}

async function servedBuild(): Promise<string | undefined> {
  try {
    const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(fetchTimeoutMs) });
    return buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    return undefined;
  }
}
