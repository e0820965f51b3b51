import type { Choices, Game, Mode, Parameter } from "../../sdk/index.ts";
import { skinOf } from "../skins.ts";
import { button, byId, clock, element, readable, setText } from "./dom.ts";

/** What to ask the server for. Whatever is missing takes its default. */
export interface Choice extends Choices {
  game?: string;
  mode?: string;
}

/** The start screen's choice of mode, parameters and vehicle, from what the server offers. */
export class Chooser {
  #games: readonly Game[] = [];

  constructor(
    public choice: Choice,
    private readonly onGame: (game: Game) => void,
  ) {}

  /** Keeps as much of the choice as is still on offer. */
  offer(listed: readonly Game[]): void {
    // A ranked mode is entered by its queue, and not by asking for a seat.
    const games = listed.map((game) => ({ ...game, modes: game.modes?.filter((mode) => !mode.ranked) ?? null }));
    this.#games = games;
    const game = games.find(({ name }) => name === this.choice.game) ?? games[0];
    const mode = game?.modes?.find(({ name }) => name === this.choice.mode) ?? game?.modes?.[0];
    if (!game || !mode) return;
    this.onGame(game);
    this.#listModes();
    this.#choose(game, mode);
    byId("sign-in").hidden = false;
  }

  #listModes(): void {
    const cards = this.#games.flatMap((game) =>
      (game.modes ?? []).map((mode) => {
        const title = element("b", "", this.#games.length > 1 ? `${game.title}: ${mode.title}` : mode.title);
        const card = button("card", () => this.#choose(game, mode), title, skinOf(game.name).blurbs[mode.name] ?? "");
        Object.assign(card.dataset, { game: game.name, mode: mode.name });
        return card;
      }),
    );
    byId("modes").replaceChildren(...cards);
  }

  #choose(game: Game, mode: Mode): void {
    const before = this.choice;
    const same = before.game === game.name && before.mode === mode.name;
    const parameters: Record<string, string> = {};
    this.choice = { game: game.name, mode: mode.name, parameters };
    if (before.game && before.game !== game.name) this.onGame(game);
    press("modes", (card) => card.game === game.name && card.mode === mode.name);

    const fields = (mode.parameters ?? []).map((parameter) =>
      fieldFor(parameter, (same && before.parameters?.[parameter.name]) || parameter.default, (value) => {
        parameters[parameter.name] = value;
      }),
    );
    byId("parameters").replaceChildren(...fields);

    const [skin, vehicles, catalog] = [skinOf(game.name), mode.vehicles ?? [], game.kinds ?? {}];
    const take = (vehicle: string | undefined) => {
      this.choice.vehicle = vehicle;
      press("vehicles", (card) => card.kind === vehicle);
      byId("vehicle-facts").replaceChildren(vehicle ? skin.factsOf(vehicle, vehicles, catalog) : "");
    };
    const cards = vehicles.map((kind) => {
      const card = button("card", () => take(kind), skin.portraitOf(kind, catalog), readable(kind));
      card.dataset.kind = kind;
      return card;
    });
    byId("vehicles").replaceChildren(...cards);
    take(vehicles.find((kind) => kind === before.vehicle) ?? vehicles[0]);
  }
}

function press(row: string, isChosen: (card: DOMStringMap) => boolean): void {
  for (const card of byId(row).querySelectorAll("button")) card.ariaPressed = String(isChosen(card.dataset));
}

const secondsIn = (time: string) => Number.parseInt(time, 10) * (time.endsWith("m") ? 60 : 1);

/** A list for a choice, and a slider for a number or a time. `set` hears the first value too, brought within bounds. */
function fieldFor(parameter: Parameter, value: string, set: (value: string) => void): HTMLElement {
  const { name, type, choices, min = 0, max = 0 } = parameter;
  const shown = element("b", "");
  const control = document.createElement(choices ? "select" : "input");
  if (control instanceof HTMLSelectElement) {
    control.append(...(choices ?? []).map((choice) => new Option(readable(choice), choice)));
    control.value = choices?.includes(value) ? value : parameter.default;
  } else {
    const amount = type === "time" ? secondsIn(value) : Number(value);
    // A slider's steps count from its least value, and must not pass over the one that it starts at.
    const step = type === "time" && (amount - min) % 30 === 0 ? 30 : 1;
    Object.assign(control, { type: "range", min, max, step, value: amount });
  }
  control.name = name;
  const report = () => {
    set(type === "time" ? `${control.value}s` : control.value);
    if (!choices) setText(shown, type === "time" ? clock(Number(control.value)) : control.value);
  };
  control.oninput = report;
  report();
  return element("label", "", element("span", "caption", parameter.title), shown, control);
}
