// Updates and draws a tank battle, layer by layer.

import type { Battle, View } from "../../sdk/index.ts";
import { type Context2D, contextOf, drawLabel, strokeCircle, withDash } from "../art/canvas.ts";
import { boundingRadius, objectFromScenery } from "../battle/bodies.ts";
import { seesAll } from "../battle/teams.ts";
import { Abilities } from "../generic/abilities.ts";
import { GenericOverlay } from "../generic/overlay.ts";
import { clamp, fullTurn, type Point } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import { Builder } from "../stage/builder.ts";
import { CameraTarget } from "../stage/camera-target.ts";
import { Effects } from "../stage/effects.ts";
import { ExplorationMask } from "../stage/exploration.ts";
import { Fog } from "../stage/fog.ts";
import { Ground } from "../stage/ground.ts";
import { Minimap } from "../stage/minimap.ts";
import { Orders, taskOf } from "../stage/orders.ts";
import { outpostsOf } from "../stage/outposts.ts";
import { Signals } from "../stage/signals.ts";
import { byId } from "../ui/dom.ts";
import { drawGateSigns, drawGates } from "../world/gates.ts";
import { Aiming } from "./aiming.ts";
import { landscape } from "./art/landscape.ts";
import { Beams } from "./beams.ts";
import { Feedback } from "./feedback.ts";
import { mountsOf } from "./mounts.ts";
import { drawOutpost, drawPickups } from "./objectives.ts";
import { drawBanks, SalvageGuide } from "./salvage.ts";
import { Shots } from "./shots.ts";
import type { Sounds } from "./sounds.ts";
import { UnitRenderer } from "./unit-renderer.ts";
import { type Unit, Units } from "./units.ts";

const minimapIntervalSeconds = 0.07;
/** The minimap's first picture is costly, so it does not hold up the battle's. */
const minimapDelaySeconds = 0.15;

export class Stage {
  readonly units: Units;
  readonly orders: Orders;
  readonly builder: Builder;
  readonly abilities: Abilities;
  readonly #overlay: GenericOverlay;
  readonly #battle: Battle;
  readonly #view: View;
  readonly #ctx: Context2D;
  readonly #ground: Ground;
  readonly #fog: Fog;
  readonly #exploration: ExplorationMask;
  readonly #effects: Effects;
  readonly #signals: Signals;
  readonly #beams: Beams;
  readonly #shots: Shots;
  readonly #feedback: Feedback;
  readonly #renderer: UnitRenderer;
  readonly #aiming: Aiming;
  readonly #minimap: Minimap;
  readonly #salvageGuide: SalvageGuide;
  readonly #cameraTarget: CameraTarget;
  #seconds = 0;
  #nextMinimapAt = minimapDelaySeconds;

  constructor(
    private readonly context: SkinContext,
    sounds: Sounds,
  ) {
    const { battle, view, camera, sound } = context;
    const { terrain } = battle;
    const scenery = battle.scenery.map(objectFromScenery);
    this.#battle = battle;
    this.#view = view;
    this.units = new Units(battle, view);
    this.orders = new Orders(battle, () => this.units.all);
    this.builder = new Builder(battle, view, scenery, () => this.units.all);
    this.#ctx = contextOf(camera.canvas, { alpha: false });
    this.#ground = new Ground(landscape, terrain, scenery);
    if (battle.zone) {
      this.#ground.fillInGradually();
    }
    this.#fog = new Fog(terrain, scenery);
    this.#exploration = new ExplorationMask(battle.scene.map, view);
    this.#effects = new Effects(this.#ground, camera);
    this.abilities = new Abilities(battle, () => this.units.all);
    this.#overlay = new GenericOverlay(context, this.#effects);
    this.#signals = new Signals(view);
    this.#beams = new Beams(battle, view, this.#effects);
    this.#shots = new Shots(battle, view, this.#effects);
    this.#feedback = new Feedback(camera, this.#effects, this.#beams, sounds);
    this.#renderer = new UnitRenderer(battle, camera, this.units);
    this.#aiming = new Aiming(battle, view, scenery);
    this.#minimap = new Minimap(byId("minimap"), landscape, terrain, scenery);
    this.#salvageGuide = new SalvageGuide(battle);
    this.#cameraTarget = new CameraTarget(battle);
    view.on("event", (event) => {
      this.#feedback.onEvent(event, this.#cameraTarget.at);
      if (event.name !== "beacon") {
        return;
      }
      const { seat = -1, x = 0, y = 0 } = event.values;
      this.#signals.addBeacon(seat, { x, y });
      sound.chime(880, 1320);
    });
  }

