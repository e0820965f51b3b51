// The way from screen to screen: title, battle, result, or a problem.

import { type Battle, Client, closeCodes } from "../sdk/index.ts";
import { Input } from "./input.ts";
import { play } from "./play.ts";
import { Sound } from "./sound.ts";
import { drawBackdrop } from "./stage/backdrop.ts";
import { Camera } from "./stage/camera.ts";
import { byId, setText, showScreen } from "./ui/dom.ts";
import { showClosed, showProblem, showResult } from "./ui/endings.ts";
import { announce, updateBanner } from "./ui/notices.ts";
import { followBuild } from "./upgrade.ts";

/** A window's own storage, so that two windows are two guests. */
const saved = sessionStorage;
/** Saved in place of a battle's id while a seat is asked for, so that a reload asks again. */
const anyBattle = "any";
const camera = new Camera(byId("field"));
const sound = new Sound();
const nameBox = byId<HTMLInputElement>("name");

let client: Client | undefined;
/** The input lasts as long as the seat, so that held keys outlive a picture that a new scene replaces. */
let seated: { input: Input; stop: AbortController } | undefined;
let playing: { battle: Battle; stop: AbortController } | undefined;

function join(): void {
  showScreen("joining");
  const name = nameBox.value.trim();
  // A name is given in the hello, so a new one takes a new connection.
  if (name !== saved.getItem("name")) {
    client?.close();
    client = undefined;
  }
  saved.setItem("name", name);
  saved.setItem("battle", anyBattle);
  client ??= connect();
  client.play();
  updateBanner(client);
}

function connect(battle?: string): Client {
  const url = new URL("ws", location.href).href.replace(/^http/, "ws");
  const token = saved.getItem("token") ?? undefined;
  const connection = new Client({ url, name: nameBox.value.trim(), token, battle });
  // For the developer's console and for browser tests. It holds only what the team may know.
  Object.assign(window, { fogline: connection });

  for (const signIn of ["welcome", "reconnected"] as const) {
    connection.on(signIn, (welcome) => {
      saved.setItem("token", welcome.token);
      followBuild(welcome.page);
    });
  }
  connection.on("battle", (battle) => {
    saved.setItem("battle", battle.id);
    const stop = seated?.stop ?? new AbortController();
    seated ??= { input: new Input(connection, camera, stop.signal), stop };
    playing?.stop.abort();
    playing = { battle, stop: new AbortController() };
    play(connection, battle, seated.input, camera, sound, playing.stop.signal);
  });
  connection.on("ended", (ended) => {
    saved.removeItem("battle");
    const battle = stopPlaying();
    if (battle && ended.reason !== "left") showResult(battle, ended);
    else showTitle();
  });
  connection.on("refused", ({ message }) => {
    saved.removeItem("battle");
    showProblem("No seat", message, "Try again", join);
  });
  connection.on("announcement", announce);
  for (const change of ["reconnecting", "reconnected", "paused", "ended"] as const)
    connection.on(change, () => updateBanner(client));
  connection.on("closed", (closed) => {
    const justAsked = !connection.welcome && !battle;
    stopPlaying();
    client = undefined;
    updateBanner(client);
    followBuild(undefined);
    // The remedy for a page that is out of date is a reload, which is to return to the battle.
    if (closed.code !== closeCodes.wrongProtocol) saved.removeItem("battle");
    if (closed.code === closeCodes.tokenRefused || closed.code === closeCodes.replaced) saved.removeItem("token");
    if (closed.code === closeCodes.tokenRefused && token && justAsked) join();
    else showClosed(closed, join);
  });
  return connection;
}

function stopPlaying(): Battle | undefined {
  const battle = playing?.battle;
  playing?.stop.abort();
  seated?.stop.abort();
  playing = seated = undefined;
  return battle;
}

function showTitle(): void {
  drawBackdrop(camera);
  showScreen("title");
}

function setMuted(muted: boolean): void {
  sound.muted = muted;
  saved.setItem("muted", String(muted));
  setText(byId("mute"), muted ? "Sound off" : "Sound on");
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  join();
};
byId("again").onclick = join;
byId("leave").onclick = () => client?.leave();
byId("mute").onclick = () => setMuted(!sound.muted);
addEventListener("keydown", (event) => {
  if (playing && event.key.toLowerCase() === "m" && !event.repeat) setMuted(!sound.muted);
});
// A page that returns to its battle by itself has had no click yet.
for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => sound.unlock());
addEventListener("resize", () => {
  if (!byId("title").hidden) drawBackdrop(camera);
});

nameBox.value = saved.getItem("name") ?? "";
setMuted(saved.getItem("muted") === "true");

const interrupted = saved.getItem("battle");
if (interrupted === anyBattle) {
  join();
} else if (interrupted) {
  showScreen("returning");
  client = connect(interrupted);
} else {
  showTitle();
}
