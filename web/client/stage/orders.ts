// Lets the player select their own units and give them orders, and draws the selection and the orders.

import type { Battle, Entity } from "../../sdk/index.ts";
import { type Context2D, drawLine, fillBox, stroke, strokeCircle, withAlpha, withDash } from "../art/canvas.ts";
import { boundingRadius, type MapEntity } from "../battle/bodies.ts";
import { distance, type Point } from "../math.ts";

/** The values of `orders.task`. */
const tasks = ["free", "moving", "attacking", "holding"] as const;
export const taskOf = (entity: Entity) => tasks[entity.get("orders.task")];

/** The message for each `reason` of the event `order_refused`. */
export const orderErrors = [
  "",
  "That unit is gone",
  "That unit takes no such order",
  "There is no unit to order",
  "The target is lost",
  "That cannot be attacked",
];

const moveColor = "#8cf09a";
const attackColor = "#ff6a4d";
/** How far outside a body a click still selects it, in px. */
const clickTolerance = 8;
const maxOrdered = 60;

export class Orders {
  #selected = new Set<Entity>();
  /** Where the current selection drag began. */
  #dragStart: Point | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly units: () => readonly MapEntity[],
  ) {}

  get own(): MapEntity[] {
    return this.units().filter(({ entity, traits }) => traits.orders && entity.seat === this.battle.seat);
  }

  get selected(): MapEntity[] {
    return this.own.filter(({ entity }) => this.#selected.has(entity));
  }

  /**
   * The units that get the next order: the selection, or else those that the player is not driving, or else
   * the driven unit.
   */
  get recipients(): MapEntity[] {
    const { own, selected } = this;
    const squad = own.filter(({ entity }) => !entity.get("controls.driven"));
    return [selected, squad].find((group) => group.length > 0) ?? own;
  }

  select(...entities: Entity[]): void {
    this.#selected = new Set(entities);
  }

  beginDrag(at: Point): void {
    this.#dragStart = at;
  }

  /** A drag selects every unit in its box. A click selects the nearest unit under the cursor. */
  endDrag(at: Point): void {
    const from = this.#dragStart;
    if (!from) {
      return;
    }
    this.#dragStart = undefined;
    const isBetween = (a: number, b: number, value: number) =>
      value >= Math.min(a, b) - clickTolerance && value <= Math.max(a, b) + clickTolerance;
    const boxed = this.own.filter(({ x, y }) => isBetween(from.x, at.x, x) && isBetween(from.y, at.y, y));
    const picked = distance(from, at) < clickTolerance ? unitsAt(at, this.own).slice(0, 1) : boxed;
    this.select(...picked.map(({ entity }) => entity));
  }

  /** Attacks the enemy at a point, or else moves there. Like every order, it returns whether the command was sent. */
  attackOrMove(at: Point): boolean {
    const hostiles = this.units().filter(
      ({ entity, traits }) => traits.health && entity.team >= 0 && entity.team !== this.battle.team,
    );
    const [target] = unitsAt(at, hostiles);
    return target ? this.#sendOrder("attack", { target: target.entity.id }) : this.move(at);
  }

  move(to: Point): boolean {
    const { x, y } = this.battle.terrain.nearest(to);
    return this.#sendOrder("move", { x, y });
  }

  stop(): boolean {
    return this.#sendOrder("stop");
  }

  dismiss(): boolean {
    return this.#sendOrder("dismiss");
  }

  /** Takes control of the selected unit, or else of the next one. */
  driveAnother(): boolean {
    const { own, selected } = this;
    const driven = own.findIndex(({ entity }) => entity.get("controls.driven"));
    const next = selected.find((unit) => unit !== own[driven]) ?? own[(driven + 1) % own.length];
    this.select();
    return next !== undefined && this.battle.controls.command("drive", { unit: next.entity.id });
  }

  /** Call it before drawing the units. */
  draw(ctx: Context2D, cursor: Point): void {
    for (const unit of this.own) {
      const { entity, traits } = unit;
      const radius = boundingRadius(traits.body) + 5;
      if (this.#selected.has(entity)) {
        strokeCircle(ctx, unit, radius, moveColor, 1.8);
      } else if (!entity.get("controls.driven")) {
        withDash(ctx, [3, 4], () => strokeCircle(ctx, unit, radius, moveColor, 1.1));
      }

      const task = taskOf(entity);
      if (task !== "moving" && task !== "attacking") {
        continue;
      }
      const target = this.units().find(
        (other) => task === "attacking" && other.entity.id === entity.get("orders.target"),
      );
      const goal = target ?? { x: entity.get("orders.x"), y: entity.get("orders.y") };
      const color = task === "moving" ? moveColor : attackColor;
      withAlpha(ctx, 0.6, () => withDash(ctx, [6, 5], () => drawLine(ctx, unit, goal, color, 1.2)));
      strokeCircle(ctx, goal, target ? boundingRadius(target.traits.body) + 6 : 7, color, 1.8);
    }
    if (!this.#dragStart) {
      return;
    }
    const { x, y } = this.#dragStart;
    fillBox(
      ctx,
      (x + cursor.x) / 2,
      (y + cursor.y) / 2,
      Math.abs(cursor.x - x),
      Math.abs(cursor.y - y),
      `${moveColor}24`,
    );
    stroke(ctx, moveColor, 1);
  }

  #sendOrder(order: string, args: Record<string, number> = {}): boolean {
    const ids = this.recipients.slice(0, maxOrdered).map(({ entity }) => entity.id);
    return ids.length > 0 && this.battle.controls.command(order, args, ids);
  }
}

/** Returns the units under a point, nearest first. */
function unitsAt(at: Point, units: readonly MapEntity[]): MapEntity[] {
  return units
    .filter((unit) => distance(at, unit) < boundingRadius(unit.traits.body) + clickTolerance)
    .sort((a, b) => distance(at, a) - distance(at, b));
}
