import type { Terrain } from "../../sdk/index.ts";
import { offscreen, type Pen, penFor } from "../art/pen.ts";
import { sceneryThing, type Thing, thingOf } from "../bodies.ts";
import { origin, type Point } from "../math.ts";
import type { Seat } from "../skin.ts";
import { isSeated } from "../teams.ts";
import { byId } from "../ui/dom.ts";
import { Action } from "./action.ts";
import { type Land, liesFlat, paintMeadow } from "./art/meadow.ts";
import { Board } from "./board.ts";
import { drawCrowd, type Prop } from "./crowd.ts";
import { Flights } from "./flights.ts";
import type { Hand } from "./hand.ts";
import { allows, drawGhost, drawGround } from "./placing.ts";
import { traitsOf } from "./traits.ts";
import { Troops } from "./troops.ts";

/** The heights of the scores, the tray and a viewer's bar, in rem. None is filled yet when the first picture is drawn. */
const [scoresRem, trayRem, barRem] = [4, 11, 6.6];
const rim = 12;

/** The picture of a duel. The camera works in px of the stage, and shows all of it. */
export class Stage {
  readonly #pen: Pen;
  readonly #land: Land;
  readonly #boulders: Prop[];
  /** Where each prize stood, by its place, so that a fallen one leaves a ruin. */
  readonly #sites = new Map<string, Prop>();
  readonly #troops: Troops;
  readonly #flights: Flights;
  readonly #action: Action;
  #meadow: { image: HTMLCanvasElement; scale: number; y: number } | undefined;
  #seconds = 0;

  /** Which end is the viewer's is known only from the first frame, so before it there is no stage. */
  static of(seat: Seat, hand: Hand): Stage | undefined {
    const { battle, view } = seat;
    const home = view.having("body.x").find(({ kind, team }) => kind.traits.prize && team === Math.max(0, battle.team));
    return home && new Stage(seat, hand, new Board(battle.terrain, thingOf(home)));
  }

  private constructor(
    private readonly seat: Seat,
    private readonly hand: Hand,
    readonly board: Board,
  ) {
    const { battle, view, camera, sound } = seat;
    this.#pen = penFor(camera.canvas, { alpha: false });
    this.#land = { roads: roadsOf(battle.terrain), scenery: battle.scenery.map(sceneryThing) };
    this.#boulders = this.#land.scenery
      .filter((thing) => !liesFlat(thing))
      .map((thing) => ({ ...board.toStage(thing), traits: traitsOf(thing) }));
    this.#troops = new Troops(battle, view, board);
    this.#flights = new Flights(battle, view, board);
    this.#action = new Action(seat, board, this.#troops);
    sound.listener = origin;
  }

  /** `pointer` is where the player holds the picked card, on the stage, if that is over the field. */
  frame(dt: number, pointer: () => Point | undefined): void {
    const [hand, board, pen] = [this.hand, this.board, this.#pen];
    this.#seconds += dt;
    this.#troops.update(dt);
    this.#action.update(dt);

    this.#drawMeadow();
    const [card, front] = [hand.cardAt(hand.picked), hand.deck?.get("deck.front") ?? 0];
    if (card?.traits.body) drawGround(pen, board, front);
    this.#action.drawGround(pen);
    this.#flights.drawTargets(pen);
    drawCrowd(pen, this.seat.view, this.#troops.all, [...this.#boulders, ...this.#ruins()]);
    this.#flights.draw(pen, this.#seconds);
    this.#action.drawAir(pen, dt);
    const at = pointer();
    if (!card || !at) return;
    drawGhost(pen, traitsOf(card), at, allows(board, traitsOf(card), at, front, this.#obstacles()), this.#seconds);
  }

  /** Leaves the pen drawing in px of the stage. */
  #drawMeadow(): void {
    const [{ camera }, pen] = [this.seat, this.#pen];
    const { width, height } = camera.canvas;
    if (this.#meadow?.image.width !== width || this.#meadow.image.height !== height) {
      this.#meadow = this.#paintMeadow(width, height);
    }
    Object.assign(camera, { x: 0, y: this.#meadow.y, scale: this.#meadow.scale });
    pen.resetTransform();
    pen.drawImage(this.#meadow.image, 0, 0);
    camera.frame(pen);
    pen.lineJoin = pen.lineCap = "round";
  }

  #paintMeadow(width: number, height: number) {
    const [{ battle, camera }, { half }] = [this.seat, this.board];
    const footRem = (isSeated(battle) ? trayRem : 0) + (battle.watched ? barRem : 0);
    const density = height / innerHeight;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) * density;
    const [above, below] = [byId("scores").offsetTop * density + scoresRem * rem, footRem * rem];
    const room = Math.max(height / 3, height - above - below);
    const scale = Math.min(width / 2 / (half.x + rim), room / 2 / (half.y + rim));
    const y = (below - above) / 2 / scale;
    const pen = offscreen(width, height, { alpha: false });
    Object.assign(camera, { x: 0, y, scale }).frame(pen);
    pen.lineJoin = pen.lineCap = "round";
    paintMeadow(pen, this.board, this.#land, camera.bounds);
    return { image: pen.canvas, scale, y };
  }

  #ruins(): Prop[] {
    const standing = new Set<string>();
    for (const { x, y, traits } of this.#troops.all.filter(({ traits }) => traits.prize)) {
      standing.add(`${x} ${y}`);
      this.#sites.set(`${x} ${y}`, { x, y, traits: { body: traits.body, look: { shape: "rubble" } } });
    }
    return [...this.#sites].flatMap(([place, ruin]) => (standing.has(place) ? [] : [ruin]));
  }

  #obstacles(): Thing[] {
    const structures = this.#troops.all.filter(({ traits }) => !traits.marches).map(({ entity }) => thingOf(entity));
    return [...this.#land.scenery.filter(({ traits }) => traits.body), ...structures];
  }
}

function roadsOf(terrain: Terrain): Point[] {
  const { columns, rows, cell } = terrain;
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: ((i % columns) + 0.5) * cell,
    y: (Math.floor(i / columns) + 0.5) * cell,
  })).filter(({ x, y }) => terrain.textureAt(x, y) === "road");
}
