import { disc, type Pen, polygon } from "../art/pen.ts";
import { boxOf, type Thing } from "../bodies.ts";
import { between, offset, type Point, randomAt, turn } from "../math.ts";
import type { Camera } from "./camera.ts";
import type { Ground } from "./ground.ts";
import { type Particle, Particles } from "./particles.ts";

const dust = "#b9a47c";
const soot = "#3a3734";
const smoke = "#c9c6bd";
const fire = "#ff7a22";
const flare = "#ffe3a0";

/** The recipes for fire, smoke and the marks that they leave. */
export class Effects {
  readonly particles = new Particles();

  constructor(
    private readonly ground: Ground,
    private readonly camera: Camera,
  ) {}

  muzzleFlash(at: Point, angle: number, bore: number): void {
    this.emit(at, { form: "flame", color: flare, seconds: 0.1, size: [bore * 6, bore * 8], angle });
    this.emit(at, { form: "light", color: fire, seconds: 0.14, size: [bore * 6, bore * 8], opacity: 0.7 });
    for (let i = 1.5; i < bore * 1.2; i++) {
      const blown = { angle: angle + between(-0.5, 0.5), speed: between(20, 110), opacity: 0.4 };
      this.emit(at, { form: "puff", color: smoke, seconds: between(0.5, 1), size: [bore, bore * 3.5], ...blown });
    }
  }

  /** A shot that does not explode throws up sparks from a thing, or dust from the ground. */
  ricochet(at: Point, onThing: boolean): void {
    if (onThing) {
      this.emit(at, { form: "light", color: flare, seconds: 0.12, size: [6, 10] });
      this.burst(at, 6, 190, { form: "spark", color: flare, seconds: 0.3, size: [1.1, 0.5] });
    } else {
      this.burst(at, 3, 35, { form: "puff", color: dust, seconds: 0.7, size: [3, 9], opacity: 0.7 });
      this.scorch(at, 3, 8);
    }
  }

  explosion(at: Point, radius: number): void {
    const r = radius;
    this.emit(at, { form: "wave", color: "#fff4dc", seconds: 0.35, size: [r * 0.3, r * 1.25], opacity: 0.6 });
    this.burst(at, 6, r * 4.5, { form: "puff", color: dust, seconds: 0.9, size: [r * 0.15, r * 0.4], opacity: 0.5 });
    this.burst(at, 6, r * 2.8, { form: "puff", color: soot, seconds: 1.5, size: [r * 0.3, r * 0.55], opacity: 0.6 });
    this.burst(at, 5, r * 2.6, { form: "puff", color: "#f0561c", seconds: 0.6, size: [r * 0.3, r * 0.5] });
    this.burst(at, 4, r * 1.7, { form: "puff", color: "#ffb338", seconds: 0.45, size: [r * 0.25, r * 0.42] });
    this.emit(at, { form: "light", color: fire, seconds: 0.3, size: [r * 0.8, r * 1.1], opacity: 0.55 });
    this.emit(at, { form: "light", color: flare, seconds: 0.15, size: [r * 0.4, r * 0.7] });
    this.burst(at, 12, r * 10, { form: "spark", color: "#ffc060", seconds: 0.6, size: [1.4, 0.6] });
    this.scorch(at, r * 0.55, 24);
  }

  /** Something is blown to pieces. */
  wreck(at: Point, size: number): void {
    this.explosion(at, size * 1.3);
    this.burst(at, 14, size * 9, { form: "chip", color: "#24272b", seconds: 2.5, size: [2.4, 1.6] });
    this.burst(at, 4, 50, { form: "puff", color: soot, seconds: 3.5, size: [size * 0.25, size * 0.7], opacity: 0.45 });
    this.burst(at, 4, 40, { form: "light", color: fire, seconds: 2.5, size: [size * 0.25, 2], opacity: 0.8 });
  }

  smoulder(at: Point): void {
    this.burst(at, 1, 25, { form: "puff", color: soot, seconds: 1.5, size: [3, 11], opacity: 0.6 });
  }

  /** What a rocket leaves behind it. */
  exhaust(at: Point): void {
    this.burst(at, 1, 10, { form: "puff", color: smoke, seconds: 0.7, size: [2.2, 6.5], opacity: 0.5 });
  }

