/** A kind's components and their settings, in px, degrees and seconds. Those of the engine are typed. */
export interface Traits {
  look?: { shape?: string; color?: string };
  body?: Body;
  opaque?: object;
  sight?: { range: number; mast?: number };
  radar?: { range: number };
  health?: { points: number };
  turret?: { traverse: number; barrel: number };
  gun?: { ammunition: string; range: number; magazine: number; cooldown: number; reload: number };
  projectile?: { speed: number; gravity?: number };
  explodes?: { radius: number; damage: number };
  [component: string]: unknown;
}

/** Either a box, whose length lies along the heading, or a set of circles. */
export interface Body {
  length?: number;
  width?: number;
  circles?: Circle[] | null;
  height?: number;
  mass?: number;
}

export interface Circle {
  x?: number;
  y?: number;
  radius: number;
}
