import { type Pen, penFor, placed } from "../art/pen.ts";
import { sceneryThing, type Thing } from "../bodies.ts";
import { bearing } from "../math.ts";
import type { Seat } from "../skin.ts";
import type { Camera } from "../stage/camera.ts";
import { Chart } from "../stage/chart.ts";
import { Effects } from "../stage/effects.ts";
import { Fog } from "../stage/fog.ts";
import { Ground } from "../stage/ground.ts";
import { Minimap } from "../stage/minimap.ts";
import { Signals } from "../stage/signals.ts";
import { Spotlight } from "../stage/spotlight.ts";
import { seesAll } from "../teams.ts";
import { byId } from "../ui/dom.ts";
import { Action } from "./action.ts";
import { Dungeon, drawTorch } from "./art/dungeon.ts";
import { animateFixture } from "./art/props.ts";
import { Cast, isGoblin } from "./cast.ts";
import { Figures } from "./figures.ts";
import { drawShot } from "./shots.ts";

const minimapSeconds = 0.1;

/** The picture of a brawl. */
export class Stage {
  readonly cast: Cast;
  readonly #pen: Pen;
  readonly #scenery: Thing[];
  readonly #dungeon: Dungeon;
  readonly #ground: Ground;
  readonly #fog: Fog;
  readonly #effects: Effects;
  readonly #action: Action;
  readonly #figures: Figures;
  readonly #spotlight: Spotlight;
  readonly #signals: Signals;
  readonly #chart: Chart;
  readonly #minimap: Minimap;
  #seconds = 0;
  #minimapAt = 0;

  constructor(private readonly seat: Seat) {
    const { battle, view, camera } = seat;
    this.cast = new Cast(battle, view);
    this.#pen = penFor(camera.canvas, { alpha: false });
    this.#scenery = battle.scenery.map(sceneryThing);
    this.#dungeon = new Dungeon(this.#scenery);
    this.#ground = new Ground(this.#dungeon, battle.terrain, this.#dungeon.masonry);
    this.#fog = new Fog(battle.terrain, this.#scenery);
    this.#effects = new Effects(this.#ground, camera);
    this.#action = new Action(seat, this.cast, this.#effects, this.#ground);
    this.#figures = new Figures(seat, this.cast);
    this.#spotlight = new Spotlight(battle);
    this.#signals = new Signals(view);
    this.#chart = new Chart(battle.scene.map, view);
    this.#minimap = new Minimap(byId("minimap"), this.#dungeon, battle.terrain, this.#scenery);
  }

  update(dt: number): void {
    const { battle, camera, sound, input } = this.seat;
    this.#seconds += dt;
    this.cast.move(dt);
    const { own, steered, all } = this.cast;
    this.#spotlight.update(steered ?? own, all);
    sound.listener = this.#spotlight.at;
    // A louse runs towards the cursor, so it is kept in the middle.
    camera.lead(this.#spotlight.at, input.pointer, own && !steered ? 0.3 : 0, battle.terrain, dt);
    // The server turns it too, but that shows only a round trip later.
    if (own && !steered && !battle.watched) own.heading = bearing(own, input.pointer);
    this.#effects.particles.update(dt);
    this.#action.update(dt);
    this.#signals.update(dt);
    const watchers = all.filter(({ entity, traits }) => traits.sight && entity.team === battle.team);
    if (!seesAll(battle)) this.#fog.update(watchers, [], dt);
  }

  draw(dt: number): void {
    const [{ camera, input, view }, { own, steered, all }, pen] = [this.seat, this.cast, this.#pen];
    this.#ground.draw(pen, camera, dt);
    drawFittings(pen, camera, this.#dungeon, this.#scenery, this.#seconds);
    this.#fog.draw(pen);
    this.#signals.draw(pen);
    this.#figures.draw(pen, this.#seconds);
    this.#effects.particles.draw(pen);
    for (const shot of view.having("projectile.x")) drawShot(pen, view, shot, this.#effects, dt);
    this.#figures.drawLabels(pen);
    this.#action.floaters.draw(pen, dt);
    const goblins = all.filter(isGoblin);
    if (own) this.#signals.drawPointers(pen, camera, goblins);
    if (own && !steered && !this.seat.battle.watched) this.#figures.drawSights(pen, own, input.pointer);

    if (this.#seconds < this.#minimapAt) return;
    this.#minimapAt = this.#seconds + minimapSeconds;
    const layers = { fog: this.#fog, chart: this.#chart, signals: this.#signals };
    this.#minimap.draw({ camera, ...layers, pieces: goblins, own: steered ?? own, outposts: [], crowds: view.crowds });
  }
}

/** What is fixed in its place and yet moves: flames, whirls and bubbles. */
export function drawFittings(
  pen: Pen,
  camera: Camera,
  dungeon: Dungeon,
  scenery: readonly Thing[],
  seconds: number,
): void {
  for (const torch of dungeon.torches) if (camera.shows(torch, 20)) drawTorch(pen, torch, seconds);
  for (const thing of scenery) {
    if (!thing.traits.body && camera.shows(thing, 60))
      placed(pen, thing, 0, () => animateFixture(pen, thing.traits, seconds));
  }
}
