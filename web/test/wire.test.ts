import assert from "node:assert/strict";
import { test } from "node:test";
import { Decoder, type Frame } from "../sdk/wire/decoder.ts";
import { encodeCamera, encodeCommand, encodeControls } from "../sdk/wire/input.ts";
import { bytes, vectors } from "./fixtures.ts";

function asVector(frame: Frame) {
  const objects = (list: Frame["objects"]) => list.map(({ id, kind, values }) => ({ id, kind, values }));
  const events = (list: Frame["events"]) => list.map(({ kind, values }) => ({ kind, values }));
  return {
    tick: frame.tick,
    ack: frame.ack,
    marks: [...frame.marks].sort((a, b) => a - b),
    objects: objects(frame.objects),
    private: objects(frame.privateObjects),
    events: events(frame.events),
    private_events: events(frame.privateEvents),
    window: [frame.window.left, frame.window.top, frame.window.right, frame.window.bottom],
    overview: frame.overview,
  };
}

for (const [name, { schema, batches }] of Object.entries({ whole: vectors, "in regions": vectors.regions })) {
  test(`batches ${name} decode as the shared vectors say, and later ones leave earlier frames alone`, () => {
    const decoder = new Decoder(schema);
    const outcomes = batches.map(({ hex }) => decoder.apply(bytes(hex)));
    assert.deepEqual(
      outcomes.map((outcome) => (typeof outcome === "string" ? outcome : asVector(outcome))),
      batches.map(({ view, refused }) => view ?? refused),
    );
  });
}

test("cameras encode as the shared vectors say", () => {
  for (const { hex, x, y, width, height } of vectors.cameras) {
    assert.deepEqual(encodeCamera(x, y, width, height), bytes(hex));
  }
});

test("input encodes as the shared vectors say", () => {
  assert.deepEqual(
    vectors.inputs.map((v) =>
      v.args ? encodeCommand(v.seq, v.command, v.args) : encodeControls(v.seq, v.keys, v.aim_x, v.aim_y),
    ),
    vectors.inputs.map(({ hex }) => bytes(hex)),
  );
});

test("a keyframe with any one bit flipped is decoded or refused, and never throws", () => {
  const keyframe = bytes(vectors.batches.findLast(({ hex }) => hex.startsWith("02")).hex);
  const outcomes = new Set<string>();
  for (let bit = 8; bit < keyframe.length * 8; bit++) {
    const outcome = new Decoder(vectors.schema).apply(
      keyframe.map((b, i) => (i === bit >> 3 ? b ^ (1 << (bit & 7)) : b)),
    );
    outcomes.add(typeof outcome === "string" ? outcome : "decoded");
  }
  assert.deepEqual([...outcomes].sort(), ["decoded", "malformed"]);
});
