import type { Battle, View } from "../../sdk/index.ts";
import { dashed, label, type Pen, penFor, ring } from "../art/pen.ts";
import { reachOf, sceneryThing } from "../bodies.ts";
import { clamp, type Point, turn } from "../math.ts";
import { Abilities } from "../novelties/abilities.ts";
import { Sights } from "../novelties/sights.ts";
import type { Seat } from "../skin.ts";
import { Builder } from "../stage/builder.ts";
import { Chart } from "../stage/chart.ts";
import { Effects } from "../stage/effects.ts";
import { Fog } from "../stage/fog.ts";
import { Ground } from "../stage/ground.ts";
import { Minimap } from "../stage/minimap.ts";
import { Orders, taskOf } from "../stage/orders.ts";
import { outpostsOf } from "../stage/outposts.ts";
import { Signals } from "../stage/signals.ts";
import { Spotlight } from "../stage/spotlight.ts";
import { seesAll } from "../teams.ts";
import { byId } from "../ui/dom.ts";
import { Action } from "./action.ts";
import { landscape } from "./art/landscape.ts";
import { Beams } from "./beams.ts";
import { Figures } from "./figures.ts";
import { Gunner } from "./gunner.ts";
import { mountsOf } from "./mounts.ts";
import { drawOutpost, drawPickups } from "./prizes.ts";
import { Shots } from "./shots.ts";
import type { Sounds } from "./sounds.ts";
import { type Unit, Units } from "./units.ts";

const minimapSeconds = 0.07;

/** The picture of a tank battle. */
export class Stage {
  readonly units: Units;
  readonly orders: Orders;
  readonly builder: Builder;
  readonly abilities: Abilities;
  readonly #sights: Sights;
  readonly #battle: Battle;
  readonly #view: View;
  readonly #pen: Pen;
  readonly #ground: Ground;
  readonly #fog: Fog;
  readonly #chart: Chart;
  readonly #effects: Effects;
  readonly #signals: Signals;
  readonly #beams: Beams;
  readonly #shots: Shots;
  readonly #action: Action;
  readonly #figures: Figures;
  readonly #gunner: Gunner;
  readonly #minimap: Minimap;
  readonly #spotlight: Spotlight;
  #seconds = 0;
  #minimapAt = 0;

  constructor(
    private readonly seat: Seat,
    sounds: Sounds,
  ) {
    const { battle, view, camera, sound } = seat;
    const { terrain } = battle;
    const scenery = battle.scenery.map(sceneryThing);
    this.#battle = battle;
    this.#view = view;
    this.units = new Units(battle, view);
    this.orders = new Orders(battle, () => this.units.all);
    this.builder = new Builder(battle, view, scenery, () => this.units.all);
    this.#pen = penFor(camera.canvas, { alpha: false });
    this.#ground = new Ground(landscape, terrain, scenery);
    this.#fog = new Fog(terrain, scenery);
    this.#chart = new Chart(battle.scene.map, view);
    this.#effects = new Effects(this.#ground, camera);
    this.abilities = new Abilities(battle, () => this.units.all);
    this.#sights = new Sights(seat, this.#effects);
    this.#signals = new Signals(view);
    this.#beams = new Beams(battle, view, this.#effects);
    this.#shots = new Shots(battle, view, this.#effects);
    this.#action = new Action(camera, this.#effects, this.#beams, sounds);
    this.#figures = new Figures(battle, camera, this.units);
    this.#gunner = new Gunner(battle, view, scenery);
    this.#minimap = new Minimap(byId("minimap"), landscape, terrain, scenery);
    this.#spotlight = new Spotlight(battle);
    view.on("event", (event) => {
      this.#action.show(event, this.#spotlight.at);
      if (event.name !== "beacon") return;
      const { seat = -1, x = 0, y = 0 } = event.values;
      this.#signals.light(seat, { x, y });
      sound.chime(880, 1320);
    });
  }

