// Updates and draws a goblins battle, layer by layer.

import { type Context2D, contextOf, withTransform } from "../art/canvas.ts";
import { type MapObject, objectFromScenery } from "../battle/bodies.ts";
import { seesAll } from "../battle/teams.ts";
import { bearing } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import type { Camera } from "../stage/camera.ts";
import { CameraTarget } from "../stage/camera-target.ts";
import { Effects } from "../stage/effects.ts";
import { ExplorationMask } from "../stage/exploration.ts";
import { Fog } from "../stage/fog.ts";
import { Ground } from "../stage/ground.ts";
import { Minimap } from "../stage/minimap.ts";
import { Signals } from "../stage/signals.ts";
import { byId } from "../ui/dom.ts";
import { Dungeon, drawTorch } from "./art/dungeon.ts";
import { animateFixture } from "./art/props.ts";
import { EntityTracker, isGoblin } from "./entities.ts";
import { EntityRenderer } from "./entity-renderer.ts";
import { Feedback } from "./feedback.ts";
import { drawShot } from "./shots.ts";

const minimapIntervalSeconds = 0.1;

export class Stage {
  readonly tracker: EntityTracker;
  readonly #ctx: Context2D;
  readonly #scenery: MapObject[];
  readonly #dungeon: Dungeon;
  readonly #ground: Ground;
  readonly #fog: Fog;
  readonly #effects: Effects;
  readonly #feedback: Feedback;
  readonly #renderer: EntityRenderer;
  readonly #cameraTarget: CameraTarget;
  readonly #signals: Signals;
  readonly #exploration: ExplorationMask;
  readonly #minimap: Minimap;
  #seconds = 0;
  #nextMinimapAt = 0;

  constructor(private readonly context: SkinContext) {
    const { battle, view, camera } = context;
    this.tracker = new EntityTracker(battle, view);
    this.#ctx = contextOf(camera.canvas, { alpha: false });
    this.#scenery = battle.scenery.map(objectFromScenery);
    this.#dungeon = new Dungeon(this.#scenery);
    this.#ground = new Ground(this.#dungeon, battle.terrain, this.#dungeon.solids);
    this.#fog = new Fog(battle.terrain, this.#scenery);
    this.#effects = new Effects(this.#ground, camera);
    this.#feedback = new Feedback(context, this.tracker, this.#effects, this.#ground);
    this.#renderer = new EntityRenderer(context, this.tracker);
    this.#cameraTarget = new CameraTarget(battle);
    this.#signals = new Signals(view);
    this.#exploration = new ExplorationMask(battle.scene.map, view);
    this.#minimap = new Minimap(byId("minimap"), this.#dungeon, battle.terrain, this.#scenery);
  }

  update(dt: number): void {
    const { battle, camera, sound, input } = this.context;
    this.#seconds += dt;
    this.tracker.move(dt);
    const { own, steered, all } = this.tracker;
    this.#cameraTarget.update(steered ?? own, all);
    sound.listener = this.#cameraTarget.at;
    // A steered louse runs towards the cursor, so the camera stays centred on it.
    camera.follow(this.#cameraTarget.at, input.pointer, own && !steered ? 0.3 : 0, battle.terrain, dt);
    // Turn the player's goblin at once. The server's turn arrives only a round trip later.
    if (own && !steered && !battle.watched) {
      own.heading = bearing(own, input.pointer);
    }
    this.#effects.particles.update(dt);
    this.#feedback.update(dt);
    this.#signals.update(dt);
    const observers = all.filter(({ entity, traits }) => traits.sight && entity.team === battle.team);
    if (!seesAll(battle)) {
      this.#fog.update(observers, [], dt);
    }
  }

  draw(dt: number): void {
    const { camera, input, view } = this.context;
    const { own, steered, all } = this.tracker;
    const ctx = this.#ctx;
    this.#ground.draw(ctx, camera, dt);
    drawAnimatedScenery(ctx, camera, this.#dungeon, this.#scenery, this.#seconds);
    this.#fog.draw(ctx);
    this.#signals.draw(ctx);
    this.#renderer.draw(ctx, this.#seconds);
    this.#effects.particles.draw(ctx);
    for (const shot of view.having("projectile.x")) {
      drawShot(ctx, view, shot, this.#effects, dt);
    }
    this.#renderer.drawLabels(ctx);
    this.#feedback.floatingText.draw(ctx, dt);
    const goblins = all.filter(isGoblin);
    if (own) {
      this.#signals.drawEdgeArrows(ctx, camera, goblins);
    }
    if (own && !steered && !this.context.battle.watched) {
      this.#renderer.drawCrosshair(ctx, own, input.pointer);
    }

    if (this.#seconds < this.#nextMinimapAt) {
      return;
    }
    this.#nextMinimapAt = this.#seconds + minimapIntervalSeconds;
    const layers = { fog: this.#fog, exploration: this.#exploration, signals: this.#signals };
    this.#minimap.draw({ camera, ...layers, units: goblins, own: steered ?? own, outposts: [], crowds: view.crowds });
  }
}

/** Draws the animated parts of the scenery: torch flames, teleporters and pools. */
export function drawAnimatedScenery(
  ctx: Context2D,
  camera: Camera,
  dungeon: Dungeon,
  scenery: readonly MapObject[],
  seconds: number,
): void {
  for (const torch of dungeon.torches) {
    if (camera.isVisible(torch, 20)) {
      drawTorch(ctx, torch, seconds);
    }
  }
  for (const object of scenery) {
    if (!object.traits.body && camera.isVisible(object, 60)) {
      withTransform(ctx, object, 0, () => animateFixture(ctx, object.traits, seconds));
    }
  }
}
