// Signing in by a visit to another site, as with OpenID Connect.

import { beginSignIn, type Login, type Method } from "../../sdk/index.ts";
import { Saved } from "../saved.ts";

/** A login either signs in, or is linked to the account that is signed in. */
type Purpose = "sign_in" | "link";

const visit = new Saved<{ method: string; verifier: string; purpose: Purpose }>("visit");

export async function visitProvider({ name, start = "" }: Method, purpose: Purpose): Promise<void> {
  const { url, verifier } = await beginSignIn(location.href, start, location.origin + location.pathname);
  visit.value = { method: name, verifier, purpose };
  location.assign(url);
}

/** What the page has come back with, if it has. The login is rejected if the provider gave none. */
export function takeReturn(): { purpose: Purpose; login: Promise<Login> } | undefined {
  const { code, state, error } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (code === undefined && error === undefined) return undefined;
  history.replaceState(null, "", location.pathname);
  const begun = visit.value;
  visit.value = undefined;
  if (!begun) return undefined;
  const { method, verifier, purpose } = begun;
  const refusal = new Error(`the provider did not sign you in (${error || "no reason given"})`);
  return { purpose, login: code ? Promise.resolve({ method, code, state, verifier }) : Promise.reject(refusal) };
}
