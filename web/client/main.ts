// The way from screen to screen: sign-in, hub, battle, result, or a problem.

import { Client, type ClientOptions, type Closed, closeCodes, RequestError } from "../sdk/index.ts";
import { showDoor } from "./account/door.ts";
import { forgetIdentity, isOpenElsewhere, keepIdentity, keptIdentity, releaseIdentity } from "./account/identity.ts";
import { takeReturn } from "./account/redirect.ts";
import { drawBackdrop } from "./backdrop.ts";
import { Hub } from "./hub/hub.ts";
import { followLinks } from "./hub/links.ts";
import { watchStanding } from "./hub/standing.ts";
import { interruptedBattle, Seating } from "./seating.ts";
import { showScreen } from "./ui/dom.ts";
import { showClosed } from "./ui/endings.ts";
import { announce, complain, inform, updateBanner } from "./ui/notices.ts";
import { followBuild } from "./upgrade.ts";
import { followTicket, followWatchLinks } from "./watch/links.ts";

/** Resolves once the player is in. It rejects if a new login is refused, which the form that sent it then shows. */
function connect(credentials: Omit<ClientOptions, "url">): Promise<Client> {
  const url = new URL("ws", location.href).href.replace(/^http/, "ws");
  const client = new Client({ url, ...credentials });
  // For the developer's console and for browser tests. It holds only what the team may know.
  Object.assign(window, { fogline: client });

  const session = new AbortController();
  session.signal.onabort = () => {
    client.close();
    releaseIdentity();
    updateBanner(undefined);
    followBuild(undefined);
  };
  const signOut = (notice?: string) => {
    session.abort();
    forgetIdentity();
    openDoor(notice);
  };
  const hub = new Hub(client, signOut, session.signal);
  const seating = new Seating(client, () => hub.show(), session.signal);
  watchStanding(client, session.signal);
  followLinks(client, session.signal);
  followWatchLinks(client, () => hub.show(), session.signal);

  const keep = () => keepIdentity(client);
  client.on("tokens", keep);
  client.on("profile", keep);
  client.on("announcement", announce);
  for (const signIn of ["welcome", "reconnected"] as const) client.on(signIn, ({ page }) => followBuild(page));
  for (const change of ["reconnecting", "reconnected", "paused", "ended"] as const)
    client.on(change, () => updateBanner(client));

  return new Promise((resolve, reject) => {
    client.on("welcome", () => {
      if (!credentials.battle) seating.begin();
      resolve(client);
    });
    client.on("closed", (closed) => {
      session.abort();
      const isNew = !client.welcome && !credentials.token;
      if (isNew && closed.code !== closeCodes.wrongProtocol) reject(errorOf(closed));
      else if (closed.refusal?.code === "bad_token") signOut("You have been signed out. Please sign in again.");
      else showClosed(closed, resume, openDoor);
    });
  });
}

const errorOf = ({ refusal, reason }: Closed) =>
  new RequestError(refusal ?? { code: "unavailable", message: reason || "the server cannot be reached" });

/** Comes back as the player that this window or this device has kept. */
async function resume(): Promise<Client | undefined> {
  const identity = keptIdentity();
  if (!identity) return void openDoor();
  const battle = interruptedBattle();
  showScreen(battle ? "returning" : "connecting");
  return connect({ token: identity.token, refreshToken: identity.refresh_token, battle });
}

function openDoor(notice?: string): void {
  showDoor({ notice, signIn: connect, kept: keptIdentity(), resume });
  drawBackdrop();
}

async function start(): Promise<void> {
  const back = takeReturn();
  const identity = keptIdentity();
  if (back?.purpose === "sign_in") {
    showScreen("connecting");
    await back.login
      .then((login) => connect({ login }))
      .catch((error) => {
        openDoor();
        complain(error);
      });
  } else if (identity && isOpenElsewhere(identity)) {
    openDoor();
  } else {
    const [client, login] = await Promise.all([resume(), back?.login]);
    if (!client || !login) return;
    await client.request("link", login);
    inform("You can now sign in to this account from anywhere.");
  }
}

if (!followTicket()) start().catch(complain);
