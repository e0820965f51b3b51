// The card game's sound effects.

import { type Synth, type Voice, voice } from "../audio/synth.ts";
import { clamp, type Point, randomBetween } from "../math.ts";

const twang = [voice("triangle", 620, 240, 0.09, 0.1), voice("noise", 5000, 1800, 0.08, 0.06)];
const thump = [voice("sine", 130, 40, 0.22, 0.4), voice("noise", 700, 120, 0.12, 0.2)];
const jab = [voice("noise", 4200, 1400, 0.04, 0.07)];
const notes = (wave: Voice["wave"], gap: number, volume: number, ...frequency: number[]) =>
  frequency.map((note, i) => voice(wave, note, note, gap * 2.5, volume, i * gap));

/** The sound of an attack, by the attacker's `look.shape`. */
const attackSounds: Record<string, Voice[]> = {
  knight: [voice("square", 1900, 1500, 0.07, 0.04), voice("triangle", 2850, 2700, 0.2, 0.07)],
  archer: twang,
  tower: twang,
  ballista: [voice("triangle", 260, 90, 0.16, 0.2), voice("noise", 2600, 600, 0.1, 0.1)],
  giant: thump,
  golem: [voice("sine", 85, 28, 0.4, 0.5), voice("noise", 1100, 90, 0.3, 0.28)],
  ram: [...thump, voice("square", 330, 180, 0.05, 0.07)],
  bomber: [voice("sine", 420, 980, 0.2, 0.07)],
  ranger: [voice("noise", 6000, 300, 0.2, 0.26), voice("sine", 190, 60, 0.1, 0.16)],
  bunker: [voice("noise", 1800, 90, 0.35, 0.32), voice("sine", 100, 36, 0.3, 0.35)],
  wasp: [voice("sawtooth", 210, 290, 0.12, 0.04)],
  drake: [voice("noise", 500, 2600, 0.35, 0.18)],
  medic: [voice("sine", 1300, 1900, 0.12, 0.06)],
};

const sounds = {
  pick: [voice("noise", 2500, 7000, 0.06, 0.1), voice("triangle", 660, 880, 0.06, 0.07)],
  play: [voice("noise", 6000, 900, 0.12, 0.16), voice("sine", 220, 70, 0.18, 0.3, 0.16)],
  cast: [voice("noise", 400, 4200, 0.7, 0.14)],
  fall: [voice("sine", 520, 130, 0.14, 0.1), voice("noise", 1400, 300, 0.1, 0.08)],
  freeze: [voice("noise", 9000, 3000, 0.5, 0.14), ...notes("sine", 0.05, 0.07, 2637, 2093, 3136, 2349)],
  mend: notes("sine", 0.07, 0.03, 784, 1175),
  full: notes("sine", 0.06, 0.06, 880, 1319),
  rush: notes("square", 0.1, 0.06, 392, 523, 659, 784, 1047),
  taken: notes("sawtooth", 0.14, 0.08, 392, 523, 659, 784),
  lost: notes("sawtooth", 0.2, 0.08, 330, 262, 196),
} satisfies Record<string, Voice[]>;

/** Plays the sounds. Positions are in stage coordinates, so that stereo panning matches the screen. */
export class Sounds {
  constructor(private readonly sound: Synth) {}

  play(name: keyof typeof sounds, at?: Point): void {
    for (const tone of sounds[name]) {
      this.sound.play(tone, at);
    }
  }

  /** Plays an attack at a slightly random pitch, so that a crowd does not sound mechanical. */
  attack(shape: string, at: Point): void {
    const pitch = randomBetween(0.9, 1.1);
    for (const tone of attackSounds[shape] ?? jab) {
      this.sound.play({ ...tone, frequency: [tone.frequency[0] * pitch, tone.frequency[1] * pitch] }, at);
    }
  }

  blast(radius: number, at: Point): void {
    const strength = clamp(radius / 90, 0.3);
    this.sound.play(voice("noise", 1700, 60, 0.25 + strength * 0.7, strength * 0.6), at);
    this.sound.play(voice("sine", 95, 28, 0.2 + strength * 0.4, strength * 0.6), at);
  }
}
