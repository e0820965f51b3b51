import type { Entity, GameEvent } from "../../sdk/index.ts";
import { faded, type Pen, stroke } from "../art/pen.ts";
import { reachOf } from "../bodies.ts";
import { between, type Point, turn } from "../math.ts";
import type { Seat } from "../skin.ts";
import { Floaters } from "../stage/floaters.ts";
import { type Particle, Particles } from "../stage/particles.ts";
import { seatColor, seesAll } from "../teams.ts";
import { toast } from "../ui/notices.ts";
import { pool } from "./art/pose.ts";
import type { Board } from "./board.ts";
import { Sounds } from "./sounds.ts";
import { type CardTraits, shapeOf, traitsOf } from "./traits.ts";
import type { Troops } from "./troops.ts";

/** A circle that a burst leaves on the ground. */
interface Trace extends Point {
  radius: number;
  color: string;
  seconds: number;
  age: number;
}

/** Turns what happens into dust, fire, words and sound. */
export class Action {
  readonly #particles = new Particles();
  readonly #floaters = new Floaters();
  readonly #sounds: Sounds;
  #traces: Trace[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly board: Board,
    private readonly troops: Troops,
  ) {
    this.#sounds = new Sounds(seat.sound);
    seat.view.on("event", (event) => this.#show(event));
    seat.view.on("remove", (entity) => seat.view.cut || this.#fell(entity));
  }

  update(dt: number): void {
    this.#particles.update(dt);
    for (const trace of this.#traces) trace.age += dt / trace.seconds;
    this.#traces = this.#traces.filter(({ age }) => age < 1);
    for (const troop of this.troops.all) {
      if (troop.struck) this.#sounds.blow(shapeOf(troop.traits), troop);
      if (troop.flinch < 1) continue;
      const { height = 0, altitude = 0 } = troop.traits.body ?? {};
      const chest = { x: troop.x, y: troop.y - altitude - height / 2 };
      this.#scatter(chest, 3, 120, { form: "spark", color: "#fff3b0", seconds: 0.25, size: [1.4, 0.6] });
    }
  }

  drawGround(pen: Pen): void {
    for (const { x, y, radius, color, age } of this.#traces) {
      faded(pen, (1 - age) * 2, () => {
        pool(pen, x, y, radius, `${color}48`);
        stroke(pen, `${color}90`, 1.5);
      });
    }
  }

  drawAir(pen: Pen, dt: number): void {
    this.#particles.draw(pen);
    this.#floaters.draw(pen, dt);
  }

  #show({ name, values: { x = 0, y = 0, seat = 0, card = -1, kind = -1, radius = 0 } }: GameEvent): void {
    const { battle } = this.seat;
    const at = this.board.toStage({ x, y });
    if (name === "burst") this.#burst(traitsOf(battle.kinds[kind]), at, radius);
    if (name !== "played") return;
    const [traits, color] = [traitsOf(battle.kinds[card]), seatColor(battle, seat)];
    const { title = "", level = 1 } = traits.card ?? {};
    this.#floaters.add(at, level > 1 ? `${title} · level ${level}` : title, "#fff");
    this.#sounds.play(traits.spell ? "cast" : "play", at);
    if (traits.spell) return;
    this.#traces.push({ ...at, radius: reachOf(traits.body) + 14, color, seconds: 0.9, age: 0 });
    this.#scatter(at, 8, 110, { form: "puff", color: "#e8dcb8", seconds: 0.7, size: [3, 9], opacity: 0.7 });
  }

  #burst({ spell, mends, look }: CardTraits, at: Point, radius: number): void {
    if (!spell?.freeze && !mends) {
      this.#explode(at, radius);
      return;
    }
    const color = look?.color || "#9fe6ff";
    this.#traces.push({ ...at, radius, color, seconds: spell?.freeze || 0.5, age: 0 });
    this.#scatter(at, mends ? 6 : 24, radius * 4, { form: "light", color, seconds: 0.8, size: [5, 1] });
    this.#sounds.play(mends ? "mend" : "freeze", at);
  }

  #explode(at: Point, r: number): void {
    this.#traces.push({ ...at, radius: r * 0.8, color: "#3a2a18", seconds: 2.5, age: 0 });
    this.#scatter(at, 5, r * 3, {
      form: "puff",
      color: "#4a4540",
      seconds: 1.1,
      size: [r * 0.2, r * 0.45],
      opacity: 0.5,
    });
    this.#scatter(at, 6, r * 3, { form: "puff", color: "#f0561c", seconds: 0.55, size: [r * 0.25, r * 0.45] });
    this.#scatter(at, 4, r * 1.6, { form: "puff", color: "#ffc04a", seconds: 0.45, size: [r * 0.25, r * 0.4] });
    this.#scatter(at, 10, r * 8, { form: "spark", color: "#ffc060", seconds: 0.5, size: [1.6, 0.6] });
    this.#sounds.blast(r, at);
  }

  #fell(entity: Entity): void {
    const troop = this.troops.of(entity);
    if (!troop) return;
    const { traits, team } = troop;
    const [r, at] = [reachOf(traits.body), { x: troop.x, y: troop.y - (traits.body?.altitude ?? 0) - 10 }];
    this.#scatter(at, 5, r * 6, {
      form: "puff",
      color: "#f4f1e8",
      seconds: 0.6,
      size: [r * 0.4, r * 0.8],
      opacity: 0.8,
    });
    this.#scatter(at, 5, r * 12, { form: "chip", color: team, seconds: 0.7, size: [2.2, 1.4] });
    this.#sounds.play("fall", at);
    if (!traits.prize) return;
    this.#explode(troop, r * 2.4);
    this.#scatter(at, 24, r * 16, { form: "chip", color: "#a39c8c", seconds: 2, size: [4, 2.5] });
    const { battle } = this.seat;
    if (seesAll(battle)) return;
    const lost = entity.team === battle.team;
    toast(lost ? "Tower lost: they gain ground" : "Tower taken: you gain ground");
    this.#sounds.play(lost ? "lost" : "taken");
  }

  #scatter({ x, y }: Point, count: number, speed: number, particle: Omit<Particle, "x" | "y">): void {
    for (let i = 0; i < count; i++) {
      this.#particles.add({ ...particle, x, y, angle: between(0, turn), speed: speed * between(0.3, 1) });
    }
  }
}
