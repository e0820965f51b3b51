// Replaces a page that is older or newer than its gateway's.

const recheckMs = 3000;
const patienceMs = 3000;
/** A proxy before two builds may serve one to the check and the other to the reload, which must not loop. */
const restMs = 60_000;

const buildOf = (page: Document) => page.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

let wanted: string | undefined;
let recheck: ReturnType<typeof setTimeout> | undefined;

/**
 * Reloads once this page's own origin serves `build`. In a rolling upgrade that origin may be down or
 * not yet upgraded, and a reload would then lose the battle for nothing.
 */
export function followBuild(build: string | undefined): void {
  clearTimeout(recheck);
  wanted = build === buildOf(document) ? undefined : build;
  if (build === buildOf(document)) sessionStorage.removeItem("reloaded");
  if (wanted) check(wanted);
}

async function check(build: string): Promise<void> {
  const served = await servedBuild();
  if (build !== wanted) return;
  clearTimeout(recheck);
  if (served === build && Date.now() - Number(sessionStorage.getItem("reloaded")) > restMs) {
    sessionStorage.setItem("reloaded", String(Date.now()));
    location.reload();
  } else {
    recheck = setTimeout(() => check(build), recheckMs);
  }
}

async function servedBuild(): Promise<string | undefined> {
  try {
    const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(patienceMs) });
    return buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    return undefined;
  }
}
