import { between, clamp, type Point } from "../math.ts";
import { type Sound, type Voice, voice } from "../sound.ts";

const toss = [voice("noise", 500, 2200, 0.16, 0.16), voice("triangle", 1900, 1700, 0.04, 0.08)];
const setDown = [voice("sine", 190, 70, 0.12, 0.3)];

/** Weapons by the shape of their look, and then whatever else happens. */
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
  boon: [523, 784, 1047].map((hertz, i) => voice("square", hertz, hertz, 0.12, 0.05, i * 0.06)),
  bane: [330, 262, 185].map((hertz, i) => voice("sawtooth", hertz, hertz * 0.9, 0.2, 0.09, i * 0.12)),
  wild: [0, 0.07, 0.14].map((delay) => voice("sawtooth", 1700, 3300, 0.07, 0.09, delay)),
  skitter: [voice("square", 3400, 2300, 0.018, 0.035)],
  step: [voice("noise", 700, 160, 0.05, 0.06)],
  draw: [voice("square", 700, 320, 0.03, 0.05), voice("square", 1000, 520, 0.03, 0.04, 0.05)],
  hit: [voice("triangle", 1250, 1050, 0.06, 0.13)],
  empty: [voice("square", 1400, 500, 0.03, 0.1)],
} satisfies Record<string, Voice[]>;

/** What a dungeon sounds like. */
export class Sounds {
  constructor(private readonly sound: Sound) {}

  play(name: keyof typeof sounds, at?: Point): void {
    this.#chord(sounds[name], at);
  }

  shot(shape: string, at: Point): void {
    this.#chord((sounds as Record<string, Voice[]>)[shape] ?? sounds.pistol, at);
  }

  /** Stone walls give it an echo. */
  blast(radius: number, at: Point): void {
    const might = clamp(radius / 130, 0.3);
    const boom = (volume: number, delay: number) => voice("noise", 1500, 50, 0.3 + might, might * volume, delay);
    this.#chord([boom(0.8, 0), boom(0.25, 0.17), voice("sine", 85, 26, 0.25 + might * 0.5, might * 0.7)], at);
  }

  /** No two yelps are quite alike. */
  yelp(at: Point): void {
    const pitch = between(520, 760);
    this.#chord([voice("sawtooth", pitch, pitch * 0.55, 0.12, 0.09)], at);
  }

  death(at: Point): void {
    const pitch = between(800, 1150);
    this.#chord([voice("sawtooth", pitch, 130, 0.5, 0.13), voice("noise", 1100, 120, 0.22, 0.35)], at);
  }

  #chord(voices: Voice[], at: Point | undefined): void {
    for (const one of voices) this.sound.play(one, at);
  }
}
