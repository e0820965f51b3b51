// Signs in through an external provider, such as OpenID Connect, by a redirect or a pop-up.

import { beginSignIn, type Login, type Method } from "../../sdk/index.ts";
import { isFramed } from "../iframe.ts";
import { StoredValue, sessionStore } from "../storage.ts";
import { UserFacingError } from "../ui/error-messages.ts";

/** A request that needs a fresh login as proof. */
export type Removal = { op: "unlink"; method: string } | { op: "delete_account"; name: string };

/** A login signs in, is linked to the account that is signed in, or confirms a removal. */
type Purpose = "sign_in" | "link" | Removal;

interface PendingSignIn {
  method: string;
  verifier: string;
}

const pendingSignIn = new StoredValue<PendingSignIn & { purpose: Purpose }>("visit");
const popupCheckMs = 500;

async function begin({ name, start = "" }: Method): Promise<PendingSignIn & { url: string }> {
  return { method: name, ...(await beginSignIn(location.href, start, location.origin + location.pathname)) };
}

/**
 * Redirects the window to the provider; when the page loads again, `takeRedirectResult` returns the login.
 * Providers refuse to load in a frame, and a window without storage would lose its verifier. Those two cases
 * use a pop-up instead, and this call returns the login.
 */
export async function authorizeWithProvider(method: Method, purpose: Purpose): Promise<Login | undefined> {
  if (isFramed || !sessionStore.isDurable) {
    return authorizeInPopup(method);
  }
  const { url, ...pending } = await begin(method);
  pendingSignIn.value = { ...pending, purpose };
  location.assign(url);
  return undefined;
}

async function authorizeInPopup(method: Method): Promise<Login> {
  // A message cannot be addressed to a frame with no origin, and the code must not be broadcast.
  if (window.origin === "null") {
    throw new UserFacingError(`${method.title} cannot be used on this site`);
  }
  // Browsers allow a pop-up only straight after a click.
  const popup = open("", "_blank", "popup,width=520,height=680");
  if (!popup) {
    throw new UserFacingError("allow pop-up windows for this site, and try again");
  }
  try {
    const pending = await begin(method);
    popup.location.replace(pending.url);
    return loginFrom(await fragmentFrom(popup), pending);
  } finally {
    popup.close();
  }
}

/** Waits for the URL fragment that the pop-up returns with. It is empty if the user closes the pop-up first. */
function fragmentFrom(popup: Window): Promise<string> {
  return new Promise((resolve) => {
    const finish = (fragment: string) => {
      clearInterval(closeTimer);
      removeEventListener("message", onMessage);
      resolve(fragment);
    };
    const onMessage = ({ source, origin, data }: MessageEvent) => {
      if (source === popup && origin === location.origin) {
        finish(String(data));
      }
    };
    const closeTimer = setInterval(() => popup.closed && finish(""), popupCheckMs);
    addEventListener("message", onMessage);
  });
}

const parseFragment = (fragment: string) => Object.fromEntries(new URLSearchParams(fragment.slice(1)));

function loginFrom(fragment: string, { method, verifier }: PendingSignIn): Login {
  const { code, state, error } = parseFragment(fragment);
  if (code) {
    return { method, code, state, verifier };
  }
  if (error) {
    console.warn("the provider answered", error);
  }
  throw new UserFacingError("the sign-in was cancelled or refused");
}

const isProviderResponse = () => "code" in parseFragment(location.hash) || "error" in parseFragment(location.hash);

/** If this page is a pop-up returning from the provider, passes the result to its opener and returns true. */
export function reportToOpener(): boolean {
  if (!isProviderResponse() || !window.opener || pendingSignIn.value) {
    return false;
  }
  window.opener.postMessage(location.hash, location.origin);
  return true;
}

/** Consumes the provider's response in the URL, if there is one. `login` rejects if the provider gave no code. */
export function takeRedirectResult(): { purpose: Purpose; login: Promise<Login> } | undefined {
  if (!isProviderResponse()) {
    return undefined;
  }
  const fragment = location.hash;
  history.replaceState(null, "", location.pathname);
  const pending = pendingSignIn.value;
  pendingSignIn.value = undefined;
  return pending && { purpose: pending.purpose, login: Promise.resolve().then(() => loginFrom(fragment, pending)) };
}
