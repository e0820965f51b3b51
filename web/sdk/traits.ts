/** A kind's components and their settings, in px, degrees and seconds. Those of the engine are typed. */
export interface Traits {
  look?: { shape?: string; color?: string };
  body?: Body;
  opaque?: object;
  sight?: { range: number; mast?: number };
  radar?: { range: number };
  health?: { points: number };

  tracks?: { speed: number };
  wheels?: { speed: number };
  hover?: { speed: number; strafe?: number };
  flight?: { speed: number; altitude: number };
  walker?: { speed: number };
  controls?: { escort: boolean };
  orders?: object;

  weapons?: { slots: WeaponSlot[] };
  weapon?: Weapon;
  shot?: { damage: number; up_to?: number };
  projectile?: { speed: number; gravity?: number };
  missile?: { speed: number; altitude: number; seek?: number };
  explodes?: { radius: number; damage: number };
  arsenal?: { weapons: string[] };
  hand_weapon?: { ammunition: string; cooldown: number; range: number; throw: number };
  inventory?: { items: { kind: string; most: number }[] };

  pickup?: { repair: number; up_to: number; gives?: { kind: string }[] | null; modifiers?: string[] | null };
  modifiable?: { by: string[] };
  modifier?: { lasts: number; each?: { damage: number; repair: number } };
  lifetime?: { after: number; quietly: boolean };
  area_effect?: { radius: number };
  teleporter?: { radius: number };
  bank?: { radius: number; item: string };

  spawner?: { units: string[]; squad?: string[] | null };
  builder?: {
    offers: { kind: string; cost: number }[] | null;
    limit: number;
    replace: boolean;
    reach: number;
    shared_reach: boolean;
  };
  garrison?: { base: string };
  capture_point?: { takes: number };
  [component: string]: unknown;
}

/** Traits by the name of their kind, which is how one kind refers to another. */
export type Catalog = Readonly<Record<string, Traits>>;

/** Either a box, whose length lies along the heading, or a set of circles. Every length is before `scale`. */
export interface Body {
  length?: number;
  width?: number;
  circles?: Circle[] | null;
  height?: number;
  /** How far its underside is above the ground. */
  altitude?: number;
  scale?: number;
  mass?: number;
}

export interface Circle {
  x?: number;
  y?: number;
  radius: number;
}

export interface WeaponSlot {
  weapon: string;
  x: number;
  y: number;
  facing: number;
  arc: number;
  trigger: string;
}

export interface Weapon {
  ammunition: string;
  range: number;
  scatter: number;
  high_arc: boolean;
  aim_above: number;
  traverse: number;
  elevation: number;
  depression: number;
  barrel: number;
  barrels: number;
  spacing: number;
  burst: number;
  burst_delay: number;
  charge: number;
  cooldown: number;
  magazine: number;
  reload: number;
}
