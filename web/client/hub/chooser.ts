import type { Choices, Mode } from "../../sdk/index.ts";
import { Saved } from "../saved.ts";
import { button, element, readable } from "../ui/dom.ts";
import { nounIn } from "./loadout.ts";
import { fieldFor } from "./parameter.ts";
import type { Content, Visit } from "./visit.ts";

export interface Choice extends Choices {
  game: string;
  mode: string;
}

/** One of the ways into a battle. */
export interface Way {
  name: string;
  modes: readonly Mode[];
  /** What the player may set. */
  sets: readonly (keyof Choices)[];
  blurbOf?(mode: Mode): string;
  /** What goes under the choice. `choice` is kept up to date, and `fields` has an `input` event when it changes. */
  finish(mode: Mode, choice: Choice, fields: EventTarget): Content;
}

/** The choice of a mode, its parameters and a vehicle, from what the server offers. The window remembers it. */
export function chooser(visit: Visit, way: Way): Content {
  const saved = new Saved<Choice>(`choice:${visit.game.name}:${way.name}`);
  const details = element("div", "stack");

  const choose = (mode: Mode) => {
    const before = saved.value;
    const parameters: Record<string, string> = {};
    const choice: Choice = { game: visit.game.name, mode: mode.name, parameters };
    const fields = (way.sets.includes("parameters") ? (mode.parameters ?? []) : []).map((parameter) => {
      const kept = before?.mode === mode.name ? before.parameters?.[parameter.name] : undefined;
      return fieldFor(parameter, kept ?? parameter.default, (value) => {
        parameters[parameter.name] = value;
        saved.value = choice;
      });
    });
    const take = (vehicle: string) => {
      choice.vehicle = vehicle;
      saved.value = choice;
    };
    const offered = way.sets.includes("vehicle") ? vehiclesOnOffer(visit, mode) : [];
    const picks = offered.length > (mode.kit === "only" ? 1 : 0);
    const kit = picks ? vehicles(visit, mode, offered, before?.vehicle, take) : mode.kit ? [loadout(visit)] : [];
    saved.value = choice;
    press(cards, (card) => card.mode === mode.name);
    const settings = element("div", "parameters", ...fields);
    details.replaceChildren(settings, ...kit, ...way.finish(mode, choice, settings));
  };

  const cards = way.modes.map((mode) => {
    const blurb = visit.skin.blurbs[mode.name] ?? way.blurbOf?.(mode) ?? "";
    const card = button("card", () => choose(mode), element("b", "", mode.title), blurb);
    card.dataset.mode = mode.name;
    return card;
  });
  const first = way.modes.find(({ name }) => name === saved.value?.mode) ?? way.modes[0];
  if (first) choose(first);
  return [element("div", "cards modes", ...cards), details];
}

function press(cards: readonly HTMLElement[], isChosen: (card: DOMStringMap) => boolean): void {
  for (const card of cards) card.ariaPressed = String(isChosen(card.dataset));
}

/** A mode that takes only loadouts offers what the player has equipped, in their order. */
function vehiclesOnOffer(visit: Visit, mode: Mode): string[] {
  const all = mode.vehicles ?? [];
  if (mode.kit !== "only") return all;
  const equipped = (visit.career.loadout ?? []).flatMap((name) => visit.item(name)?.levels[0]?.kind ?? []);
  return [...new Set(equipped)].filter((kind) => all.includes(kind));
}

/** Where loadouts count, each is shown as the player has upgraded it, and the loadout's first is chosen at the start. */
function vehicles(
  visit: Visit,
  mode: Mode,
  offered: readonly string[],
  before: string | undefined,
  set: (vehicle: string) => void,
): Content {
  const itemOf = (kind: string) => (mode.kit ? visit.items.find(({ levels }) => levels[0]?.kind === kind) : undefined);
  const inBattle = (kind: string, item = itemOf(kind)) => (item ? visit.kindOf(item) : kind);
  const facts = element("div", "");
  const take = (kind: string) => {
    set(kind);
    press(cards, (card) => card.kind === kind);
    facts.replaceChildren(
      visit.skin.factsOf(
        inBattle(kind),
        offered.map((other) => inBattle(other)),
        visit.kinds,
      ),
    );
  };
  const cards = offered.map((kind) => {
    const card = button("card", () => take(kind), visit.skin.portraitOf(inBattle(kind), visit.kinds), readable(kind));
    card.dataset.kind = kind;
    return card;
  });
  const lead = mode.kit ? visit.item(visit.career.loadout?.[0])?.levels[0]?.kind : before;
  const first = offered.find((kind) => kind === lead) ?? offered[0];
  if (first) take(first);
  return offered.length < 2 ? [] : [element("div", "cards vehicles", ...cards), facts];
}

function loadout(visit: Visit): HTMLElement {
  const items = (visit.career.loadout ?? []).flatMap((name) => visit.item(name) ?? []);
  const cards = items.map((item) => element("div", "card still", visit.portraitOf(item), item.title));
  const change = button("small", () => visit.host.go("headquarters"), "Change");
  const made = element(
    "div",
    "stack tight",
    element("span", "caption", `Your ${nounIn(visit.skin)}`),
    element("div", "cards slots", ...cards, change),
  );
  made.hidden = items.length === 0;
  return made;
}
