// The entry point. It signs the player in, connects, and wires up the screens: sign-in, hub, battle, result and error.

import { Client, type ClientOptions, closeCodes } from "../sdk/index.ts";
import { type Identity, isGuestPersisted, syncGuests } from "./account/guests.ts";
import {
  forgetIdentity,
  isOpenElsewhere,
  prepareWindowFor,
  releaseIdentity,
  savedIdentities,
  savedIdentity,
  saveIdentity,
  windowIdentity,
} from "./account/identity.ts";
import { reportToOpener, takeRedirectResult } from "./account/redirect.ts";
import { type Session, sendRemoval } from "./account/removal.ts";
import { showSignInScreen } from "./account/sign-in-screen.ts";
import { drawBackdrop } from "./backdrop.ts";
import { BattleFlow, interruptedBattle } from "./battle/flow.ts";
import { Hub } from "./hub/hub.ts";
import { followInviteLinks } from "./hub/invite-links.ts";
import { mountMatchmakingPanel } from "./hub/matchmaking-panel.ts";
import { followPartyLinks } from "./hub/party-links.ts";
import { mountPartyPanel } from "./hub/party-panel.ts";
import { mountPartyQuestions } from "./hub/party-questions.ts";
import { adaptToFrame } from "./iframe.ts";
import { socketUrl } from "./socket-url.ts";
import { closeDialog } from "./ui/dialog.ts";
import { byId, clearPersonalElements, showScreen } from "./ui/dom.ts";
import { ignoreDoubleClicks } from "./ui/double-click.ts";
import { explainClose, UserFacingError } from "./ui/error-messages.ts";
import { showDisconnected } from "./ui/error-screen.ts";
import { showAnnouncement, showError, showNotice, updateBanner } from "./ui/notices.ts";
import { reloadForBuild } from "./upgrade.ts";
import { followTicket, followWatchLinks } from "./watch/links.ts";

/** The window has one player at a time. Aborting this ends everything that belongs to that player. */
let currentSession = new AbortController();

/**
 * Connects, and resolves once the player is signed in. It rejects if a new login fails, so that the form can
 * show why.
 */
function connect(credentials: Omit<ClientOptions, "url">, saved?: Identity): Promise<Session> {
  currentSession.abort();
  const client = new Client({ url: socketUrl("ws"), ...credentials });
  // For the developer's console and for browser tests. It holds only what the team may know.
  Object.assign(window, { fogline: client });

  const session = new AbortController();
  currentSession = session;
  session.signal.onabort = () => {
    client.close();
    releaseIdentity();
    updateBanner(undefined);
    reloadForBuild(undefined);
    closeDialog();
    clearPersonalElements();
    Object.assign(window, { fogline: undefined, foglinePicture: undefined, viewer: undefined });
  };
  const switchPlayer = (notice?: string) => {
    session.abort();
    prepareWindowFor(undefined);
    showSignIn(notice);
  };
  const signOut = (notice?: string) => {
    const player = client.welcome?.player ?? saved;
    if (player) {
      forgetIdentity(player.id);
    }
    switchPlayer(notice);
  };
  const hub = new Hub(client, { signOut, switchPlayer }, session.signal);
  const battleFlow = new BattleFlow(client, () => hub.show(), session.signal);
  mountMatchmakingPanel(client, session.signal);
  mountPartyPanel(client);
  mountPartyQuestions(client);
  followInviteLinks(client, session.signal);
  followPartyLinks(client, session.signal);
  followWatchLinks(client, () => hub.show(), session.signal);

  const save = () => saveIdentity(client);
  client.on("tokens", save);
  client.on("profile", save);
  client.next("profile").then(async ({ id, guest }) => {
    if (!guest) {
      return;
    }
    const isPersisted = await isGuestPersisted(id);
    if (!isPersisted && !session.signal.aborted) {
      showNotice("This browser saves nothing here. Register under Account to keep what you earn.");
    }
  });
  client.on("announcement", showAnnouncement);
  for (const event of ["welcome", "reconnected"] as const) {
    client.on(event, ({ page }) => reloadForBuild(page));
  }
  for (const event of ["reconnecting", "reconnected", "paused", "ended"] as const) {
    client.on(event, () => updateBanner(client));
  }

  return new Promise((resolve, reject) => {
    client.on("welcome", () => {
      // Remove the sign-in forms, which may hold a password that was typed and never sent.
      byId("ways-in").replaceChildren();
      if (!credentials.battle) {
        battleFlow.begin();
      }
      resolve({ client, signOut });
    });
    client.on("closed", (closed) => {
      session.abort();
      const player = savedIdentity((client.welcome?.player ?? saved)?.id);
      const isNew = !client.welcome && !saved;
      if (isNew && closed.code !== closeCodes.wrongProtocol) {
        reject(new UserFacingError(explainClose(closed)));
      } else if (closed.refusal?.code !== "bad_token") {
        showDisconnected(closed, () => resume(player?.id), switchPlayer);
      } else if (player?.guest) {
        // The cluster may be the wrong one, or not yet restored from backup, so do not forget a guest.
        showSignIn(`${explainClose(closed)} ${player.name} is still kept in this browser.`);
      } else {
        signOut("You have been signed out. Please sign in again.");
      }
    });
  });
}

/** Signs in as a saved player, or shows the sign-in screen if there is none with that id. */
async function resume(id: string | undefined): Promise<Session | undefined> {
  const identity = savedIdentity(id);
  if (!identity) {
    showSignIn();
    return undefined;
  }
  prepareWindowFor(identity.id);
  const battle = interruptedBattle();
  showScreen(battle ? "returning" : "connecting");
  return connect({ token: identity.token, refreshToken: identity.refresh_token, battle }, identity);
}

function signIn(credentials: Pick<ClientOptions, "name" | "login">): Promise<Session> {
  prepareWindowFor(undefined);
  return connect(credentials);
}

function showSignIn(notice?: string): void {
  showSignInScreen({ notice, signIn, resume });
  drawBackdrop();
}

/** Returns this window's last player, or else the browser's only one. It returns undefined if the user must choose. */
async function defaultPlayerId(): Promise<string | undefined> {
  if (savedIdentities().length === 0) {
    await syncGuests();
  }
  const saved = savedIdentities();
  const identity = windowIdentity() ?? (saved.length === 1 ? saved[0] : undefined);
  return identity && !isOpenElsewhere(identity) ? identity.id : undefined;
}

async function start(): Promise<void> {
  const redirect = takeRedirectResult();
  if (redirect?.purpose === "sign_in") {
    showScreen("connecting");
    await redirect.login
      .then((login) => signIn({ login }))
      .catch((error) => {
        showSignIn();
        showError(error);
      });
  } else {
    const [session, login] = await Promise.all([defaultPlayerId().then(resume), redirect?.login]);
    if (!session || !redirect || !login) {
      return;
    }
    if (redirect.purpose !== "link") {
      await sendRemoval(session, redirect.purpose, login);
      return;
    }
    await session.client.request("link", login);
    showNotice("You can now sign in to this account from anywhere.");
  }
}

ignoreDoubleClicks();
adaptToFrame();
const isSignInPopup = reportToOpener();
if (!isSignInPopup) {
  const isTicketPage = followTicket();
  if (!isTicketPage) {
    start().catch(showError);
  }
}
