import { Emitter } from "./emitter.ts";
import { Entity } from "./entity.ts";
import type { Scene } from "./messages.ts";
import { type Kind, stepsPerUnit } from "./schema.ts";
import { emptyFrame, type Frame, type WireEvent } from "./wire/decoder.ts";

/** A square that holds a radar contact. `x` and `y` are its centre. */
export interface Mark {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A square of a big battle's minimap. `friends` counts the team's objects, and `others` the rest, with radar marks. */
export interface Crowd {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly friends: number;
  readonly others: number;
}

/** Something that happened during a tick, with its values by name in natural units. */
export interface GameEvent {
  readonly name: string;
  readonly values: Readonly<Record<string, number>>;
}

interface Notifications {
  create: [Entity];
  update: [Entity];
  remove: [Entity];
  markCreate: [Mark];
  markRemove: [Mark];
  event: [GameEvent];
  /** Follows the other notifications of a frame. */
  tick: [Frame];
}

/**
 * What one seat knows. Notifications come once the whole frame is applied. A keyframe gives notifications only for
 * what differs, so a listener need not care about resyncs.
 */
export class View extends Emitter<Notifications> {
  entities: ReadonlyMap<number, Entity> = new Map();
  marks: ReadonlyMap<number, Mark> = new Map();
  frame = emptyFrame;
  /** How far the view is from its frame towards the next. It is 0 except in a playback. */
  fraction = 0;
  /** Whether the frame follows a gap, a rewind or a seek. Its changes are then old, so do not animate them. */
  cut = false;

  constructor(
    readonly scene: Scene,
    readonly kinds: readonly Kind[],
  ) {
    super();
  }

  get tick(): number {
    return this.frame.tick + this.fraction;
  }

  /** In a big battle, what the team knows of beyond the regions around the camera. It is up to 32 ticks old. */
  get crowds(): Crowd[] {
    const { width, region = 0 } = this.scene.map;
    const { left, top, right, bottom } = this.frame.window;
    const size = region / 2;
    const columns = Math.ceil(width / size);
    return this.frame.overview.flatMap(([friends, others], i) => {
      const x = ((i % columns) + 0.5) * size;
      const y = (Math.floor(i / columns) + 0.5) * size;
      const isNear = x > left * region && x < right * region && y > top * region && y < bottom * region;
      return friends + others > 0 && !isNear ? [{ x, y, size, friends, others }] : [];
    });
  }

  /** The time from now to a tick, which is negative for a past one. */
  secondsUntil(tick: number): number {
    return ((tick - this.tick) * this.scene.tick_ms) / 1000;
  }

  /** The entities that have a field, in ascending order of id. */
  having(field: string): Entity[] {
    return [...this.entities.values()].filter((entity) => entity.has(field));
  }

  /** Replaces the view's state with a frame, and notifies listeners of the differences. */
  apply(frame: Frame): void {
    const { entities, marks } = this;
    // A keyframe may repeat a tick, even in a new epoch, and its events must not happen twice.
    const repeated = this.frame !== emptyFrame && frame.tick === this.frame.tick;
    const changed = this.#applyObjects(frame);
    this.marks = new Map([...frame.marks].map((id) => [id, marks.get(id) ?? this.#newMark(id)]));
    this.cut = frame.epoch !== this.frame.epoch || frame.tick > this.frame.tick + 1;
    this.frame = frame;

    for (const entity of entities.values()) {
      if (this.entities.get(entity.id) !== entity) {
        this.emit("remove", entity);
      }
    }
    for (const entity of changed) {
      this.emit(entities.get(entity.id) === entity ? "update" : "create", entity);
    }
    for (const mark of marks.values()) {
      if (!this.marks.has(mark.id)) {
        this.emit("markRemove", mark);
      }
    }
    for (const mark of this.marks.values()) {
      if (!marks.has(mark.id)) {
        this.emit("markCreate", mark);
      }
    }
    if (!repeated) {
      for (const event of [...frame.events, ...frame.privateEvents]) {
        this.emit("event", this.#toGameEvent(event));
      }
    }
    this.emit("tick", frame);
  }

  /** Returns the entities that are new or differ. */
  #applyObjects(frame: Frame): Entity[] {
    const privates = new Map(frame.privateObjects.map((object) => [object.id, object.values]));
    const entities = new Map<number, Entity>();
    const changed: Entity[] = [];
    for (const { id, kind: index, values } of frame.objects) {
      const kind = this.kinds[index];
      if (!kind) {
        continue;
      }
      // After a rewind to a new epoch, an id may stand for an object of another kind.
      const held = this.entities.get(id);
      const entity = held?.kind === kind ? held : new Entity(id, kind, this);
      const own = privates.get(id);
      if (entity !== held || !equal(entity.shared, values) || !equal(entity.private, own)) {
        changed.push(entity);
      }
      entity.shared = values;
      entity.private = own;
      entity.upcoming = undefined;
      entities.set(id, entity);
    }
    this.entities = entities;
    return changed;
  }

  #newMark(id: number): Mark {
    const { width, mark_size: size } = this.scene.map;
    const columns = Math.ceil(width / size);
    return { id, size, x: ((id % columns) + 0.5) * size, y: (Math.floor(id / columns) + 0.5) * size };
  }

  #toGameEvent({ signal, values }: WireEvent): GameEvent {
    const named = signal.fields?.map((f, i) => [f.name, (values[i] ?? 0) / stepsPerUnit(f, this.scene.tick_ms)]);
    return { name: signal.name, values: Object.fromEntries(named ?? []) };
  }
}

function equal(a: readonly number[] | undefined, b: readonly number[] | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && a.every((v, i) => v === b[i]));
}
