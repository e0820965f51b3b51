// Encodes the binary messages that a player sends.

const controlsType = 0x10;
const commandType = 0x11;
const cameraType = 0x12;

export const encodeControls = (seq: number, keys: number, aimX: number, aimY: number) =>
  encode(controlsType, [seq, keys], [aimX, aimY]);

export const encodeCommand = (seq: number, command: number, args: number[]) =>
  encode(commandType, [seq, command], args);

export const encodeCamera = (x: number, y: number, width: number, height: number) =>
  encode(cameraType, [], [x, y, width, height]);

function encode(type: number, unsigned: number[], signed: number[]): Uint8Array<ArrayBuffer> {
  const zigzags = signed.map((v) => (v << 1) ^ (v >> 31));
  return Uint8Array.from([type, ...[...unsigned, ...zigzags].flatMap(uvarint)]);
}

function uvarint(v: number): number[] {
  return v >>> 7 ? [(v & 127) | 128, ...uvarint(v >>> 7)] : [v];
}
