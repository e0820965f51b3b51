// Turns the events of a goblins battle into particles, sound and camera shake.

import type { GameEvent, Kind } from "../../sdk/index.ts";
import { type Context2D, fillCircle, lighten } from "../art/canvas.ts";
import { distance, fullTurn, offset, origin, type Point, randomBetween, seededRandom } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import type { Effects } from "../stage/effects.ts";
import { FloatingText } from "../stage/floating-text.ts";
import type { Ground } from "../stage/ground.ts";
import { weaponOf } from "../ui/arsenal.ts";
import { humanize } from "../ui/format.ts";
import { modifiersOf } from "../ui/modifiers.ts";
import { explosives } from "./art/weapons.ts";
import { type AnimatedEntity, type EntityTracker, isGoblin } from "./entities.ts";
import { Sounds } from "./sounds.ts";

const bloodColor = "#6fae2e";
const teleportColor = "#c38bff";
/** The length of a goblin's step, in px. */
const stride = 44;

export class Feedback {
  readonly floatingText = new FloatingText();
  readonly #sounds: Sounds;
  #steps = 0;

  constructor(
    private readonly context: SkinContext,
    private readonly tracker: EntityTracker,
    private readonly effects: Effects,
    private readonly ground: Ground,
  ) {
    this.#sounds = new Sounds(context.sound);
    context.view.on("event", (event) => this.#onEvent(event));
  }

  /** Plays effects for what has changed since the last frame: shots, damage and footsteps. */
  update(dt: number): void {
    const { own, all } = this.tracker;
    const chance = (perSecond: number) => Math.random() < dt * perSecond;
    for (const animated of all) {
      const { entity, traits } = animated;
      const health = entity.get("health.points");
      const shots = entity.get("arsenal.shots");
      if (shots !== animated.shots) {
        this.#onShot(animated, animated === own);
      }
      if (health < animated.health) {
        this.#onDamaged(animated);
      }
      if (animated === own && weaponOf(entity) !== animated.held) {
        this.#sounds.play("draw");
      }
      Object.assign(animated, { health, shots, held: weaponOf(entity) });

      const sparkleSources = traits.louse
        ? [traits]
        : modifiersOf(entity).map((name) => this.context.battle.catalog[name]);
      for (const color of sparkleSources.map((source) => source?.look?.color || "#ffffff").filter(() => chance(22))) {
        const at = offset(animated, randomBetween(0, fullTurn), randomBetween(0, traits.louse ? 3 : 11));
        this.effects.emit(at, {
          form: "light",
          color,
          seconds: 0.6,
          size: [3.5, 1],
          angle: -fullTurn / 4,
          speed: traits.louse ? 0 : 70,
        });
      }
      if (traits.louse && chance(9)) {
        this.#sounds.play("skitter", animated);
      }
    }
    if (!own) {
      return;
    }
    const steps = Math.floor(own.walked / stride);
    if (steps > this.#steps) {
      this.#sounds.play("step", own);
    }
    this.#steps = steps;
  }

  #onEvent({ name, values }: GameEvent): void {
    const { effects } = this;
    const { camera, sound, battle } = this.context;
    const sounds = this.#sounds;
    const { x = 0, y = 0, radius = 0, amount = 0, arrived = 0, kind = -1 } = values;
    const at = { x, y };
    switch (name) {
      case "impact":
        if (radius > 0) {
          effects.explosion(at, radius * 0.7);
          sounds.blast(radius, at);
          camera.shake((radius / 16) * (1 - distance(at, sound.listener) / 400));
        } else {
          effects.ricochet(at, true);
          sounds.play("ricochet", at);
        }
        break;
      case "destroyed":
        this.#onDestroyed(at);
        break;
      case "teleported":
        effects.emit(at, { form: "wave", color: teleportColor, seconds: 0.45, size: arrived ? [4, 40] : [40, 2] });
        effects.emit(at, { form: "light", color: teleportColor, seconds: 0.5, size: [34, 10] });
        effects.burst(at, 12, 170, { form: "spark", color: "#f3e2ff", seconds: 0.5, size: [1.4, 0.5] });
        sounds.play(arrived ? "arrive" : "leave", at);
        break;
      case "went_wild":
        effects.sparkle(at, "#ff5c4d");
        sounds.play("wild", at);
        break;
      case "collected":
        effects.burst(at, 9, 150, { form: "chip", color: "#b98a4c", seconds: 0.8, size: [2.4, 1.6] });
        sounds.play("crate", at);
        break;
      case "picked_up":
        this.#showPickup(battle.kinds[kind]);
        break;
      case "hurt":
        camera.shake(1 + amount / 20);
        break;
      case "hit":
      case "empty":
        sounds.play(name);
        break;
    }
  }

