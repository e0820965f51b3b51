// The way from screen to screen: sign-in, hub, battle, result, or a problem.

import { Client, type ClientOptions, closeCodes } from "../sdk/index.ts";
import { showDoor } from "./account/door.ts";
import { type Identity, outlivesPage, syncGuests } from "./account/guests.ts";
import {
  forgetIdentity,
  handWindowTo,
  isOpenElsewhere,
  keepIdentity,
  keptIdentities,
  keptIdentity,
  releaseIdentity,
  windowIdentity,
} from "./account/identity.ts";
import { reportToOpener, takeReturn } from "./account/redirect.ts";
import { drawBackdrop } from "./backdrop.ts";
import { adaptToFrame } from "./frame.ts";
import { Hub } from "./hub/hub.ts";
import { followLinks } from "./hub/links.ts";
import { watchStanding } from "./hub/standing.ts";
import { interruptedBattle, Seating } from "./seating.ts";
import { byId, clearPersonalElements, showScreen } from "./ui/dom.ts";
import { ignoreDoubleClicks } from "./ui/double-click.ts";
import { showClosed } from "./ui/endings.ts";
import { announce, complain, inform, updateBanner } from "./ui/notices.ts";
import { closeDialog } from "./ui/question.ts";
import { explainClose, PlainError } from "./ui/words.ts";
import { followBuild } from "./upgrade.ts";
import { followTicket, followWatchLinks } from "./watch/links.ts";

/** The window has one player at a time. Whatever is theirs ends when this aborts. */
let currentSession = new AbortController();

/** Resolves once the player is in. It rejects if a new login is refused, which the form that sent it then shows. */
function connect(credentials: Omit<ClientOptions, "url">, kept?: Identity): Promise<Client> {
  currentSession.abort();
  const url = new URL("ws", location.href).href.replace(/^http/, "ws");
  const client = new Client({ url, ...credentials });
  // For the developer's console and for browser tests. It holds only what the team may know.
  Object.assign(window, { fogline: client });

  const session = new AbortController();
  currentSession = session;
  session.signal.onabort = () => {
    client.close();
    releaseIdentity();
    updateBanner(undefined);
    followBuild(undefined);
    closeDialog();
    clearPersonalElements();
    Object.assign(window, { fogline: undefined, foglinePicture: undefined, viewer: undefined });
  };
  const switchPlayer = (notice?: string) => {
    session.abort();
    handWindowTo(undefined);
    openDoor(notice);
  };
  const signOut = (notice?: string) => {
    const player = client.welcome?.player ?? kept;
    if (player) forgetIdentity(player.id);
    switchPlayer(notice);
  };
  const hub = new Hub(client, { signOut, switchPlayer }, session.signal);
  const seating = new Seating(client, () => hub.show(), session.signal);
  watchStanding(client, session.signal);
  followLinks(client, session.signal);
  followWatchLinks(client, () => hub.show(), session.signal);

  const keep = () => keepIdentity(client);
  client.on("tokens", keep);
  client.on("profile", keep);
  client.next("profile").then(async ({ id, guest }) => {
    if (guest && !(await outlivesPage(id)) && !session.signal.aborted)
      inform("This browser saves nothing here. Register under Account to keep what you earn.");
  });
  client.on("announcement", announce);
  for (const arrival of ["welcome", "reconnected"] as const) client.on(arrival, ({ page }) => followBuild(page));
  for (const change of ["reconnecting", "reconnected", "paused", "ended"] as const)
    client.on(change, () => updateBanner(client));

  return new Promise((resolve, reject) => {
    client.on("welcome", () => {
      // The forms may hold a password that was typed and never sent.
      byId("ways-in").replaceChildren();
      if (!credentials.battle) seating.begin();
      resolve(client);
    });
    client.on("closed", (closed) => {
      session.abort();
      const player = keptIdentity((client.welcome?.player ?? kept)?.id);
      const isNew = !client.welcome && !kept;
      if (isNew && closed.code !== closeCodes.wrongProtocol) reject(new PlainError(explainClose(closed)));
      else if (closed.refusal?.code !== "bad_token") showClosed(closed, () => resume(player?.id), switchPlayer);
      // This may be the wrong cluster, or one that awaits its data, so a guest stays on the list.
      else if (player?.guest) openDoor(`${explainClose(closed)} ${player.name} is still kept in this browser.`);
      else signOut("You have been signed out. Please sign in again.");
    });
  });
}

/** Comes back as a player that this window or this device has kept. */
async function resume(id: string | undefined): Promise<Client | undefined> {
  const identity = keptIdentity(id);
  if (!identity) return void openDoor();
  handWindowTo(identity.id);
  const battle = interruptedBattle();
  showScreen(battle ? "returning" : "connecting");
  return connect({ token: identity.token, refreshToken: identity.refresh_token, battle }, identity);
}

function signIn(credentials: Pick<ClientOptions, "name" | "login">): Promise<Client> {
  handWindowTo(undefined);
  return connect(credentials);
}

function openDoor(notice?: string): void {
  showDoor({ notice, signIn, resume });
  drawBackdrop();
}

/** The window's own player, or else the device's only one. Among several, the user chooses. */
async function obviousPlayer(): Promise<string | undefined> {
  if (keptIdentities().length === 0) await syncGuests();
  const kept = keptIdentities();
  const identity = windowIdentity() ?? (kept.length === 1 ? kept[0] : undefined);
  return identity && !isOpenElsewhere(identity) ? identity.id : undefined;
}

async function start(): Promise<void> {
  const back = takeReturn();
  if (back?.purpose === "sign_in") {
    showScreen("connecting");
    await back.login
      .then((login) => signIn({ login }))
      .catch((error) => {
        openDoor();
        complain(error);
      });
  } else {
    const [client, login] = await Promise.all([obviousPlayer().then(resume), back?.login]);
    if (!client || !login) return;
    await client.request("link", login);
    inform("You can now sign in to this account from anywhere.");
  }
}

ignoreDoubleClicks();
adaptToFrame();
if (!reportToOpener() && !followTicket()) start().catch(complain);
