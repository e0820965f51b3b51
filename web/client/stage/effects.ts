// The visual effects of a top-down battle: fire, smoke, sparks and marks on the ground.

import { type Context2D, fillCircle, fillPolygon } from "../art/canvas.ts";
import { boxOf, type MapObject } from "../battle/bodies.ts";
import { fullTurn, offset, type Point, randomBetween, seededRandom } from "../math.ts";
import type { Camera } from "./camera.ts";
import type { Ground } from "./ground.ts";
import { type Particle, Particles } from "./particles.ts";

const dust = "#b9a47c";
const soot = "#3a3734";
const smoke = "#c9c6bd";
const fire = "#ff7a22";
const flare = "#ffe3a0";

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
      const motion = { angle: angle + randomBetween(-0.5, 0.5), speed: randomBetween(20, 110), opacity: 0.4 };
      this.emit(at, {
        form: "puff",
        color: smoke,
        seconds: randomBetween(0.5, 1),
        size: [bore, bore * 3.5],
        ...motion,
      });
    }
  }

  /** Shows the impact of a shot that does not explode: sparks on an object, or dust on the ground. */
  ricochet(at: Point, hitObject: boolean): void {
    if (hitObject) {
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

  /** Shows an object being blown to pieces. */
  wreck(at: Point, size: number): void {
    this.explosion(at, size * 1.3);
    this.burst(at, 14, size * 9, { form: "chip", color: "#24272b", seconds: 2.5, size: [2.4, 1.6] });
    this.burst(at, 4, 50, { form: "puff", color: soot, seconds: 3.5, size: [size * 0.25, size * 0.7], opacity: 0.45 });
    this.burst(at, 4, 40, { form: "light", color: fire, seconds: 2.5, size: [size * 0.25, 2], opacity: 0.8 });
  }

  smoulder(at: Point): void {
    this.burst(at, 1, 25, { form: "puff", color: soot, seconds: 1.5, size: [3, 11], opacity: 0.6 });
  }

  /** Leaves one puff of a rocket's smoke trail. */
  exhaust(at: Point): void {
    this.burst(at, 1, 10, { form: "puff", color: smoke, seconds: 0.7, size: [2.2, 6.5], opacity: 0.5 });
  }

  /** Shows the smoke that a launcher blows backwards. */
  backblast(at: Point, angle: number): void {
    for (let i = 0; i < 3; i++) {
      const motion = {
        angle: angle + fullTurn / 2 + randomBetween(-0.4, 0.4),
        speed: randomBetween(40, 150),
        opacity: 0.5,
      };
      this.emit(at, { form: "puff", color: smoke, seconds: randomBetween(0.5, 0.9), size: [3, 10], ...motion });
    }
  }

  /** Shows a beam hitting something. */
  beamImpact(at: Point, color: string, strength: number): void {
    this.emit(at, { form: "light", color, seconds: 0.35, size: [8 + strength * 14, 14 + strength * 20] });
    this.burst(at, 4 + strength * 8, 240, { form: "spark", color, seconds: 0.45, size: [1.3, 0.5] });
  }

  /** Highlights where something was placed or picked up. */
  sparkle(at: Point, color: string): void {
    this.emit(at, { form: "wave", color, seconds: 0.5, size: [8, 38] });
    this.burst(at, 8, 110, { form: "light", color, seconds: 0.6, size: [4, 1] });
  }

  /** Shows the dust that a fan or a rotor blows outwards. */
  downwash(at: Point, radius: number): void {
    const angle = randomBetween(0, fullTurn);
    const puff = { form: "puff", color: dust, seconds: 0.7, opacity: 0.25, angle, speed: 70 } as const;
    this.emit(offset(at, angle, radius), { ...puff, size: [4, 10] });
  }

  shellSmoke(at: Point, size: number): void {
    this.emit(at, { form: "puff", color: smoke, seconds: 0.55, size: [size * 0.8, size * 2], opacity: 0.28 });
  }

  /** Leaves one step of track or tyre marks, and sometimes a puff of dust. */
  trackMarks(vehicle: MapObject): void {
    if (!this.camera.isVisible(vehicle, 300)) {
      return;
    }
    const { length, width } = boxOf(vehicle.traits.body);
    const paint = (ctx: Context2D) => {
      ctx.fillStyle = "#2b211244";
      const [long, wide] = vehicle.traits.wheels ? [4.5, width * 0.13] : [2.6, width * 0.23];
      for (const side of [-0.39, 0.39]) {
        ctx.fillRect(-long / 2, side * width - wide / 2, long, wide);
      }
    };
    this.ground.addDecal({ x: vehicle.x, y: vehicle.y, angle: vehicle.heading, reach: width, seconds: 14, paint });
    if (Math.random() > 0.35) {
      return;
    }
    const behind = offset(vehicle, vehicle.heading, -length / 2, width * (Math.random() < 0.5 ? -0.38 : 0.38));
    this.burst(behind, 1, 14, { form: "puff", color: dust, seconds: 0.9, size: [4, 11], opacity: 0.3 });
  }

  scorch({ x, y }: Point, radius: number, seconds: number): void {
    const paint = (ctx: Context2D) => {
      const random = seededRandom(x, y);
      const centre = { x: 0, y: 0 };
      // Overlapping ragged stars, each smaller than the last, make the mark darker towards its centre.
      for (const fraction of [1.15, 0.85, 0.6]) {
        const rays = Array.from({ length: 26 }, (_, i) =>
          offset(centre, ((i + random()) / 26) * fullTurn, radius * fraction * (i % 2 ? 0.55 : 0.65 + random() * 0.35)),
        );
        fillPolygon(ctx, rays, "#24190f30");
      }
      fillCircle(ctx, radius * 0.05, radius * 0.06, radius * 0.3, "#a8906440");
      fillCircle(ctx, 0, 0, radius * 0.27, "#17100a70");
    };
    this.ground.addDecal({ x, y, angle: 0, reach: radius * 1.2, seconds, paint });
  }

  /** Emits particles in all directions, with random speeds and lifetimes up to those given. */
  burst(at: Point, count: number, speed: number, particle: Omit<Particle, "x" | "y">): void {
    for (let i = 0; i < count; i++) {
      const seconds = particle.seconds * randomBetween(0.6, 1);
      this.emit(at, { ...particle, seconds, angle: randomBetween(0, fullTurn), speed: speed * randomBetween(0.3, 1) });
    }
  }

  emit(at: Point, particle: Omit<Particle, "x" | "y">): void {
    if (this.camera.isVisible(at, 120)) {
      this.particles.add({ ...particle, x: at.x, y: at.y });
    }
  }
}
