// Binds the keys and commands that a custom game declares to letters of the keyboard.

import type { Battle, Field, Signal } from "../../sdk/index.ts";
import { boundingRadius, type MapEntity } from "../battle/bodies.ts";
import { bearing, distance, fullTurn, type Point } from "../math.ts";
import { humanize } from "../ui/format.ts";
import type { Tip } from "../ui/help.ts";
import { stock } from "./stock.ts";

/** The letters that no built-in control uses, nearest to the left hand first. */
const spareLetters = [..."TBYNUJIKOLP"];

interface Ability {
  name: string;
  letter: string;
  /** The command to send. An ability without one is a held key. */
  command?: Signal;
}

export class Abilities {
  readonly all: Ability[];

  constructor(
    private readonly battle: Battle,
    private readonly units: () => readonly MapEntity[],
  ) {
    const { keys, commands } = battle.scene.schema;
    const custom = [
      ...(keys ?? []).map((name) => ({ name })),
      ...(commands ?? []).map((command) => ({ name: command.name, command })),
    ]
      .filter(({ name }) => !stock.controls.has(name))
      .map((ability) => ({ ...ability, letter: this.#requestedLetter(ability.name) }));
    const free = new Set(spareLetters.filter((letter) => custom.every((ability) => ability.letter !== letter)));
    for (const ability of custom) {
      if (ability.letter) {
        continue;
      }
      // Prefer a letter from the ability's own name.
      ability.letter = [...ability.name.toUpperCase(), ...free].find((letter) => free.has(letter)) ?? "";
      free.delete(ability.letter);
    }
    this.all = custom.filter(({ letter }) => letter);
  }

  get tips(): Tip[] {
    return this.all.map(({ name, letter }) => [letter, humanize(name).toLowerCase()]);
  }

  /** The held keys, in the form of `Bindings.held`. */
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
    if (!command) {
      return undefined;
    }
    return () => {
      const own = this.units().find(({ entity }) => entity.get("controls.driven"));
      const args = (command.fields ?? []).map((field) => [field.name, this.#argument(field, own, pointer)]);
      this.battle.controls.command(command.name, Object.fromEntries(args), command.list && own ? [own.entity.id] : []);
    };
  }

  /** Returns the letter that the game asks for: the `key` setting of the component with the same name, if any. */
  #requestedLetter(name: string): string {
    const requested = this.battle.kinds.map(({ traits }) =>
      String((traits[name] as { key?: unknown } | undefined)?.key),
    );
    return requested.find((key) => /^[a-z]$/i.test(key))?.toUpperCase() ?? "";
  }

  #argument({ name, unit, min = 0, per }: Field, own: MapEntity | undefined, pointer: Point): number {
    if (name === "x" || name === "y") {
      return this.battle.terrain.nearest(pointer)[name];
    }
    if (unit === "turn") {
      return own ? ((bearing(own, pointer) / fullTurn + 1) % 1) * 360 : 0;
    }
    if (name === "unit") {
      return own?.entity.id ?? 0;
    }
    if (name !== "target") {
      return Math.max(0, min) / (per || 1);
    }
    return this.units().find((unit) => distance(unit, pointer) < boundingRadius(unit.traits.body) + 8)?.entity.id ?? 0;
  }
}
