import { line, mirrored, type Outline, type Pen, placed, polygon, ring } from "../art/pen.ts";
import { billow, glow } from "../art/smoke.ts";
import { easing, lerp, type Point } from "../math.ts";

export interface Particle extends Point {
  /** `light` adds to what lies under it; `flame` is a muzzle flash that points along `angle`. */
  form: "puff" | "light" | "flame" | "spark" | "chip" | "wave";
  color: string;
  seconds: number;
  /** Its radius at birth and at death, in px. */
  size: [number, number];
  angle?: number;
  /** In px/s along `angle`. Drag soon takes it away. */
  speed?: number;
  opacity?: number;
}

const maxParticles = 500;
const flame: Outline = [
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
    if (this.#alive.push({ ...particle, age: 0 }) > maxParticles) this.#alive.shift();
  }

  update(dt: number): void {
    const drag = 1 - easing(4.5, dt);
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

  draw(pen: Pen): void {
    pen.save();
    for (const forms of layers) {
      for (const particle of this.#alive) if (forms.includes(particle.form)) drawParticle(pen, particle, particle.age);
      pen.globalCompositeOperation = "lighter";
    }
    pen.restore();
  }
}

function drawParticle(pen: Pen, particle: Particle, age: number): void {
  const { x, y, color, angle = 0, speed = 0, opacity = 1 } = particle;
  const size = lerp(...particle.size, 1 - (1 - age) ** 2);
  pen.globalAlpha = opacity * (1 - age ** (particle.form === "chip" ? 4 : 1.4));
  switch (particle.form) {
    case "puff":
      billow(pen, particle, size, color, Math.floor(Math.abs(angle) * 100) % 3);
      break;
    case "light":
      glow(pen, particle, size, color);
      break;
    case "wave":
      ring(pen, particle, size, color, 3 * (1 - age));
      break;
    case "spark": {
      const tail = 1 + speed * 0.035;
      line(pen, particle, { x: x - Math.cos(angle) * tail, y: y - Math.sin(angle) * tail }, color, size);
      break;
    }
    case "chip":
      placed(pen, particle, angle + speed / 12, () => {
        pen.fillStyle = color;
        pen.fillRect(-size, -size / 2, size * 2, size);
      });
      break;
    case "flame":
      placed(pen, particle, angle, () => {
        polygon(pen, mirrored(size, size, flame), color);
      });
      break;
  }
}
