import type { Traits } from "../../sdk/index.ts";
import { clamp, type Point } from "../math.ts";
import type { Sound, Voice } from "../sound.ts";
import { boreOf, type Mount } from "./mounts.ts";

/** The weapons, by shape, that do not sound like a gun of their bore. */
const reports = new Map<string, Voice[]>([
  [
    "shotgun",
    [
      { wave: "noise", hertz: [7000, 300], seconds: 0.32, volume: 0.45 },
      { wave: "square", hertz: [330, 150], seconds: 0.04, volume: 0.06, delay: 0.3 },
    ],
  ],
  [
    "laser",
    [
      { wave: "sawtooth", hertz: [2200, 90], seconds: 0.35, volume: 0.18 },
      { wave: "sine", hertz: [900, 60], seconds: 0.4, volume: 0.25 },
    ],
  ],
  ["launcher", [{ wave: "noise", hertz: [700, 4200], seconds: 0.5, volume: 0.3 }]],
]);

/** What tanks and their weapons sound like. */
export class Sounds {
  constructor(private readonly sound: Sound) {}

  shot(mount: Mount, at: Point): void {
    const bore = boreOf(mount);
    const boom = { seconds: (bore - 1.1) * 0.13, volume: bore * 0.09 };
    const voices = reports.get(mount.shape) ?? [
      { wave: "noise", hertz: [9000 / bore, 200], ...boom },
      { wave: "sine", hertz: [520 / bore, 40], ...boom },
    ];
    for (const voice of voices) this.sound.play(voice, at);
  }

  /** A rising whine, in short notes so that it ends with the charge. */
  charging(share: number, at: Point): void {
    const hertz = 220 + share * 700;
    this.sound.play({ wave: "sine", hertz: [hertz, hertz * 1.06], seconds: 0.16, volume: 0.06 + share * 0.06 }, at);
  }

  blast(radius: number, at: Point): void {
    const might = clamp(radius / 70);
    this.sound.play({ wave: "noise", hertz: [1800, 60], seconds: 0.1 + might * 1.3, volume: 0.1 + might * 0.6 }, at);
    if (radius === 0) return;
    this.sound.play({ wave: "sine", hertz: [95, 28], seconds: 0.2 + might * 0.6, volume: might * 0.7 }, at);
  }

  /** The player's own vehicle, at a speed in px/s. A rotor is so low a tone that it thuds. */
  engine({ wheels, hover, flight }: Traits, speed: number): void {
    if (flight) this.sound.hum("square", 11 + speed / 50, 0.07);
    else if (hover) this.sound.hum("triangle", 130 + speed * 0.7, 0.035);
    else this.sound.hum("sawtooth", wheels ? 48 + speed * 0.4 : 30 + speed * 0.2, 0.025 + speed / 6000);
  }

  hit(): void {
    this.sound.play({ wave: "triangle", hertz: [1500, 1300], seconds: 0.07, volume: 0.14 });
  }

  hurt(): void {
    this.sound.play({ wave: "square", hertz: [190, 70], seconds: 0.16, volume: 0.12 });
  }

  /** The trigger was pulled on an empty magazine. */
  empty(): void {
    this.sound.play({ wave: "square", hertz: [1400, 500], seconds: 0.03, volume: 0.1 });
  }

  cooling(): void {
    this.sound.play({ wave: "triangle", hertz: [300, 220], seconds: 0.05, volume: 0.1 });
  }

  reloaded(): void {
    for (const delay of [0, 0.08])
      this.sound.play({ wave: "square", hertz: [420, 150], seconds: 0.04, volume: 0.07, delay });
  }

  placed(): void {
    this.sound.play({ wave: "sine", hertz: [160, 50], seconds: 0.25, volume: 0.4 });
  }

  collected(at: Point): void {
    this.sound.play({ wave: "triangle", hertz: [500, 1400], seconds: 0.25, volume: 0.2 }, at);
  }
}
