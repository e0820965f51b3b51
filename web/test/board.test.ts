import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../client/cards/board.ts";
import { canPlaceCard } from "../client/cards/placement.ts";
import { distance } from "../client/math.ts";

const map = { width: 640, height: 896 };

test("a board puts the viewer's base on the left from any side of the map, and toMap inverts toStage", () => {
  const homes = [
    { x: 144, y: 730 },
    { x: 496, y: 166 },
    { x: 40, y: 500 },
    { x: 600, y: 400 },
  ];
  for (const home of homes) {
    const board = new Board(map, home);
    const seen = board.toStage(home);
    assert.ok(seen.x < -200 && seen.x > -board.half.x, `${JSON.stringify(home)} is at ${seen.x}`);
    assert.ok(distance(board.toMap(seen), home) < 1e-6);
  }
});

test("a card can be placed only on the player's own ground, inside the map and clear of obstacles", () => {
  const board = new Board(map, { x: 320, y: 816 });
  const round = (radius: number, altitude = 0) => ({ body: { circles: [{ radius }], altitude } });
  const boulder = { x: 320, y: 590, heading: 0, traits: round(20) };
  const walker = round(13);
  const flier = round(9, 30);
  const spell = {};
  const cases = [
    [walker, 140, 600, true],
    [walker, 140, 470, false],
    [walker, 2, 600, false],
    [walker, 320, 620, false],
    [walker, 320, 625, true],
    [flier, 320, 590, true],
    [flier, 140, 300, false],
    [spell, 140, 300, true],
    [spell, 641, 300, false],
  ] as const;
  for (const [traits, x, y, allowed] of cases) {
    assert.equal(
      canPlaceCard(board, traits, board.toStage({ x, y }), -32, [boulder]),
      allowed,
      JSON.stringify([traits, x, y]),
    );
  }
});