  /** Advances everything by `dt` seconds. */
  update(dt: number): void {
    const { camera, sound, input } = this.context;
    this.#seconds += dt;
    this.units.move(dt);
    const { own, all } = this.units;
    this.#cameraTarget.update(own, all);
    sound.listener = this.#cameraTarget.at;
    // The longer the weapon's range, the further ahead the camera looks.
    const lookAhead = clamp((own?.guns[0]?.mount.weapon.range ?? 0) / 1300, 0.25, 0.5);
    camera.follow(this.#cameraTarget.at, input.pointer, lookAhead, this.#battle.terrain, dt);
    if (own && this.#playerAims(own)) {
      this.#aiming.turnTurrets(own, input.pointer, dt);
    }
    this.#effects.particles.update(dt);
    for (const unit of all) {
      this.#feedback.animate(unit, unit === own, dt);
    }
    this.#beams.update(dt);
    const observers = all.filter(({ entity, traits }) => traits.sight && entity.team === this.#battle.team);
    if (!seesAll(this.#battle)) {
      this.#fog.update(observers, all, dt);
    }
    this.#signals.update(dt);
  }

  draw(dt: number): void {
    const { camera, input } = this.context;
    const { own, all } = this.units;
    const ctx = this.#ctx;
    const outposts = outpostsOf(this.#battle, this.#view);
    this.#ground.draw(ctx, camera, dt);
    // Whatever the server sends is known to the team, so it is drawn over the fog.
    this.#fog.draw(ctx);
    for (const outpost of outposts) {
      if (camera.isVisible(outpost, outpost.radius)) {
        drawOutpost(ctx, outpost, this.#seconds);
      }
    }
    this.#overlay.drawZones(ctx);
    drawGates(ctx, this.#battle, camera, this.#seconds);
    drawBanks(ctx, this.#battle, all);
    this.#signals.draw(ctx);
    drawPickups(ctx, this.#view, this.#seconds);
    this.orders.draw(ctx, input.pointer);
    this.#renderer.drawGrounded(ctx);
    this.#effects.particles.draw(ctx);
    this.#shots.draw(ctx, dt);
    this.#beams.draw(ctx);
    this.#renderer.drawAircraft(ctx);
    this.#renderer.drawLabels(ctx);
    drawGateSigns(ctx, this.#battle, camera);
    this.#salvageGuide.draw(ctx, own, all, this.#seconds);
    this.#overlay.drawLabels(ctx, dt);
    const hostiles = all.filter(
      ({ entity, traits }) =>
        (traits.orders || traits.walker) && !seesAll(this.#battle) && entity.team !== this.#battle.team,
    );
    this.#signals.drawEdgeArrows(ctx, camera, hostiles);
    if (this.builder.offer !== undefined) {
      this.#drawPlacement(ctx, input.pointer);
    } else if (own && this.#playerAims(own) && !input.shift) {
      this.#aiming.draw(ctx, own, input.pointer, all);
    }

    if (this.#seconds < this.#nextMinimapAt) {
      return;
    }
    this.#nextMinimapAt = this.#seconds + minimapIntervalSeconds;
    this.#minimap.draw({
      crowds: this.#battle.view.crowds,
      camera,
      fog: this.#fog,
      exploration: this.#exploration,
      signals: this.#signals,
      units: all,
      own,
      outposts,
      gates: this.#battle.zone?.gates ?? [],
    });
  }

  /** Reports whether the player controls the aim. A unit that is following an order aims itself until a key is held. */
  #playerAims(own: Unit): boolean {
    if (this.#battle.watched) {
      return false;
    }
    return taskOf(own.entity) === "free" || this.context.input.held.some((key) => key !== "scoreboard");
  }

  #drawPlacement(ctx: Context2D, at: Point): void {
    const { builder } = this;
    const site = builder.siteAt(at);
    if (!site) {
      return;
    }
    ctx.beginPath();
    for (const { x, y } of builder.anchors) {
      ctx.moveTo(x + builder.reach, y);
      ctx.arc(x, y, builder.reach, 0, fullTurn);
    }
    ctx.fillStyle = "#9fdcff24";
    ctx.fill();
    const error = builder.placementError(site);
    const range = mountsOf(site.traits, this.#battle.catalog)[0]?.weapon.range ?? site.traits.sight?.range;
    if (range) {
      withDash(ctx, [8, 8], () => strokeCircle(ctx, site, range, "#ffffff80", 1.2));
    }
    this.#renderer.drawPreview(ctx, site, error ? "#ff4a30a0" : "#8cf09a60");
    drawLabel(ctx, error, { x: site.x, y: site.y + boundingRadius(site.traits.body) + 14 }, "#ffb4a4");
  }
}