  /** Moves everything on by `dt` seconds. */
  update(dt: number): void {
    const { camera, sound, input } = this.seat;
    this.#seconds += dt;
    this.units.move(dt);
    const { own, all } = this.units;
    this.#spotlight.update(own, all);
    sound.listener = this.#spotlight.at;
    // The further a weapon reaches, the further ahead the camera looks.
    const lean = clamp((own?.guns[0]?.mount.weapon.range ?? 0) / 1300, 0.25, 0.5);
    camera.lead(this.#spotlight.at, input.pointer, lean, this.#battle.terrain, dt);
    if (own && this.#aims(own)) this.#gunner.traverse(own, input.pointer, dt);
    this.#effects.particles.update(dt);
    for (const unit of all) this.#action.animate(unit, unit === own, dt);
    this.#beams.update(dt);
    const watchers = all.filter(({ entity, traits }) => traits.sight && entity.team === this.#battle.team);
    if (!seesAll(this.#battle)) this.#fog.update(watchers, all, dt);
    this.#signals.update(dt);
  }

  draw(dt: number): void {
    const [{ camera, input }, { own, all }, pen] = [this.seat, this.units, this.#pen];
    const outposts = outpostsOf(this.#battle, this.#view);
    this.#ground.draw(pen, camera, dt);
    // All that the server tells of is known to the team, so it goes over the fog.
    this.#fog.draw(pen);
    for (const outpost of outposts) if (camera.shows(outpost, outpost.radius)) drawOutpost(pen, outpost, this.#seconds);
    this.#sights.drawZones(pen);
    this.#signals.draw(pen);
    drawPickups(pen, this.#view, this.#seconds);
    this.orders.draw(pen, input.pointer);
    this.#figures.drawGrounded(pen);
    this.#effects.particles.draw(pen);
    this.#shots.draw(pen, dt);
    this.#beams.draw(pen);
    this.#figures.drawAloft(pen);
    this.#figures.drawLabels(pen);
    this.#sights.drawWords(pen, dt);
    const hostiles = all.filter(
      ({ entity, traits }) =>
        (traits.orders || traits.walker) && !seesAll(this.#battle) && entity.team !== this.#battle.team,
    );
    this.#signals.drawPointers(pen, camera, hostiles);
    if (this.builder.offer !== undefined) this.#drawSite(pen, input.pointer);
    else if (own && this.#aims(own) && !input.shift) this.#gunner.draw(pen, own, input.pointer, all);

    if (this.#seconds < this.#minimapAt) return;
    this.#minimapAt = this.#seconds + minimapSeconds;
    this.#minimap.draw({
      crowds: this.#battle.view.crowds,
      camera,
      fog: this.#fog,
      chart: this.#chart,
      signals: this.#signals,
      pieces: all,
      own,
      outposts,
    });
  }

  /** A unit that is under orders aims for itself, until the player holds a key. */
  #aims(own: Unit): boolean {
    if (this.#battle.watched) return false;
    return taskOf(own.entity) === "free" || this.seat.input.held.some((key) => key !== "scoreboard");
  }

  #drawSite(pen: Pen, at: Point): void {
    const { builder } = this;
    const site = builder.siteAt(at);
    if (!site) return;
    pen.beginPath();
    for (const { x, y } of builder.anchors) {
      pen.moveTo(x + builder.reach, y);
      pen.arc(x, y, builder.reach, 0, turn);
    }
    pen.fillStyle = "#9fdcff24";
    pen.fill();
    const refusal = builder.refusalOf(site);
    const range = mountsOf(site.traits, this.#battle.catalog)[0]?.weapon.range ?? site.traits.sight?.range;
    if (range) dashed(pen, [8, 8], () => ring(pen, site, range, "#ffffff80", 1.2));
    this.#figures.drawPlan(pen, site, refusal ? "#ff4a30a0" : "#8cf09a60");
    label(pen, refusal, { x: site.x, y: site.y + reachOf(site.traits.body) + 14 }, "#ffb4a4");
  }
}
