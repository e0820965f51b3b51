import type { Battle, GameEvent, View } from "../../sdk/index.ts";
import { type Pen, penFor } from "../art/pen.ts";
import { sceneryThing } from "../bodies.ts";
import { clamp, distance, type Point } from "../math.ts";
import type { Sound } from "../sound.ts";
import type { Camera } from "./camera.ts";
import { Effects } from "./effects.ts";
import { Fog } from "./fog.ts";
import { Ground } from "./ground.ts";
import { Gunner } from "./gunner.ts";
import { Minimap } from "./minimap.ts";
import { drawProjectiles } from "./projectiles.ts";
import { Signals } from "./signals.ts";
import { Units } from "./units.ts";

/** How far the camera leans towards the cursor, as a share of its way from the screen's centre. */
const lean = 0.3;
/** How much of what lies beyond the map's edge may show, in px. */
const overscan = 110;
const minimapSeconds = 0.07;

/** The picture of a battle. */
export class Stage {
  readonly units: Units;
  readonly #pen: Pen;
  readonly #ground: Ground;
  readonly #fog: Fog;
  readonly #effects: Effects;
  readonly #signals: Signals;
  readonly #gunner: Gunner;
  readonly #minimap: Minimap;
  #focus: Point;
  #sinceMinimap = 0;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly camera: Camera,
    private readonly sound: Sound,
    minimap: HTMLCanvasElement,
  ) {
    const { terrain } = battle;
    const scenery = battle.scenery.map(sceneryThing);
    this.#pen = penFor(camera.canvas, { alpha: false });
    this.#ground = new Ground(terrain, scenery);
    this.#fog = new Fog(terrain, scenery);
    this.#effects = new Effects(this.#ground, camera);
    this.#signals = new Signals(view);
    this.#gunner = new Gunner(view);
    this.#minimap = new Minimap(minimap, terrain, scenery);
    this.#focus = { x: terrain.width / 2, y: terrain.height / 2 };
    this.units = new Units(battle, view, camera, this.#effects, sound);
    view.on("event", (event) => this.#show(event));
  }

  /** Moves everything on by `dt` seconds. `cursor` is a point of the window. */
  update(cursor: Point, dt: number): void {
    const { units, camera } = this;
    units.move();
    const { own, all } = units;
    this.#focus = own ?? this.#focus;
    camera.follow(this.#cameraTarget(camera.toMap(cursor)), dt);
    this.sound.listener = this.#focus;
    if (own) this.#gunner.traverse(own, camera.toMap(cursor), dt);
    this.#effects.particles.update(dt);
    units.animate(dt);
    const watchers = all.filter(({ entity, traits }) => traits.sight && entity.team === this.battle.team);
    this.#fog.update(watchers, all, dt);
    this.#signals.update(dt);
  }

  draw(cursor: Point, dt: number): void {
    const { units, camera, battle } = this;
    const pen = this.#pen;
    this.#ground.draw(pen, camera, dt);
    // All that the server tells of is known to the team, so it goes over the fog.
    this.#fog.draw(pen);
    this.#signals.draw(pen);
    units.draw(pen);
    this.#effects.particles.draw(pen);
    drawProjectiles(pen, this.view, battle.terrain, this.#effects, dt);
    units.drawLabels(pen);
    const hostiles = units.all.filter(({ entity }) => entity.seat >= 0 && entity.team !== battle.team);
    this.#signals.drawPointers(pen, camera, hostiles);
    const { own } = units;
    if (own) this.#gunner.draw(pen, own, camera.toMap(cursor));

    this.#sinceMinimap += dt;
    if (this.#sinceMinimap < minimapSeconds) return;
    this.#sinceMinimap = 0;
    this.#minimap.draw(camera, this.#fog, units, this.#signals);
  }

  #cameraTarget(aim: Point): Point {
    const { camera } = this;
    const { left, top } = camera.bounds;
    const along = (axis: "x" | "y", edge: number, size: number) => {
      const margin = Math.min(size / 2, camera[axis] - edge - overscan);
      return clamp(this.#focus[axis] + (aim[axis] - camera[axis]) * lean, margin, size - margin);
    };
    return { x: along("x", left, this.battle.terrain.width), y: along("y", top, this.battle.terrain.height) };
  }

  #show({ name, values }: GameEvent): void {
    const { x = 0, y = 0, radius = 0, size = 0, on = 0, seat = -1 } = values;
    const at = { x, y };
    switch (name) {
      case "impact":
        if (radius > 0) this.#effects.explosion(at, Math.max(14, radius * 0.8));
        else this.#effects.ricochet(at, on > 0);
        this.#rumble(at, radius);
        break;
      case "destroyed":
        this.#effects.wreck(at, clamp(size, 14, 48));
        this.#rumble(at, clamp(size, 14, 48) * 2);
        break;
      case "beacon":
        this.#signals.light(seat, at);
        this.sound.beacon();
        break;
      case "hurt":
        this.camera.shake(3);
        this.sound.hurt();
        break;
      case "hit":
        this.sound.hit();
        break;
    }
  }

  #rumble(at: Point, radius: number): void {
    this.sound.blast(radius, at);
    this.camera.shake((radius / 12) * (1 - distance(at, this.#focus) / 350));
  }
}
