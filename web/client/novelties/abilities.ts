import type { Battle, Field, Signal } from "../../sdk/index.ts";
import { type Piece, reachOf } from "../bodies.ts";
import { bearing, distance, type Point, turn } from "../math.ts";
import { readable } from "../ui/dom.ts";
import type { Tip } from "../ui/help.ts";
import { stock } from "./stock.ts";

/** The letters that no stock control has, nearest to the left hand first. */
const spare = [..."TBYNUJIKOLP"];

interface Ability {
  name: string;
  letter: string;
  /** Without one it is a key that is held. */
  command?: Signal;
}

/** A game's own keys and commands, each on a letter. */
export class Abilities {
  readonly all: Ability[];

  constructor(
    private readonly battle: Battle,
    private readonly pieces: () => readonly Piece[],
  ) {
    const { keys, commands } = battle.scene.schema;
    const novel = [
      ...(keys ?? []).map((name) => ({ name })),
      ...(commands ?? []).map((command) => ({ name: command.name, command })),
    ]
      .filter(({ name }) => !stock.controls.has(name))
      .map((ability) => ({ ...ability, letter: this.#askedFor(ability.name) }));
    const free = new Set(spare.filter((letter) => novel.every((ability) => ability.letter !== letter)));
    for (const ability of novel) {
      ability.letter ||= [...ability.name.toUpperCase(), ...free].find((letter) => free.delete(letter)) ?? "";
    }
    this.all = novel.filter(({ letter }) => letter);
  }

  get tips(): Tip[] {
    return this.all.map(({ name, letter }) => [letter, readable(name).toLowerCase()]);
  }

  /** For `Bindings.held`. */
  get held(): Record<string, string> {
    return Object.fromEntries(
      this.all.filter(({ command }) => !command).map(({ name, letter }) => [`Key${letter}`, name]),
    );
  }

  has(code: string): boolean {
    return this.all.some(({ letter }) => code === `Key${letter}`);
  }

  actionFor(code: string, pointer: Point): (() => void) | undefined {
    const command = this.all.find(({ letter }) => code === `Key${letter}`)?.command;
    if (!command) return undefined;
    return () => {
      const own = this.pieces().find(({ entity }) => entity.get("controls.driven"));
      const args = (command.fields ?? []).map((field) => [field.name, this.#argument(field, own, pointer)]);
      this.battle.controls.command(command.name, Object.fromEntries(args), command.list && own ? [own.entity.id] : []);
    };
  }

  /** The letter in the setting `key` of the component of the same name, if a kind has one. */
  #askedFor(name: string): string {
    const asked = this.battle.kinds.map(({ traits }) => String((traits[name] as { key?: unknown } | undefined)?.key));
    return asked.find((key) => /^[a-z]$/i.test(key))?.toUpperCase() ?? "";
  }

  #argument({ name, unit, min = 0, per }: Field, own: Piece | undefined, pointer: Point): number {
    if (name === "x" || name === "y") return this.battle.terrain.nearest(pointer)[name];
    if (unit === "turn") return own ? ((bearing(own, pointer) / turn + 1) % 1) * 360 : 0;
    if (name === "unit") return own?.entity.id ?? 0;
    if (name !== "target") return Math.max(0, min) / (per || 1);
    return this.pieces().find((piece) => distance(piece, pointer) < reachOf(piece.traits.body) + 8)?.entity.id ?? 0;
  }
}
