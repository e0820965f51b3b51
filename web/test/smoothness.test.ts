import assert from "node:assert/strict";
import { test } from "node:test";
import { jitter, type Picture, pictureMs, Session } from "./simulated-network.ts";

const delayMs = 150;

function assertAll(pictures: Picture[], what: keyof Picture, least: number, most: number) {
  const values = pictures.map((picture) => picture[what]);
  const low = Math.min(...values);
  const high = Math.max(...values);
  assert.ok(low >= least - 1e-6 && high <= most + 1e-6, `${what} is from ${low} to ${high}`);
}

const total = (pictures: Picture[]) => pictures.reduce((sum, { events }) => sum + events, 0);

/** A session that has had the time to learn its network. */
function settled(jitterMs: number): Session {
  const session = new Session();
  const extra = jitter(jitterMs);
  session.delayOf = () => delayMs + extra();
  session.watch(6000);
  return session;
}

/** Holds back all that would arrive in the next `ms`. */
function stall(session: Session, ms: number): void {
  const { delayOf } = session;
  const end = session.now + ms;
  session.delayOf = (sentAt) => Math.max(delayOf(sentAt), end - sentAt);
}

for (const jitterMs of [0, 30, 100, 200]) {
  test(`with ${jitterMs} ms of jitter the picture never stops or jumps, and waits no longer than it must`, () => {
    const pictures = settled(jitterMs).watch(60_000);
    assertAll(pictures, "speed", 0.01, 1.15);
    assertAll(pictures, "ageMs", 0, delayMs + jitterMs + 32 + pictureMs);
    assert.ok(pictures.filter(({ speed }) => speed < 0.9).length < pictures.length / 100);
  });
}

test("the delay follows the jitter, up and down", () => {
  const session = settled(0);
  const extra = jitter(120);
  session.delayOf = () => delayMs + extra();
  session.watch(3000);
  assertAll(session.watch(3000), "ageMs", delayMs + 120, delayMs + 160);
  session.delayOf = () => delayMs;
  assertAll(session.watch(8000), "speed", 0.9, 1.3);
  assertAll(session.watch(1000), "ageMs", delayMs + 31, delayMs + 33);
});

for (const stallMs of [150, 300, 500, 800]) {
  test(`after a stall of ${stallMs} ms the picture hurries on from where it stood, and misses nothing`, () => {
    const session = settled(30);
    const before = session.playback.frame.tick;
    stall(session, stallMs);
    const pictures = session.watch(stallMs + 3000);
    assertAll(pictures, "speed", 0, 1 + stallMs / 500);
    assert.ok(pictures.filter(({ speed }) => speed < 0.01).length * pictureMs <= stallMs);
    assert.equal(total(pictures), session.playback.frame.tick - before);
    assertAll(session.watch(1000), "ageMs", 0, delayMs + 70);
  });
}

test("after a long stall it cuts once", () => {
  const session = settled(30);
  stall(session, 2000);
  const pictures = session.watch(2500);
  assert.equal(pictures.filter(({ speed }) => speed > 1.2).length, 1);
  assertAll(pictures, "events", 0, 1);
  assertAll(pictures.slice(-1), "ageMs", 0, delayMs + 70);
});

test("a tab that was hidden for 90 s shows the present at once, and nothing that it missed", () => {
  const session = settled(30);
  session.listen(90_000);
  const first = session.draw();
  assert.deepEqual([first.events, session.playback.cut], [0, true]);
  const pictures = session.watch(1000);
  assertAll([first, ...pictures], "ageMs", delayMs, delayMs + 70);
  assertAll(pictures, "speed", 0.9, 1.1);
  assert.equal(session.playback.cut, false);
});

for (const perPicture of [3, 20, 500, 5000]) {
  test(`a tab that was frozen for 90 s, and reads ${perPicture} batches a picture, shows none of its backlog`, () => {
    const session = settled(30);
    const waking: Picture[] = [];
    for (session.now += 90_000; session.read(perPicture); session.now += pictureMs) {
      waking.push(session.draw());
    }
    const awake = session.watch(2000);
    const moved = [...waking, ...awake].filter(({ speed }) => speed !== 0);
    assert.equal(total([...waking, ...moved.slice(0, 1)]), 0);
    assertAll(moved, "ageMs", delayMs, delayMs + 70);
    assertAll(moved.slice(1), "speed", 0.9, 1.1);
    assert.ok(moved.length >= awake.length - 3);
  });
}

test("a frozen tab that reads its backlog in bursts, with draws between, shows none of it", () => {
  const session = settled(30);
  const waking: Picture[] = [];
  for (session.now += 90_000; session.read(waking.length % 10 ? 0 : 40); session.now += pictureMs) {
    waking.push(session.draw());
  }
  const moved = waking.filter(({ speed }) => speed !== 0);
  assert.ok(waking.length > 500 && moved.every(({ ageMs }) => ageMs < 1500), `${moved.length} of ${waking.length}`);
  assertAll(session.watch(4000).slice(-60), "ageMs", delayMs, delayMs + 70);
});

test("a machine that draws a picture every 2 s keeps up", () => {
  assertAll(settled(30).watch(20_000, 2000), "ageMs", delayMs, delayMs + 70);
});

test("a slow machine also keeps up while the server runs at half speed", () => {
  const session = settled(0);
  const { now } = session;
  session.delayOf = (sentAt) => delayMs + Math.max(0, sentAt - now);
  assertAll(session.watch(30_000, 3000).slice(2), "speed", 0.45, 0.55);
});
