// The goblins game's sound effects.

import { type Synth, type Voice, voice } from "../audio/synth.ts";
import { clamp, type Point, randomBetween } from "../math.ts";

const toss = [voice("noise", 500, 2200, 0.16, 0.16), voice("triangle", 1900, 1700, 0.04, 0.08)];
const setDown = [voice("sine", 190, 70, 0.12, 0.3)];

/** Weapon sounds, keyed by `look.shape`, followed by the other sounds. */
const sounds = {
  pistol: [voice("noise", 6500, 500, 0.11, 0.28), voice("square", 520, 110, 0.06, 0.08)],
  rifle: [voice("noise", 4800, 700, 0.07, 0.22), voice("sawtooth", 260, 90, 0.05, 0.09)],
  shotgun: [
    voice("noise", 5200, 140, 0.36, 0.5),
    voice("sine", 150, 45, 0.2, 0.35),
    voice("square", 380, 170, 0.04, 0.06, 0.42),
  ],
  rocket_launcher: [voice("noise", 500, 3800, 0.5, 0.32), voice("sine", 120, 50, 0.18, 0.3)],
  grenade: toss,
  remote_bomb: [...toss, voice("sine", 1560, 1560, 0.06, 0.1, 0.2)],
  bomb: [...setDown, voice("noise", 9000, 6000, 1.4, 0.07)],
  mine: [...setDown, voice("square", 1250, 1250, 0.04, 0.05, 0.7)],
  phase_gun: [voice("sine", 280, 2300, 0.24, 0.2), voice("triangle", 1700, 210, 0.3, 0.13)],
  louse_launcher: [voice("sine", 140, 620, 0.12, 0.3), voice("square", 2100, 3000, 0.05, 0.04, 0.12)],
  anti_louse_gun: [voice("noise", 3000, 9000, 0.13, 0.2)],

  ricochet: [voice("triangle", 2700, 1300, 0.06, 0.04)],
  leave: [voice("sine", 1400, 160, 0.3, 0.16)],
  arrive: [voice("sine", 200, 1500, 0.26, 0.16), voice("triangle", 1500, 2200, 0.2, 0.07, 0.16)],
  crate: [voice("noise", 1700, 300, 0.08, 0.22), voice("triangle", 240, 150, 0.08, 0.15)],
  boon: [523, 784, 1047].map((frequency, i) => voice("square", frequency, frequency, 0.12, 0.05, i * 0.06)),
  bane: [330, 262, 185].map((frequency, i) => voice("sawtooth", frequency, frequency * 0.9, 0.2, 0.09, i * 0.12)),
  wild: [0, 0.07, 0.14].map((delay) => voice("sawtooth", 1700, 3300, 0.07, 0.09, delay)),
  skitter: [voice("square", 3400, 2300, 0.018, 0.035)],
  step: [voice("noise", 700, 160, 0.05, 0.06)],
  draw: [voice("square", 700, 320, 0.03, 0.05), voice("square", 1000, 520, 0.03, 0.04, 0.05)],
  hit: [voice("triangle", 1250, 1050, 0.06, 0.13)],
  empty: [voice("square", 1400, 500, 0.03, 0.1)],
} satisfies Record<string, Voice[]>;

export class Sounds {
  constructor(private readonly sound: Synth) {}

  play(name: keyof typeof sounds, at?: Point): void {
    this.#playAll(sounds[name], at);
  }

  shot(shape: string, at: Point): void {
    this.#playAll((sounds as Record<string, Voice[]>)[shape] ?? sounds.pistol, at);
  }

  /** Plays an explosion with an echo. */
  blast(radius: number, at: Point): void {
    const strength = clamp(radius / 130, 0.3);
    const boom = (volume: number, delay: number) => voice("noise", 1500, 50, 0.3 + strength, strength * volume, delay);
    this.#playAll([boom(0.8, 0), boom(0.25, 0.17), voice("sine", 85, 26, 0.25 + strength * 0.5, strength * 0.7)], at);
  }

  /** Plays a cry of pain at a random pitch. */
  yelp(at: Point): void {
    const pitch = randomBetween(520, 760);
    this.#playAll([voice("sawtooth", pitch, pitch * 0.55, 0.12, 0.09)], at);
  }

  death(at: Point): void {
    const pitch = randomBetween(800, 1150);
    this.#playAll([voice("sawtooth", pitch, 130, 0.5, 0.13), voice("noise", 1100, 120, 0.22, 0.35)], at);
  }

  #playAll(voices: Voice[], at: Point | undefined): void {
    for (const tone of voices) {
      this.sound.play(tone, at);
    }
  }
}