  /** Shows the contents of the crate that the player picked up. */
  #showPickup(crate: Kind | undefined): void {
    if (!crate) {
      return;
    }
    const { pickup, explodes, releases, look } = crate.traits;
    const harms = pickup?.modifiers?.some((name) => this.context.battle.catalog[name]?.modifier?.each?.damage);
    const isBad = Boolean(explodes || releases || harms);
    const text = humanize(crate.name.replace(/_crate$/, "")) + (isBad ? "!" : "");
    this.floatingText.add(
      this.context.sound.listener,
      text,
      isBad ? "#ff8d7a" : lighten(look?.color || "#ffc857", 0.45),
    );
    this.#sounds.play(isBad ? "bane" : "boon");
  }

  #onShot(goblin: AnimatedEntity, isOwn: boolean): void {
    const { catalog } = this.context.battle;
    // Use the previous frame's weapon: after firing its last round, the goblin already holds another.
    const weapon = catalog[goblin.held] ?? {};
    const shape = weapon.look?.shape ?? "";
    const ammunition = catalog[weapon.hand_weapon?.ammunition ?? ""];
    const muzzle = offset(goblin, goblin.heading, 21);
    const power = Math.min(1, weapon.hand_weapon?.cooldown ?? 0);
    this.#sounds.shot(shape, goblin);
    goblin.recoil = shape in explosives ? -4 : 2 + power * 3;
    if (ammunition?.shot?.damage) {
      this.effects.muzzleFlash(muzzle, goblin.heading, 1.5 + power * 1.5);
      if (isOwn) {
        this.context.camera.shake(power * 2.5);
      }
    } else if (ammunition?.look?.color) {
      this.effects.emit(muzzle, { form: "light", color: ammunition.look.color, seconds: 0.2, size: [8, 16] });
    }
  }

  #onDamaged(animated: AnimatedEntity): void {
    animated.secondsSinceHurt = 0;
    if (!isGoblin(animated)) {
      return;
    }
    this.effects.burst(animated, 5, 130, { form: "chip", color: bloodColor, seconds: 0.5, size: [1.7, 1] });
    this.#splatterBlood(animated, 7);
    this.#sounds.yelp(animated);
  }

  /** The event does not say what was destroyed, so look for a goblin that has just left the view at that position. */
  #onDestroyed(at: Point): void {
    const goblin = this.tracker.removed.find((animated) => isGoblin(animated) && distance(animated, at) < 30);
    const debrisColors = goblin
      ? [bloodColor, bloodColor, goblin.team ?? bloodColor, "#f1e8cf"]
      : ["#8a5a2b", "#3d414c"];
    for (const color of debrisColors) {
      this.effects.burst(at, 6, 260, { form: "chip", color, seconds: 1.8, size: [2.8, 2] });
    }
    if (!goblin) {
      return;
    }
    this.effects.burst(at, 5, 70, { form: "puff", color: bloodColor, seconds: 0.6, size: [6, 16], opacity: 0.6 });
    this.#splatterBlood(at, 22);
    this.#sounds.death(at);
  }

  #splatterBlood({ x, y }: Point, radius: number): void {
    const paint = (ctx: Context2D) => {
      const random = seededRandom(x, y);
      for (let i = 0; i < radius; i++) {
        const spread = random();
        const drop = offset(origin, random() * fullTurn, spread * radius);
        fillCircle(ctx, drop.x, drop.y, 0.6 + (1 - spread) * radius * 0.3, "#4a7d1c90");
      }
    };
    this.ground.addDecal({ x, y: y + 6, angle: 0, reach: radius * 1.4, seconds: 30, paint });
  }
}
