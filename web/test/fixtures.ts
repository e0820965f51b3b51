import vectors from "../../protocol/testdata/vectors.json";
import { type Frame, Kind, type Scene, View } from "../sdk/index.ts";
import { emptyFrame } from "../sdk/wire/decoder.ts";

export { vectors };

export const bytes = (hex: string) => Uint8Array.from(Buffer.from(hex, "hex"));

/** The vectors' schema, with a projectile, keys and commands added. */
export const scene: Scene = {
  game: "test",
  mode: "test",
  tick_ms: 32,
  teams: 2,
  seats: 4,
  map: { width: 250, height: 128, cell: 16, heights: null, mark_size: 64, scenery: null },
  schema: {
    events: vectors.schema.events,
    keys: ["up", "down", "jump"],
    commands: [
      { name: "wave", fields: null },
      { name: "face", fields: [{ name: "to", unit: "turn", per: 8 }] },
    ],
    kinds: [
      ...vectors.schema.kinds,
      {
        name: "stone",
        private: null,
        traits: { projectile: { speed: 0, gravity: 100 } },
        fields: [
          { name: "fog.since", unit: "tick" },
          ...["x", "y", "z"].map((axis) => ({ name: `projectile.${axis}`, unit: "px", per: 2 })),
          ...["vx", "vy", "vz"].map((axis) => ({ name: `projectile.${axis}`, unit: "px/tick", per: 10 })),
        ],
      },
    ],
  },
};

export function newView(): View {
  return new View(scene, scene.schema.kinds?.map((kind) => new Kind(kind, scene.tick_ms)) ?? []);
}

export const object = (id: number, kind: number, values: number[]) => ({ id, kind, values, fields: [], slopes: [] });

/** A walker at `x` px, with its heading in 512ths of a turn. */
export const walker = (id: number, x: number, heading = 0, health = 9) => object(id, 0, [0, x * 4, health, heading, 0]);

export const frame = (tick: number, rest: Partial<Frame> = {}): Frame => ({ ...emptyFrame, epoch: 1, tick, ...rest });
