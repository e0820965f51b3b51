// The spectator's camera, which follows a unit or moves freely by keys, dragging and the minimap.

import { type Battle, type Entity, noSeat, type View } from "../../sdk/index.ts";
import { camera } from "../backdrop.ts";
import { objectFromEntity } from "../battle/bodies.ts";
import { isSeated, seatName, seesAll } from "../battle/teams.ts";
import { clamp, distance, type Point } from "../math.ts";
import { byId, windowListener } from "../ui/dom.ts";
import { humanize } from "../ui/format.ts";

const panDirections: Record<string, Point> = {
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
};
/** While a key is held, the camera moves towards a point this many px ahead. */
const panLead = 110;
/** How close a click must be to a unit to follow it, in px of the map. */
const pickRadius = 40;
/** How far the mouse must move for a press to be a drag, in CSS px. */
const dragThreshold = 4;
const zoomLevels = [0.5, 0.7, 1, 1.4];
/** A touchpad sends a stream of small wheel events, so they are throttled. */
const zoomThrottleMs = 150;

/** Listens to the window until `signal` aborts. */
export class SpectatorCamera {
  /** Multiplies the skin's zoom. */
  zoom = 1;
  #battle: Battle | undefined;
  #view: View | undefined;
  /** The seat whose units the camera follows. Until one is chosen, the skin controls the camera. */
  #seat: number | undefined;
  #unit: Entity | undefined;
  readonly #held = new Set<string>();
  #drag: { from: Point; moved: boolean } | undefined;
  #zoomedAt = 0;

  constructor(signal: AbortSignal) {
    const on = windowListener(signal);
    on("keydown", ({ code, ctrlKey, metaKey, altKey }) => {
      if (code in panDirections && !ctrlKey && !metaKey && !altKey) {
        this.#held.add(code);
      }
    });
    on("keyup", ({ code }) => this.#held.delete(code));
    on("blur", () => this.#held.clear());
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#release(event));
    on("wheel", ({ deltaY, target }) => {
      if (target === camera.canvas) {
        this.#zoom(-Math.sign(deltaY));
      }
    });
    signal.addEventListener("abort", () => {
      camera.spectatorTarget = undefined;
    });
  }

  /** The name of the followed player or unit, if there is one. */
  get followed(): string | undefined {
    const seat = this.#seat ?? noSeat;
    if (this.#battle && seat >= 0) {
      return seatName(this.#battle, seat);
    }
    return this.#unit && humanize(this.#unit.kind.name);
  }

  /**
   * Switches to a new view. It keeps following the same seat after a seek, and chooses again after a change
   * of side.
   */
  attach(battle: Battle, view: View): void {
    const before = this.#battle;
    if (battle.team !== before?.team || battle.seat !== before.seat) {
      this.#seat = undefined;
      camera.spectatorTarget = undefined;
    }
    this.#battle = battle;
    this.#view = view;
    this.#unit = undefined;
  }

  update(): void {
    const directions = [...this.#held].flatMap((code) => panDirections[code] ?? []);
    if (directions.length > 0) {
      const along = (axis: keyof Point) =>
        camera[axis] + directions.reduce((sum, direction) => sum + direction[axis] * panLead, 0);
      this.#moveFreely({ x: along("x"), y: along("y") });
    }
    this.#seat ??= this.#defaultSeat();
    if (!this.#unit || this.#view?.entities.get(this.#unit.id) !== this.#unit) {
      const own = this.#units.filter(({ seat }) => seat >= 0 && seat === this.#seat);
      this.#unit =
        own.find((unit) => unit.get("controls.driven")) ?? own.find((unit) => unit.kind.traits.controls) ?? own[0];
    }
    if (this.#unit) {
      camera.spectatorTarget = objectFromEntity(this.#unit);
    }
  }

  /** Follows the next seat that has a unit in view. */
  followNext(): void {
    const seats = this.#seats;
    this.#seat = seats.find((seat) => seat > (this.#seat ?? noSeat)) ?? seats[0];
    this.#unit = undefined;
  }

  get #units(): Entity[] {
    return this.#view?.having("body.x").filter((entity) => !entity.remembered) ?? [];
  }

  get #seats(): number[] {
    return this.#units.flatMap(({ seat }) => (seat < 0 ? [] : seat)).sort((a, b) => a - b);
  }

  /** Returns the seat to follow at first: the one being watched as, or else a human's in preference to a bot's. */
  #defaultSeat(): number | undefined {
    const battle = this.#battle;
    if (!battle) {
      return undefined;
    }
    const canFollow = ({ seat, team }: Entity) =>
      isSeated(battle) ? seat === battle.seat : seat >= 0 && (seesAll(battle) || team === battle.team);
    const seats = this.#units.filter((unit) => unit.kind.traits.controls && canFollow(unit)).map(({ seat }) => seat);
    return seats.find((seat) => battle.roster.has(seat)) ?? seats[0];
  }

  #moveFreely(to: Point): void {
    this.#seat = noSeat;
    this.#unit = undefined;
    camera.spectatorTarget = to;
  }

  #press({ target, offsetX, offsetY, clientX, clientY }: PointerEvent): void {
    const minimap = byId("minimap");
    const map = this.#battle?.terrain;
    if (target === camera.canvas) {
      this.#drag = { from: { x: clientX, y: clientY }, moved: false };
    }
    if (target !== minimap || !map) {
      return;
    }
    this.#moveFreely({
      x: (offsetX / minimap.clientWidth) * map.width,
      y: (offsetY / minimap.clientHeight) * map.height,
    });
  }

  #move({ clientX: x, clientY: y }: PointerEvent): void {
    const drag = this.#drag;
    if (!drag || (!drag.moved && distance(drag.from, { x, y }) < dragThreshold)) {
      return;
    }
    const from = camera.toMap(drag.from);
    const to = camera.toMap({ x, y });
    camera.x += from.x - to.x;
    camera.y += from.y - to.y;
    this.#moveFreely({ x: camera.x, y: camera.y });
    this.#drag = { from: { x, y }, moved: true };
  }

  #release({ clientX: x, clientY: y }: PointerEvent): void {
    const isClick = this.#drag?.moved === false;
    this.#drag = undefined;
    if (!isClick) {
      return;
    }
    const distanceTo = (unit: Entity) => distance(objectFromEntity(unit), camera.toMap({ x, y }));
    const [nearest] = this.#units.sort((a, b) => distanceTo(a) - distanceTo(b));
    if (nearest && distanceTo(nearest) < pickRadius) {
      this.#seat = nearest.seat;
      this.#unit = nearest;
    }
  }

  #zoom(step: number): void {
    if (performance.now() - this.#zoomedAt < zoomThrottleMs) {
      return;
    }
    this.#zoomedAt = performance.now();
    this.zoom = zoomLevels[clamp(zoomLevels.indexOf(this.zoom) + step, 0, zoomLevels.length - 1)] ?? 1;
  }
}
