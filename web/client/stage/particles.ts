// A simple particle system.

import {
  type Context2D,
  drawLine,
  fillPolygon,
  type HalfOutline,
  mirrorOutline,
  strokeCircle,
  withTransform,
} from "../art/canvas.ts";
import { drawCloud, drawGlow } from "../art/soft-sprites.ts";
import { easeFactor, lerp, type Point } from "../math.ts";

export interface Particle extends Point {
  /** How it is drawn. A `light` blends additively, and a `flame` is a muzzle flash that points along `angle`. */
  form: "puff" | "light" | "flame" | "spark" | "chip" | "wave";
  color: string;
  seconds: number;
  /** Its radius at birth and at death, in px. */
  size: [number, number];
  angle?: number;
  /** In px/s along `angle`. Drag quickly slows it. */
  speed?: number;
  opacity?: number;
}

const maxParticles = 500;
const flame: HalfOutline = [
  [0, 0],
  [0.16, 0.3],
  [0.22, 0.1],
  [0.5, 0.13],
  [1, 0],
];
const wind = { x: 7, y: -4 };
const layers: Particle["form"][][] = [
  ["chip", "wave", "puff"],
  ["light", "flame", "spark"],
];

export class Particles {
  #alive: (Particle & { age: number })[] = [];

  add(particle: Particle): void {
    this.#alive.push({ ...particle, age: 0 });
    if (this.#alive.length > maxParticles) {
      this.#alive.shift();
    }
  }

  update(dt: number): void {
    const drag = 1 - easeFactor(4.5, dt);
    for (const particle of this.#alive) {
      const { angle = 0, speed = 0 } = particle;
      const drift = particle.form === "puff" ? 1 : 0;
      particle.x += (Math.cos(angle) * speed + wind.x * drift) * dt;
      particle.y += (Math.sin(angle) * speed + wind.y * drift) * dt;
      particle.speed = speed * drag;
      particle.age += dt / particle.seconds;
    }
    this.#alive = this.#alive.filter((particle) => particle.age < 1);
  }

  draw(ctx: Context2D): void {
    ctx.save();
    for (const forms of layers) {
      for (const particle of this.#alive) {
        if (forms.includes(particle.form)) {
          drawParticle(ctx, particle, particle.age);
        }
      }
      ctx.globalCompositeOperation = "lighter";
    }
    ctx.restore();
  }
}

function drawParticle(ctx: Context2D, particle: Particle, age: number): void {
  const { x, y, color, angle = 0, speed = 0, opacity = 1 } = particle;
  const size = lerp(...particle.size, 1 - (1 - age) ** 2);
  ctx.globalAlpha = opacity * (1 - age ** (particle.form === "chip" ? 4 : 1.4));
  switch (particle.form) {
    case "puff":
      drawCloud(ctx, particle, size, color, Math.floor(Math.abs(angle) * 100) % 3);
      break;
    case "light":
      drawGlow(ctx, particle, size, color);
      break;
    case "wave":
      strokeCircle(ctx, particle, size, color, 3 * (1 - age));
      break;
    case "spark": {
      const tail = 1 + speed * 0.035;
      drawLine(ctx, particle, { x: x - Math.cos(angle) * tail, y: y - Math.sin(angle) * tail }, color, size);
      break;
    }
    case "chip":
      withTransform(ctx, particle, angle + speed / 12, () => {
        ctx.fillStyle = color;
        ctx.fillRect(-size, -size / 2, size * 2, size);
      });
      break;
    case "flame":
      withTransform(ctx, particle, angle, () => {
        fillPolygon(ctx, mirrorOutline(size, size, flame), color);
      });
      break;
  }
}
