// The way from screen to screen: start, battle, result, or a problem.

import { type Battle, Client, closeCodes, type Game } from "../sdk/index.ts";
import { Input } from "./input.ts";
import { play } from "./play.ts";
import { skinOf } from "./skins.ts";
import { Sound } from "./sound.ts";
import { Camera } from "./stage/camera.ts";
import { Chooser } from "./ui/chooser.ts";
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

const chooser = new Chooser(JSON.parse(saved.getItem("choice") ?? "{}"), (chosen) => {
  game = chosen;
  drawBackdrop();
});

let client: Client | undefined;
/** The game that the start screen shows. */
let game: Game | undefined;
/** The input lasts as long as the seat, so that held keys outlive a picture that a new scene replaces. */
let seated: { input: Input; stop: AbortController } | undefined;
let playing: { battle: Battle; stop: AbortController } | undefined;

function join(): void {
  showScreen("joining");
  const name = nameBox.value.trim();
  // A name is given in the hello, so a new one takes a new guest.
  if (name !== saved.getItem("name")) {
    client?.close();
    client = undefined;
    saved.removeItem("token");
  }
  saved.setItem("battle", anyBattle);
  saved.setItem("choice", JSON.stringify(chooser.choice));
  client ??= connect();
  client.play(chooser.choice.game, chooser.choice.mode, chooser.choice);
  updateBanner(client);
}

function connect(battle?: string): Client {
  const url = new URL("ws", location.href).href.replace(/^http/, "ws");
  const token = saved.getItem("token") ?? undefined;
  const refreshToken = token && (saved.getItem("refresh") ?? undefined);
  const name = nameBox.value.trim();
  saved.setItem("name", name);
  const connection = new Client({ url, name, token, refreshToken, battle });
  // For the developer's console and for browser tests. It holds only what the team may know.
  Object.assign(window, { fogline: connection });

  for (const signIn of ["welcome", "reconnected"] as const) {
    connection.on(signIn, (welcome) => {
      saved.setItem("token", welcome.token);
      saved.setItem("refresh", welcome.refresh_token);
      followBuild(welcome.page);
      chooser.offer(welcome.games ?? []);
      if (!byId("title").hidden) nameBox.focus();
    });
  }
  connection.on("battle", (battle) => {
    saved.setItem("battle", battle.id);
    const stop = seated?.stop ?? new AbortController();
    seated ??= { input: new Input(connection, camera, byId("minimap"), stop.signal), stop };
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
  connection.on("refused", ({ code, message }) => {
    saved.removeItem("battle");
    if (/^(unknown|bad)_/.test(code)) showProblem("No such battle", message, "Choose again", showTitle);
    else showProblem("No seat", message, "Try again", join);
  });
  connection.on("announcement", announce);
  for (const change of ["reconnecting", "reconnected", "paused", "ended"] as const)
    connection.on(change, () => updateBanner(client));
  connection.on("closed", (closed) => {
    const justAsked = !connection.welcome && !battle;
    const retry = byId("title").hidden ? join : showTitle;
    stopPlaying();
    client = undefined;
    updateBanner(client);
    followBuild(undefined);
    // The remedy for a page that is out of date is a reload, which is to return to the battle.
    if (closed.code !== closeCodes.wrongProtocol) saved.removeItem("battle");
    if (closed.code === closeCodes.tokenRefused || closed.code === closeCodes.replaced) saved.removeItem("token");
    if (closed.code === closeCodes.tokenRefused && token && justAsked) retry();
    else showClosed(closed, retry);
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

/** It connects already, to learn what there is to choose from. */
function showTitle(): void {
  showScreen("title");
  drawBackdrop();
  client ??= connect();
}

function drawBackdrop(): void {
  if (game && !byId("title").hidden) skinOf(game.name).drawBackdrop(camera, game.kinds ?? {});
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
byId("change").onclick = showTitle;
byId("leave").onclick = () => client?.leave();
byId("mute").onclick = () => setMuted(!sound.muted);
addEventListener("keydown", (event) => {
  if (playing && event.key.toLowerCase() === "m" && !event.repeat) setMuted(!sound.muted);
});
// A page that returns to its battle by itself has had no click yet.
for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => sound.unlock());
addEventListener("resize", drawBackdrop);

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
