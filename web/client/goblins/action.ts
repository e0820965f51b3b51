import type { GameEvent, Kind } from "../../sdk/index.ts";
import { disc, lit, type Pen } from "../art/pen.ts";
import { between, distance, offset, origin, type Point, randomAt, turn } from "../math.ts";
import type { Seat } from "../skin.ts";
import type { Effects } from "../stage/effects.ts";
import { Floaters } from "../stage/floaters.ts";
import type { Ground } from "../stage/ground.ts";
import { weaponOf } from "../ui/arsenal.ts";
import { readable } from "../ui/dom.ts";
import { modifiersOf } from "../ui/modifiers.ts";
import { charges } from "./art/weapons.ts";
import { type Actor, type Cast, isGoblin } from "./cast.ts";
import { Sounds } from "./sounds.ts";

const ichor = "#6fae2e";
const phase = "#c38bff";
/** The px that a goblin walks with each step. */
const stride = 44;

/** Turns what happens in the dungeon into fire, ichor, sound and shaking. */
export class Action {
  readonly floaters = new Floaters();
  readonly #sounds: Sounds;
  #steps = 0;

  constructor(
    private readonly seat: Seat,
    private readonly cast: Cast,
    private readonly effects: Effects,
    private readonly ground: Ground,
  ) {
    this.#sounds = new Sounds(seat.sound);
    seat.view.on("event", (event) => this.#show(event));
  }

  /** Shows what has changed since the last picture: shots, wounds and steps. */
  update(dt: number): void {
    const { own, all } = this.cast;
    const often = (perSecond: number) => Math.random() < dt * perSecond;
    for (const actor of all) {
      const { entity, traits } = actor;
      const [health, shots] = [entity.get("health.points"), entity.get("arsenal.shots")];
      if (shots !== actor.shots) this.#fire(actor, actor === own);
      if (health < actor.health) this.#wound(actor);
      if (actor === own && weaponOf(entity) !== actor.held) this.#sounds.play("draw");
      Object.assign(actor, { health, shots, held: weaponOf(entity) });

      const motes = traits.louse ? [traits] : modifiersOf(entity).map((name) => this.seat.battle.catalog[name]);
      for (const color of motes.map((mote) => mote?.look?.color || "#ffffff").filter(() => often(22))) {
        const at = offset(actor, between(0, turn), between(0, traits.louse ? 3 : 11));
        this.effects.emit(at, {
          form: "light",
          color,
          seconds: 0.6,
          size: [3.5, 1],
          angle: -turn / 4,
          speed: traits.louse ? 0 : 70,
        });
      }
      if (traits.louse && often(9)) this.#sounds.play("skitter", actor);
    }
    if (!own) return;
    const steps = Math.floor(own.walked / stride);
    if (steps > this.#steps) this.#sounds.play("step", own);
    this.#steps = steps;
  }

  #show({ name, values }: GameEvent): void {
    const [{ effects }, { camera, sound, battle }, sounds] = [this, this.seat, this.#sounds];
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
        this.#bury(at);
        break;
      case "teleported":
        effects.emit(at, { form: "wave", color: phase, seconds: 0.45, size: arrived ? [4, 40] : [40, 2] });
        effects.emit(at, { form: "light", color: phase, seconds: 0.5, size: [34, 10] });
        effects.burst(at, 12, 170, { form: "spark", color: "#f3e2ff", seconds: 0.5, size: [1.4, 0.5] });
        sounds.play(arrived ? "arrive" : "leave", at);
        break;
      case "went_wild":
        effects.flourish(at, "#ff5c4d");
        sounds.play("wild", at);
        break;
      case "collected":
        effects.burst(at, 9, 150, { form: "chip", color: "#b98a4c", seconds: 0.8, size: [2.4, 1.6] });
        sounds.play("crate", at);
        break;
      case "picked_up":
        this.#announce(battle.kinds[kind]);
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

  /** Says what a crate turned out to be. */
  #announce(crate: Kind | undefined): void {
    if (!crate) return;
    const { pickup, explodes, releases, look } = crate.traits;
    const harms = pickup?.modifiers?.some((name) => this.seat.battle.catalog[name]?.modifier?.each?.damage);
    const isBad = Boolean(explodes || releases || harms);
    const words = readable(crate.name.replace(/_crate$/, "")) + (isBad ? "!" : "");
    this.floaters.add(this.seat.sound.listener, words, isBad ? "#ff8d7a" : lit(look?.color || "#ffc857", 0.45));
    this.#sounds.play(isBad ? "bane" : "boon");
  }

  #fire(goblin: Actor, isOwn: boolean): void {
    const { catalog } = this.seat.battle;
    // After its last round it holds another weapon already.
    const weapon = catalog[goblin.held] ?? {};
    const [shape, ammunition] = [weapon.look?.shape ?? "", catalog[weapon.hand_weapon?.ammunition ?? ""]];
    const [muzzle, heft] = [offset(goblin, goblin.heading, 21), Math.min(1, weapon.hand_weapon?.cooldown ?? 0)];
    this.#sounds.shot(shape, goblin);
    goblin.recoil = shape in charges ? -4 : 2 + heft * 3;
    if (ammunition?.shot?.damage) {
      this.effects.muzzleFlash(muzzle, goblin.heading, 1.5 + heft * 1.5);
      if (isOwn) this.seat.camera.shake(heft * 2.5);
    } else if (ammunition?.look?.color) {
      this.effects.emit(muzzle, { form: "light", color: ammunition.look.color, seconds: 0.2, size: [8, 16] });
    }
  }

  #wound(actor: Actor): void {
    actor.unhurt = 0;
    if (!isGoblin(actor)) return;
    this.effects.burst(actor, 5, 130, { form: "chip", color: ichor, seconds: 0.5, size: [1.7, 1] });
    this.#splash(actor, 7);
    this.#sounds.yelp(actor);
  }

  /** The event does not say what was destroyed, but that has just left the view at the same place. */
  #bury(at: Point): void {
    const goblin = this.cast.gone.find((actor) => isGoblin(actor) && distance(actor, at) < 30);
    const scraps = goblin ? [ichor, ichor, goblin.team ?? ichor, "#f1e8cf"] : ["#8a5a2b", "#3d414c"];
    for (const color of scraps) this.effects.burst(at, 6, 260, { form: "chip", color, seconds: 1.8, size: [2.8, 2] });
    if (!goblin) return;
    this.effects.burst(at, 5, 70, { form: "puff", color: ichor, seconds: 0.6, size: [6, 16], opacity: 0.6 });
    this.#splash(at, 22);
    this.#sounds.death(at);
  }

  #splash({ x, y }: Point, radius: number): void {
    const paint = (pen: Pen) => {
      const random = randomAt(x, y);
      for (let i = 0; i < radius; i++) {
        const far = random();
        const drop = offset(origin, random() * turn, far * radius);
        disc(pen, drop.x, drop.y, 0.6 + (1 - far) * radius * 0.3, "#4a7d1c90");
      }
    };
    this.ground.stain({ x, y: y + 6, angle: 0, reach: radius * 1.4, seconds: 30, paint });
  }
}
