import type { Battle, Entity } from "../../sdk/index.ts";
import { dashed, faded, line, type Pen, ring, slab, stroke } from "../art/pen.ts";
import { type Piece, reachOf } from "../bodies.ts";
import { distance, type Point } from "../math.ts";

/** The values of `orders.task`. */
const tasks = ["free", "moving", "attacking", "holding"] as const;
export const taskOf = (entity: Entity) => tasks[entity.get("orders.task")];

/** Why an order was refused, by the `reason` of the event `order_refused`. */
export const orderRefusals = [
  "",
  "That unit is gone",
  "That unit takes no such order",
  "There is no unit to order",
  "The target is lost",
  "That cannot be attacked",
];

const [go, strike] = ["#8cf09a", "#ff6a4d"];
/** How far outside a body a click still picks it, in px. */
const slack = 8;
const maxOrdered = 60;

/** Selects the seat's own units, orders them, and shows both. */
export class Orders {
  #selected = new Set<Entity>();
  /** Where the drag of a selection began. */
  #anchor: Point | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly pieces: () => readonly Piece[],
  ) {}

  get own(): Piece[] {
    return this.pieces().filter(({ entity, traits }) => traits.orders && entity.seat === this.battle.seat);
  }

  get selected(): Piece[] {
    return this.own.filter(({ entity }) => this.#selected.has(entity));
  }

  /** Who gets the next order: the selection, or else the units that are not driven, or else the one that is. */
  get addressed(): Piece[] {
    const { own, selected } = this;
    const squad = own.filter(({ entity }) => !entity.get("controls.driven"));
    return [selected, squad].find((group) => group.length > 0) ?? own;
  }

  select(...entities: Entity[]): void {
    this.#selected = new Set(entities);
  }

  beginDrag(at: Point): void {
    this.#anchor = at;
  }

  /** A drag takes all in its box, and a click the nearest under it. */
  endDrag(at: Point): void {
    const from = this.#anchor;
    if (!from) return;
    this.#anchor = undefined;
    const spans = (a: number, b: number, v: number) => v >= Math.min(a, b) - slack && v <= Math.max(a, b) + slack;
    const boxed = this.own.filter(({ x, y }) => spans(from.x, at.x, x) && spans(from.y, at.y, y));
    const picked = distance(from, at) < slack ? under(at, this.own).slice(0, 1) : boxed;
    this.select(...picked.map(({ entity }) => entity));
  }

  /** Attacks the hostile at a point, or else moves there. Like the other orders, it returns whether it was sent. */
  send(at: Point): boolean {
    const hostiles = this.pieces().filter(
      ({ entity, traits }) => traits.health && entity.team >= 0 && entity.team !== this.battle.team,
    );
    const [target] = under(at, hostiles);
    return target ? this.#give("attack", { target: target.entity.id }) : this.move(at);
  }

  move(to: Point): boolean {
    const { x, y } = this.battle.terrain.nearest(to);
    return this.#give("move", { x, y });
  }

  stop(): boolean {
    return this.#give("stop");
  }

  dismiss(): boolean {
    return this.#give("dismiss");
  }

  /** Takes the controls of the selected unit, or else of the next. */
  driveAnother(): boolean {
    const { own, selected } = this;
    const driven = own.findIndex(({ entity }) => entity.get("controls.driven"));
    const next = selected.find((piece) => piece !== own[driven]) ?? own[(driven + 1) % own.length];
    this.select();
    return next !== undefined && this.battle.controls.command("drive", { unit: next.entity.id });
  }

  /** Goes under the units. */
  draw(pen: Pen, cursor: Point): void {
    for (const piece of this.own) {
      const { entity, traits } = piece;
      const radius = reachOf(traits.body) + 5;
      if (this.#selected.has(entity)) ring(pen, piece, radius, go, 1.8);
      else if (!entity.get("controls.driven")) dashed(pen, [3, 4], () => ring(pen, piece, radius, go, 1.1));

      const task = taskOf(entity);
      if (task !== "moving" && task !== "attacking") continue;
      const target = this.pieces().find(
        (other) => task === "attacking" && other.entity.id === entity.get("orders.target"),
      );
      const goal = target ?? { x: entity.get("orders.x"), y: entity.get("orders.y") };
      const color = task === "moving" ? go : strike;
      faded(pen, 0.6, () => dashed(pen, [6, 5], () => line(pen, piece, goal, color, 1.2)));
      ring(pen, goal, target ? reachOf(target.traits.body) + 6 : 7, color, 1.8);
    }
    if (!this.#anchor) return;
    const { x, y } = this.#anchor;
    slab(pen, (x + cursor.x) / 2, (y + cursor.y) / 2, Math.abs(cursor.x - x), Math.abs(cursor.y - y), `${go}24`);
    stroke(pen, go, 1);
  }

  #give(order: string, args: Record<string, number> = {}): boolean {
    const ids = this.addressed.slice(0, maxOrdered).map(({ entity }) => entity.id);
    return ids.length > 0 && this.battle.controls.command(order, args, ids);
  }
}

/** Nearest first. */
function under(at: Point, pieces: readonly Piece[]): Piece[] {
  return pieces
    .filter((piece) => distance(at, piece) < reachOf(piece.traits.body) + slack)
    .sort((a, b) => distance(at, a) - distance(at, b));
}