  /** A launcher throws its smoke backwards. */
  backblast(at: Point, angle: number): void {
    for (let i = 0; i < 3; i++) {
      const blown = { angle: angle + turn / 2 + between(-0.4, 0.4), speed: between(40, 150), opacity: 0.5 };
      this.emit(at, { form: "puff", color: smoke, seconds: between(0.5, 0.9), size: [3, 10], ...blown });
    }
  }

  /** Where a beam burns into something. */
  sear(at: Point, color: string, might: number): void {
    this.emit(at, { form: "light", color, seconds: 0.35, size: [8 + might * 14, 14 + might * 20] });
    this.burst(at, 4 + might * 8, 240, { form: "spark", color, seconds: 0.45, size: [1.3, 0.5] });
  }

  /** Something has been set down, or picked up. */
  flourish(at: Point, color: string): void {
    this.emit(at, { form: "wave", color, seconds: 0.5, size: [8, 38] });
    this.burst(at, 8, 110, { form: "light", color, seconds: 0.6, size: [4, 1] });
  }

  /** The dust that a fan or a rotor blows outwards. */
  downwash(at: Point, radius: number): void {
    const angle = between(0, turn);
    const puff = { form: "puff", color: dust, seconds: 0.7, opacity: 0.25, angle, speed: 70 } as const;
    this.emit(offset(at, angle, radius), { ...puff, size: [4, 10] });
  }

  shellSmoke(at: Point, size: number): void {
    this.emit(at, { form: "puff", color: smoke, seconds: 0.55, size: [size * 0.8, size * 2], opacity: 0.28 });
  }

  /** Prints one link of each track or a length of each tyre, and now and then raises dust behind it. */
  trackMarks(vehicle: Thing): void {
    if (!this.camera.shows(vehicle, 300)) return;
    const { length, width } = boxOf(vehicle.traits.body);
    const paint = (pen: Pen) => {
      pen.fillStyle = "#2b211244";
      const [long, wide] = vehicle.traits.wheels ? [4.5, width * 0.13] : [2.6, width * 0.23];
      for (const side of [-0.39, 0.39]) pen.fillRect(-long / 2, side * width - wide / 2, long, wide);
    };
    this.ground.stain({ x: vehicle.x, y: vehicle.y, angle: vehicle.heading, reach: width, seconds: 14, paint });
    if (Math.random() > 0.35) return;
    const behind = offset(vehicle, vehicle.heading, -length / 2, width * (Math.random() < 0.5 ? -0.38 : 0.38));
    this.burst(behind, 1, 14, { form: "puff", color: dust, seconds: 0.9, size: [4, 11], opacity: 0.3 });
  }

  scorch({ x, y }: Point, radius: number, seconds: number): void {
    const paint = (pen: Pen) => {
      const random = randomAt(x, y);
      const centre = { x: 0, y: 0 };
      // Ragged stars, each smaller than the last, darken towards the middle.
      for (const share of [1.15, 0.85, 0.6]) {
        const rays = Array.from({ length: 26 }, (_, i) =>
          offset(centre, ((i + random()) / 26) * turn, radius * share * (i % 2 ? 0.55 : 0.65 + random() * 0.35)),
        );
        polygon(pen, rays, "#24190f30");
      }
      disc(pen, radius * 0.05, radius * 0.06, radius * 0.3, "#a8906440");
      disc(pen, 0, 0, radius * 0.27, "#17100a70");
    };
    this.ground.stain({ x, y, angle: 0, reach: radius * 1.2, seconds, paint });
  }

  /** Throws particles in all directions, with speeds and lives up to those given. */
  burst(at: Point, count: number, speed: number, particle: Omit<Particle, "x" | "y">): void {
    for (let i = 0; i < count; i++) {
      const seconds = particle.seconds * between(0.6, 1);
      this.emit(at, { ...particle, seconds, angle: between(0, turn), speed: speed * between(0.3, 1) });
    }
  }

  emit(at: Point, particle: Omit<Particle, "x" | "y">): void {
    if (this.camera.shows(at, 120)) this.particles.add({ ...particle, x: at.x, y: at.y });
  }
}
