// Signing in by a visit to another site, as with OpenID Connect.

import { beginSignIn, type Login, type Method } from "../../sdk/index.ts";
import { isFramed } from "../frame.ts";
import { Saved, windowStore } from "../saved.ts";
import { PlainError } from "../ui/words.ts";

/** A login either signs in, or is linked to the account that is signed in. */
type Purpose = "sign_in" | "link";

interface Visit {
  method: string;
  verifier: string;
}

const visit = new Saved<Visit & { purpose: Purpose }>("visit");
const popupCheckMs = 500;

async function begin({ name, start = "" }: Method): Promise<Visit & { url: string }> {
  return { method: name, ...(await beginSignIn(location.href, start, location.origin + location.pathname)) };
}

/**
 * Sends the window to the provider, after which `takeReturn` has the login. Providers refuse to be framed, and a
 * window with no storage would forget its verifier, so those use a pop-up and get the login from this call.
 */
export async function visitProvider(method: Method, purpose: Purpose): Promise<Login | undefined> {
  if (isFramed || !windowStore.isDurable) return visitInPopup(method);
  const { url, ...begun } = await begin(method);
  visit.value = { ...begun, purpose };
  location.assign(url);
  return undefined;
}

async function visitInPopup(method: Method): Promise<Login> {
  // Nothing can be addressed to a frame with no origin, and the code must not go to just anybody.
  if (window.origin === "null") throw new PlainError(`${method.title} cannot be used on this site`);
  // Browsers allow a pop-up only straight after a click.
  const popup = open("", "_blank", "popup,width=520,height=680");
  if (!popup) throw new PlainError("allow pop-up windows for this site, and try again");
  try {
    const begun = await begin(method);
    popup.location.replace(begun.url);
    return loginFrom(await fragmentFrom(popup), begun);
  } finally {
    popup.close();
  }
}

/** Waits for the fragment that a pop-up comes back with. It is empty if the user closes the pop-up first. */
function fragmentFrom(popup: Window): Promise<string> {
  return new Promise((resolve) => {
    const finish = (fragment: string) => {
      clearInterval(check);
      removeEventListener("message", onMessage);
      resolve(fragment);
    };
    const onMessage = ({ source, origin, data }: MessageEvent) => {
      if (source === popup && origin === location.origin) finish(String(data));
    };
    const check = setInterval(() => popup.closed && finish(""), popupCheckMs);
    addEventListener("message", onMessage);
  });
}

const parse = (fragment: string) => Object.fromEntries(new URLSearchParams(fragment.slice(1)));

function loginFrom(fragment: string, { method, verifier }: Visit): Login {
  const { code, state, error } = parse(fragment);
  if (code) return { method, code, state, verifier };
  if (error) console.warn("the provider answered", error);
  throw new PlainError("the sign-in was cancelled or refused");
}

const isReturn = () => "code" in parse(location.hash) || "error" in parse(location.hash);

/** In a pop-up that has come back from the provider, passes the outcome to the game's window, and returns true. */
export function reportToOpener(): boolean {
  if (!isReturn() || !window.opener || visit.value) return false;
  window.opener.postMessage(location.hash, location.origin);
  return true;
}

/** What the page has come back with, if it has. The login is rejected if the provider gave none. */
export function takeReturn(): { purpose: Purpose; login: Promise<Login> } | undefined {
  if (!isReturn()) return undefined;
  const fragment = location.hash;
  history.replaceState(null, "", location.pathname);
  const begun = visit.value;
  visit.value = undefined;
  return begun && { purpose: begun.purpose, login: Promise.resolve().then(() => loginFrom(fragment, begun)) };
}
