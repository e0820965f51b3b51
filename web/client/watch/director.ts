import { type Battle, type Entity, noSeat, type View } from "../../sdk/index.ts";
import { camera } from "../backdrop.ts";
import { thingOf } from "../bodies.ts";
import { clamp, distance, type Point } from "../math.ts";
import { isSeated, seatName, seesAll } from "../teams.ts";
import { byId, readable } from "../ui/dom.ts";

const pans: Record<string, Point> = {
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
};
/** A held key has the camera chase a point this many px ahead. */
const panLead = 110;
/** How near a click must be to a unit, in px of the map, and how far the mouse may move in one, in px of the window. */
const reach = 40;
const jitter = 4;
const zooms = [0.5, 0.7, 1, 1.4];
/** A touchpad sends many small turns of the wheel for one step. */
const zoomEveryMs = 150;

/** Moves the camera for a viewer, until `signal` aborts: after a unit, or freely by keys, dragging and the minimap. */
export class Director {
  /** Multiplies the skin's. */
  zoom = 1;
  #battle: Battle | undefined;
  #view: View | undefined;
  /** The seat whose units are followed, one after another. Until one is chosen, the skin has the camera. */
  #seat: number | undefined;
  #unit: Entity | undefined;
  readonly #held = new Set<string>();
  #drag: { from: Point; moved: boolean } | undefined;
  #zoomedAt = 0;

  constructor(signal: AbortSignal) {
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
      addEventListener(type, listener, { signal });
    on("keydown", ({ code, ctrlKey, metaKey, altKey }) => {
      if (code in pans && !ctrlKey && !metaKey && !altKey) this.#held.add(code);
    });
    on("keyup", ({ code }) => this.#held.delete(code));
    on("blur", () => this.#held.clear());
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#release(event));
    on("wheel", ({ deltaY, target }) => target === camera.canvas && this.#zoom(-Math.sign(deltaY)));
    signal.addEventListener("abort", () => {
      camera.subject = undefined;
    });
  }

  /** Who is followed, if anybody. */
  get followed(): string | undefined {
    const seat = this.#seat ?? noSeat;
    if (this.#battle && seat >= 0) return seatName(this.#battle, seat);
    return this.#unit && readable(this.#unit.kind.name);
  }

  /** After a seek it keeps to the same seat, and after a change of side it chooses again. */
  attach(battle: Battle, view: View): void {
    const before = this.#battle;
    if (battle.team !== before?.team || battle.seat !== before.seat) this.#seat = camera.subject = undefined;
    [this.#battle, this.#view, this.#unit] = [battle, view, undefined];
  }

  update(): void {
    const ways = [...this.#held].flatMap((code) => pans[code] ?? []);
    if (ways.length > 0) {
      const along = (axis: keyof Point) => camera[axis] + ways.reduce((sum, way) => sum + way[axis] * panLead, 0);
      this.#roam({ x: along("x"), y: along("y") });
    }
    this.#seat ??= this.#firstChoice();
    if (!this.#unit || this.#view?.entities.get(this.#unit.id) !== this.#unit) {
      const own = this.#units.filter(({ seat }) => seat >= 0 && seat === this.#seat);
      this.#unit =
        own.find((unit) => unit.get("controls.driven")) ?? own.find((unit) => unit.kind.traits.controls) ?? own[0];
    }
    if (this.#unit) camera.subject = thingOf(this.#unit);
  }

  /** Follows the next seat that has a unit in view. */
  next(): void {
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

  /** A seat that drives a unit: the one watched as, or else a person's before a bot's. */
  #firstChoice(): number | undefined {
    const battle = this.#battle;
    if (!battle) return undefined;
    const isOpen = ({ seat, team }: Entity) =>
      isSeated(battle) ? seat === battle.seat : seat >= 0 && (seesAll(battle) || team === battle.team);
    const seats = this.#units.filter((unit) => unit.kind.traits.controls && isOpen(unit)).map(({ seat }) => seat);
    return seats.find((seat) => battle.roster.has(seat)) ?? seats[0];
  }

  #roam(to: Point): void {
    [this.#seat, this.#unit, camera.subject] = [noSeat, undefined, to];
  }

  #press({ target, offsetX, offsetY, clientX, clientY }: PointerEvent): void {
    const [minimap, map] = [byId("minimap"), this.#battle?.terrain];
    if (target === camera.canvas) this.#drag = { from: { x: clientX, y: clientY }, moved: false };
    if (target !== minimap || !map) return;
    this.#roam({ x: (offsetX / minimap.clientWidth) * map.width, y: (offsetY / minimap.clientHeight) * map.height });
  }

  #move({ clientX: x, clientY: y }: PointerEvent): void {
    const drag = this.#drag;
    if (!drag || (!drag.moved && distance(drag.from, { x, y }) < jitter)) return;
    const [from, to] = [camera.toMap(drag.from), camera.toMap({ x, y })];
    camera.x += from.x - to.x;
    camera.y += from.y - to.y;
    this.#roam({ x: camera.x, y: camera.y });
    this.#drag = { from: { x, y }, moved: true };
  }

  #release({ clientX: x, clientY: y }: PointerEvent): void {
    const isClick = this.#drag?.moved === false;
    this.#drag = undefined;
    if (!isClick) return;
    const away = (unit: Entity) => distance(thingOf(unit), camera.toMap({ x, y }));
    const [nearest] = this.#units.sort((a, b) => away(a) - away(b));
    if (nearest && away(nearest) < reach) [this.#seat, this.#unit] = [nearest.seat, nearest];
  }

  #zoom(step: number): void {
    if (performance.now() - this.#zoomedAt < zoomEveryMs) return;
    this.#zoomedAt = performance.now();
    this.zoom = zooms[clamp(zooms.indexOf(this.zoom) + step, 0, zooms.length - 1)] ?? 1;
  }
}
