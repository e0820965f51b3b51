// The way from screen to screen: title, battle, result, or a problem.

import { type Battle, Client, closeCodes } from "../sdk/index.ts";
import { play } from "./play.ts";
import { Sound } from "./sound.ts";
import { drawBackdrop } from "./stage/backdrop.ts";
import { Camera } from "./stage/camera.ts";
import { byId, setText, showScreen } from "./ui/dom.ts";
import { showClosed, showProblem, showResult } from "./ui/endings.ts";

/** A window's own storage, so that two windows are two guests. */
const saved = sessionStorage;
const camera = new Camera(byId("field"));
const sound = new Sound();
const nameBox = byId<HTMLInputElement>("name");

let client: Client | undefined;
let playing: { battle: Battle; stop: AbortController } | undefined;

function join(): void {
  sound.unlock();
  showScreen("joining");
  const name = nameBox.value.trim();
  // A name is given in the hello, so a new one takes a new connection.
  if (name !== saved.getItem("name")) {
    client?.close();
    client = undefined;
  }
  saved.setItem("name", name);
  if (client) client.play();
  else client = connect(name);
}

function connect(name: string): Client {
  const url = new URL("ws", location.href).href.replace(/^http/, "ws");
  const token = saved.getItem("token") ?? undefined;
  const connection = new Client({ url, name, token });
  // For the developer's console and for browser tests. It holds only what the team may know.
  Object.assign(window, { fogline: connection });

  connection.on("welcome", (welcome) => {
    saved.setItem("token", welcome.token);
    connection.play();
  });
  connection.on("battle", (battle) => {
    stopPlaying();
    playing = { battle, stop: new AbortController() };
    play(connection, battle, camera, sound, playing.stop.signal);
  });
  connection.on("ended", (ended) => {
    const battle = stopPlaying();
    if (battle && ended.reason !== "left") showResult(battle, ended);
    else showTitle();
  });
  connection.on("refused", ({ code, message }) => {
    // A returning player is seated unasked, which makes the request for a seat needless.
    if (code !== "in_battle") showProblem("No seat", message, "Try again", join);
  });
  connection.on("closed", (closed) => {
    stopPlaying();
    client = undefined;
    if (closed.code === closeCodes.tokenRefused || closed.code === closeCodes.replaced) saved.removeItem("token");
    if (closed.code === closeCodes.tokenRefused && token) join();
    else showClosed(closed, join);
  });
  return connection;
}

function stopPlaying(): Battle | undefined {
  const battle = playing?.battle;
  playing?.stop.abort();
  playing = undefined;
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
addEventListener("resize", () => {
  if (!byId("title").hidden) drawBackdrop(camera);
});

nameBox.value = saved.getItem("name") ?? "";
setMuted(saved.getItem("muted") === "true");
showTitle();
