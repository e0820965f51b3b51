// The steps of signing in that come before the websocket. `gateway` is an http or https URL.

import type { Method, Redirect } from "./account.ts";
import { RequestError } from "./requests.ts";

export async function signInMethods(gateway: string): Promise<Method[]> {
  return (await get<{ methods: Method[] | null }>(new URL("signin", gateway))).methods ?? [];
}

/** Asks where to send the browser for a method that has a `start`. It will come back to `page`. */
export function beginSignIn(gateway: string, start: string, page: string): Promise<Redirect> {
  const url = new URL(start, gateway);
  url.searchParams.set("return", page);
  return get(url);
}

async function get<T>(url: URL): Promise<T> {
  const response = await fetch(url);
  if (response.ok) return response.json();
  // A proxy's answer is no JSON.
  const otherwise = { code: "unavailable", message: `the server answered with status ${response.status}` };
  throw new RequestError(await response.json().catch(() => otherwise));
}
