// Draws a card battle. The camera works in stage coordinates (see board.ts), and always shows the whole field.

import type { Terrain } from "../../sdk/index.ts";
import { type Context2D, contextOf, createOffscreen } from "../art/canvas.ts";
import { type MapObject, objectFromEntity, objectFromScenery } from "../battle/bodies.ts";
import { homeTeam, isSeated } from "../battle/teams.ts";
import { origin, type Point } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import { byId } from "../ui/dom.ts";
import { isFlat, type MapFeatures, paintMeadow } from "./art/meadow.ts";
import { Board } from "./board.ts";
import { drawTroops, type Prop } from "./draw-troops.ts";
import { Feedback } from "./feedback.ts";
import type { Hand } from "./hand.ts";
import { canPlaceCard, drawForbiddenArea, drawGhost } from "./placement.ts";
import { Projectiles } from "./projectiles.ts";
import { traitsOf } from "./traits.ts";
import { Troops } from "./troops.ts";

/**
 * The heights of the score panel, the card tray and the spectator's bar, in rem. They cannot be measured,
 * because they are still empty when the first frame is drawn.
 */
const scoresRem = 4;
const trayRem = 11;
const barRem = 6.6;
const margin = 12;

export class Stage {
  readonly #ctx: Context2D;
  readonly #features: MapFeatures;
  readonly #boulders: Prop[];
  /** Where each tower or bunker has stood, keyed by position, so that a destroyed one leaves a ruin. */
  readonly #buildingSites = new Map<string, Prop>();
  readonly #troops: Troops;
  readonly #projectiles: Projectiles;
  readonly #feedback: Feedback;
  #meadow: { image: HTMLCanvasElement; scale: number; y: number } | undefined;
  #seconds = 0;

  /** Returns undefined until the first frame has arrived, because only that shows which end is the viewer's. */
  static create(context: SkinContext, hand: Hand): Stage | undefined {
    const { battle, view } = context;
    const home = view.having("body.x").find(({ kind, team }) => kind.traits.prize && team === homeTeam(battle));
    return home && new Stage(context, hand, new Board(battle.terrain, objectFromEntity(home)));
  }

  private constructor(
    private readonly context: SkinContext,
    private readonly hand: Hand,
    readonly board: Board,
  ) {
    const { battle, view, camera, sound } = context;
    this.#ctx = contextOf(camera.canvas, { alpha: false });
    this.#features = { roads: roadsOf(battle.terrain), scenery: battle.scenery.map(objectFromScenery) };
    this.#boulders = this.#features.scenery
      .filter((object) => !isFlat(object))
      .map((object) => ({ ...board.toStage(object), traits: traitsOf(object) }));
    this.#troops = new Troops(battle, view, board);
    this.#projectiles = new Projectiles(battle, view, board);
    this.#feedback = new Feedback(context, board, this.#troops);
    sound.listener = origin;
  }

  /** Updates and draws one frame. `pointer` returns the cursor's stage position if it is over the field. */
  frame(dt: number, pointer: () => Point | undefined): void {
    const { hand } = this;
    const { board } = this;
    const ctx = this.#ctx;
    this.#seconds += dt;
    this.#troops.update(dt);
    this.#feedback.update(dt);

    this.#drawMeadow();
    const card = hand.cardAt(hand.picked);
    const front = hand.deck?.get("deck.front") ?? 0;
    if (card?.traits.body) {
      drawForbiddenArea(ctx, board, front);
    }
    this.#feedback.drawGround(ctx);
    this.#projectiles.drawTargets(ctx);
    drawTroops(ctx, this.context.view, this.#troops.all, [...this.#boulders, ...this.#ruins()]);
    this.#projectiles.draw(ctx, this.#seconds);
    this.#feedback.drawAir(ctx, dt);
    const at = pointer();
    if (!card || !at) {
      return;
    }
    drawGhost(
      ctx,
      traitsOf(card),
      at,
      canPlaceCard(board, traitsOf(card), at, front, this.#obstacles()),
      this.#seconds,
    );
  }

  /** Draws the cached background, and leaves the context in stage coordinates. */
  #drawMeadow(): void {
    const { camera } = this.context;
    const ctx = this.#ctx;
    const { width, height } = camera.canvas;
    if (this.#meadow?.image.width !== width || this.#meadow.image.height !== height) {
      this.#meadow = this.#paintMeadow(width, height);
    }
    Object.assign(camera, { x: 0, y: this.#meadow.y, scale: this.#meadow.scale });
    ctx.resetTransform();
    ctx.drawImage(this.#meadow.image, 0, 0);
    camera.applyTransform(ctx);
    ctx.lineJoin = "round";
    ctx.lineCap = "round";
  }

  #paintMeadow(width: number, height: number) {
    const { battle, camera } = this.context;
    const { half } = this.board;
    const footRem = (isSeated(battle) ? trayRem : 0) + (battle.watched ? barRem : 0);
    const density = height / innerHeight;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) * density;
    const above = byId("scores").offsetTop * density + scoresRem * rem;
    const below = footRem * rem;
    const availableHeight = Math.max(height / 3, height - above - below);
    const scale = Math.min(width / 2 / (half.x + margin), availableHeight / 2 / (half.y + margin));
    const y = (below - above) / 2 / scale;
    const ctx = createOffscreen(width, height, { alpha: false });
    Object.assign(camera, { x: 0, y, scale }).applyTransform(ctx);
    ctx.lineJoin = "round";
    ctx.lineCap = "round";
    paintMeadow(ctx, this.board, this.#features, camera.bounds);
    return { image: ctx.canvas, scale, y };
  }

  #ruins(): Prop[] {
    const standing = new Set<string>();
    for (const { x, y, traits } of this.#troops.all.filter(({ traits }) => traits.prize)) {
      standing.add(`${x} ${y}`);
      this.#buildingSites.set(`${x} ${y}`, { x, y, traits: { body: traits.body, look: { shape: "rubble" } } });
    }
    return [...this.#buildingSites].flatMap(([key, ruin]) => (standing.has(key) ? [] : [ruin]));
  }

  #obstacles(): MapObject[] {
    const structures = this.#troops.all
      .filter(({ traits }) => !traits.marches)
      .map(({ entity }) => objectFromEntity(entity));
    return [...this.#features.scenery.filter(({ traits }) => traits.body), ...structures];
  }
}

function roadsOf(terrain: Terrain): Point[] {
  const { columns, rows, cell } = terrain;
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: ((i % columns) + 0.5) * cell,
    y: (Math.floor(i / columns) + 0.5) * cell,
  })).filter(({ x, y }) => terrain.textureAt(x, y) === "road");
}
