// The steps of signing in that come before the websocket. `gateway` is an http or https URL.

import type { Method, Methods, Redirect } from "./messages.ts";
import { signInPath } from "./protocol-constants.ts";
import { RequestError } from "./requests.ts";

/** Asks a gateway how players may sign in. */
export async function signInMethods(gateway: string): Promise<Method[]> {
  return (await get<Methods>(gatewayUrl(gateway, signInPath))).methods ?? [];
}

/** Asks where to send the browser for a method that has a `start`. It will come back to `page`. */
export function beginSignIn(gateway: string, start: string, page: string): Promise<Redirect> {
  const url = gatewayUrl(gateway, start);
  url.searchParams.set("return", page);
  return get(url);
}

/** Returns the URL of one of a gateway's paths. It keeps a proxy's prefix, whether or not that ends in a slash. */
function gatewayUrl(gateway: string, path: string): URL {
  const base = new URL(gateway);
  base.pathname = base.pathname.replace(/\/([^/]*\.html|ws)?$/, "").concat("/");
  return new URL(path.replace(/^\//, ""), base);
}

async function get<T>(url: URL): Promise<T> {
  const response = await fetch(url);
  if (response.ok) {
    return response.json();
  }
  // An error page from a proxy is not JSON.
  const fallback = { code: "unavailable", message: `the server cannot be reached (status ${response.status})` };
  throw new RequestError(await response.json().catch(() => fallback));
}
