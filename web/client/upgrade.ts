// Replaces a page that is older or newer than its gateway's.

import { savedForAnyone, windowStore } from "./saved.ts";

const recheckMs = 3000;
const patienceMs = 3000;
/** A proxy before two builds may serve one to the check and the other to the reload, which must not loop. */
const restMs = 60_000;

const buildOf = (page: Document) => page.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

const reloadedAt = savedForAnyone<number>("reloaded");

let wanted: string | undefined;
let recheck: ReturnType<typeof setTimeout> | undefined;

/**
 * Reloads once this page's own origin serves `build`. In a rolling upgrade that origin may be down or
 * not yet upgraded, and a reload would then lose the battle for nothing.
 */
export function followBuild(build: string | undefined): void {
  clearTimeout(recheck);
  wanted = build === buildOf(document) ? undefined : build;
  if (build === buildOf(document)) reloadedAt.value = undefined;
  if (wanted) check(wanted);
}

async function check(build: string): Promise<void> {
  const served = await servedBuild();
  if (build !== wanted) return;
  clearTimeout(recheck);
  if (served === build && Date.now() - lastReload() > restMs) {
    reloadedAt.value = Date.now();
    location.reload();
  } else {
    recheck = setTimeout(() => check(build), recheckMs);
  }
}

/** A page with no storage still knows whether it came from a reload. */
function lastReload(): number {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return reloadedAt.value ?? (!windowStore.isDurable && navigation?.type === "reload" ? performance.timeOrigin : 0);
}

async function servedBuild(): Promise<string | undefined> {
  try {
    const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(patienceMs) });
    return buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    return undefined;
  }
}
