// Turns the events of a card battle into particles, floating text and sound.

import type { Entity, GameEvent } from "../../sdk/index.ts";
import { type Context2D, stroke, withAlpha } from "../art/canvas.ts";
import { boundingRadius } from "../battle/bodies.ts";
import { seatColor, seesAll } from "../battle/teams.ts";
import { fullTurn, type Point, randomBetween } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import { FloatingText } from "../stage/floating-text.ts";
import { type Particle, Particles } from "../stage/particles.ts";
import { toast } from "../ui/notices.ts";
import { fillGroundCircle } from "./art/pose.ts";
import type { Board } from "./board.ts";
import { Sounds } from "./sounds.ts";
import { type CardTraits, shapeOf, traitsOf } from "./traits.ts";
import type { Troops } from "./troops.ts";

/** A fading circle on the ground, left by an explosion, a spell or a played card. */
interface GroundMark extends Point {
  radius: number;
  color: string;
  seconds: number;
  age: number;
}

export class Feedback {
  readonly #particles = new Particles();
  readonly #floatingText = new FloatingText();
  readonly #sounds: Sounds;
  #marks: GroundMark[] = [];

  constructor(
    private readonly context: SkinContext,
    private readonly board: Board,
    private readonly troops: Troops,
  ) {
    this.#sounds = new Sounds(context.sound);
    context.view.on("event", (event) => this.#onEvent(event));
    context.view.on("remove", (entity) => {
      if (!context.view.cut) {
        this.#onRemoved(entity);
      }
    });
  }

  update(dt: number): void {
    this.#particles.update(dt);
    for (const mark of this.#marks) {
      mark.age += dt / mark.seconds;
    }
    this.#marks = this.#marks.filter(({ age }) => age < 1);
    for (const troop of this.troops.all) {
      if (troop.justAttacked) {
        this.#sounds.attack(shapeOf(troop.traits), troop);
      }
      if (troop.flinch < 1) {
        continue;
      }
      const { height = 0, altitude = 0 } = troop.traits.body ?? {};
      const chest = { x: troop.x, y: troop.y - altitude - height / 2 };
      this.#scatter(chest, 3, 120, { form: "spark", color: "#fff3b0", seconds: 0.25, size: [1.4, 0.6] });
    }
  }

  drawGround(ctx: Context2D): void {
    for (const { x, y, radius, color, age } of this.#marks) {
      withAlpha(ctx, (1 - age) * 2, () => {
        fillGroundCircle(ctx, x, y, radius, `${color}48`);
        stroke(ctx, `${color}90`, 1.5);
      });
    }
  }

  drawAir(ctx: Context2D, dt: number): void {
    this.#particles.draw(ctx);
    this.#floatingText.draw(ctx, dt);
  }

  #onEvent({ name, values: { x = 0, y = 0, seat = 0, card = -1, kind = -1, radius = 0 } }: GameEvent): void {
    const { battle } = this.context;
    const at = this.board.toStage({ x, y });
    if (name === "burst") {
      this.#onBurst(traitsOf(battle.kinds[kind]), at, radius);
    }
    if (name !== "played") {
      return;
    }
    const traits = traitsOf(battle.kinds[card]);
    const color = seatColor(battle, seat);
    const { title = "", level = 1 } = traits.card ?? {};
    this.#floatingText.add(at, level > 1 ? `${title} · level ${level}` : title, "#fff");
    this.#sounds.play(traits.spell ? "cast" : "play", at);
    if (traits.spell) {
      return;
    }
    this.#marks.push({ ...at, radius: boundingRadius(traits.body) + 14, color, seconds: 0.9, age: 0 });
    this.#scatter(at, 8, 110, { form: "puff", color: "#e8dcb8", seconds: 0.7, size: [3, 9], opacity: 0.7 });
  }

  #onBurst({ spell, mends, look }: CardTraits, at: Point, radius: number): void {
    if (!spell?.freeze && !mends) {
      this.#explode(at, radius);
      return;
    }
    const color = look?.color || "#9fe6ff";
    this.#marks.push({ ...at, radius, color, seconds: spell?.freeze || 0.5, age: 0 });
    this.#scatter(at, mends ? 6 : 24, radius * 4, { form: "light", color, seconds: 0.8, size: [5, 1] });
    this.#sounds.play(mends ? "mend" : "freeze", at);
  }

  #explode(at: Point, size: number): void {
    this.#marks.push({ ...at, radius: size * 0.8, color: "#3a2a18", seconds: 2.5, age: 0 });
    this.#scatter(at, 5, size * 3, {
      form: "puff",
      color: "#4a4540",
      seconds: 1.1,
      size: [size * 0.2, size * 0.45],
      opacity: 0.5,
    });
    this.#scatter(at, 6, size * 3, { form: "puff", color: "#f0561c", seconds: 0.55, size: [size * 0.25, size * 0.45] });
    this.#scatter(at, 4, size * 1.6, {
      form: "puff",
      color: "#ffc04a",
      seconds: 0.45,
      size: [size * 0.25, size * 0.4],
    });
    this.#scatter(at, 10, size * 8, { form: "spark", color: "#ffc060", seconds: 0.5, size: [1.6, 0.6] });
    this.#sounds.blast(size, at);
  }

  #onRemoved(entity: Entity): void {
    const troop = this.troops.find(entity);
    if (!troop) {
      return;
    }
    const { traits, team } = troop;
    const size = boundingRadius(traits.body);
    const at = { x: troop.x, y: troop.y - (traits.body?.altitude ?? 0) - 10 };
    this.#scatter(at, 5, size * 6, {
      form: "puff",
      color: "#f4f1e8",
      seconds: 0.6,
      size: [size * 0.4, size * 0.8],
      opacity: 0.8,
    });
    this.#scatter(at, 5, size * 12, { form: "chip", color: team, seconds: 0.7, size: [2.2, 1.4] });
    this.#sounds.play("fall", at);
    if (!traits.prize) {
      return;
    }
    this.#explode(troop, size * 2.4);
    this.#scatter(at, 24, size * 16, { form: "chip", color: "#a39c8c", seconds: 2, size: [4, 2.5] });
    const { battle } = this.context;
    if (seesAll(battle)) {
      return;
    }
    const lost = entity.team === battle.team;
    toast(lost ? "Tower lost: they gain ground" : "Tower taken: you gain ground");
    this.#sounds.play(lost ? "lost" : "taken");
  }

  #scatter({ x, y }: Point, count: number, speed: number, particle: Omit<Particle, "x" | "y">): void {
    for (let i = 0; i < count; i++) {
      this.#particles.add({
        ...particle,
        x,
        y,
        angle: randomBetween(0, fullTurn),
        speed: speed * randomBetween(0.3, 1),
      });
    }
  }
}
