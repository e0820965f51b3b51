// The tanks game's sound effects.

import type { Traits } from "../../sdk/index.ts";
import type { Synth, Voice } from "../audio/synth.ts";
import { clamp, type Point } from "../math.ts";
import { boreOf, type Mount } from "./mounts.ts";

/**
 * The firing sounds of special weapons, by `look.shape`. Any other weapon's sound is derived from its
 * barrel's width.
 */
const firingSounds = new Map<string, Voice[]>([
  [
    "shotgun",
    [
      { wave: "noise", frequency: [7000, 300], seconds: 0.32, volume: 0.45 },
      { wave: "square", frequency: [330, 150], seconds: 0.04, volume: 0.06, delay: 0.3 },
    ],
  ],
  [
    "laser",
    [
      { wave: "sawtooth", frequency: [2200, 90], seconds: 0.35, volume: 0.18 },
      { wave: "sine", frequency: [900, 60], seconds: 0.4, volume: 0.25 },
    ],
  ],
  ["launcher", [{ wave: "noise", frequency: [700, 4200], seconds: 0.5, volume: 0.3 }]],
]);

export class Sounds {
  constructor(private readonly sound: Synth) {}

  shot(mount: Mount, at: Point): void {
    const bore = boreOf(mount);
    const boom = { seconds: (bore - 1.1) * 0.13, volume: bore * 0.09 };
    const voices = firingSounds.get(mount.shape) ?? [
      { wave: "noise", frequency: [9000 / bore, 200], ...boom },
      { wave: "sine", frequency: [520 / bore, 40], ...boom },
    ];
    for (const voice of voices) {
      this.sound.play(voice, at);
    }
  }

  /** Plays one short note of a rising whine. Short notes let the sound stop as soon as the charge does. */
  charging(fraction: number, at: Point): void {
    const frequency = 220 + fraction * 700;
    this.sound.play(
      { wave: "sine", frequency: [frequency, frequency * 1.06], seconds: 0.16, volume: 0.06 + fraction * 0.06 },
      at,
    );
  }

  blast(radius: number, at: Point): void {
    const strength = clamp(radius / 70);
    this.sound.play(
      { wave: "noise", frequency: [1800, 60], seconds: 0.1 + strength * 1.3, volume: 0.1 + strength * 0.6 },
      at,
    );
    if (radius === 0) {
      return;
    }
    this.sound.play({ wave: "sine", frequency: [95, 28], seconds: 0.2 + strength * 0.6, volume: strength * 0.7 }, at);
  }

  /** Plays the engine of the player's vehicle at a speed in px/s. A rotor's tone is so low that it thuds. */
  engine({ wheels, hover, flight }: Traits, speed: number): void {
    if (flight) {
      this.sound.hum("square", 11 + speed / 50, 0.07);
    } else if (hover) {
      this.sound.hum("triangle", 130 + speed * 0.7, 0.035);
    } else {
      this.sound.hum("sawtooth", wheels ? 48 + speed * 0.4 : 30 + speed * 0.2, 0.025 + speed / 6000);
    }
  }

  hit(): void {
    this.sound.play({ wave: "triangle", frequency: [1500, 1300], seconds: 0.07, volume: 0.14 });
  }

  hurt(): void {
    this.sound.play({ wave: "square", frequency: [190, 70], seconds: 0.16, volume: 0.12 });
  }

  /** The trigger was pulled on an empty magazine. */
  empty(): void {
    this.sound.play({ wave: "square", frequency: [1400, 500], seconds: 0.03, volume: 0.1 });
  }

  cooling(): void {
    this.sound.play({ wave: "triangle", frequency: [300, 220], seconds: 0.05, volume: 0.1 });
  }

  reloaded(): void {
    for (const delay of [0, 0.08]) {
      this.sound.play({ wave: "square", frequency: [420, 150], seconds: 0.04, volume: 0.07, delay });
    }
  }

  placed(): void {
    this.sound.play({ wave: "sine", frequency: [160, 50], seconds: 0.25, volume: 0.4 });
  }

  collected(at: Point): void {
    this.sound.play({ wave: "triangle", frequency: [500, 1400], seconds: 0.25, volume: 0.2 }, at);
  }
}
