// The form for choosing a battle's mode, parameters and vehicle.

import type { Choices, Mode } from "../../sdk/index.ts";
import { StoredValue } from "../storage.ts";
import { button, element } from "../ui/dom.ts";
import { humanize } from "../ui/format.ts";
import { loadoutNoun } from "./loadout.ts";
import type { Content, PageContext } from "./page.ts";
import { parameterField } from "./parameter-field.ts";
import { stakeSummary } from "./stake-summary.ts";

export interface BattleChoice extends Choices {
  game: string;
  mode: string;
}

/** One way to enter a battle, such as quick play or a ranked queue. */
export interface PlayOption {
  name: string;
  modes: readonly Mode[];
  /** Which choices the player can make. */
  editable: readonly (keyof Choices)[];
  describeMode?(mode: Mode): string;
  /** Returns the content below the form. `choice` is updated in place, and `fields` fires `input` when it changes. */
  footer(mode: Mode, choice: BattleChoice, fields: EventTarget): Content;
}

/** Builds the form from what the server offers. The player's choices are saved in sessionStorage. */
export function battleSetup(context: PageContext, option: PlayOption): Content {
  const saved = new StoredValue<BattleChoice>(`choice:${context.game.name}:${option.name}`);
  const details = element("div", "stack");

  const choose = (mode: Mode) => {
    const previous = saved.value;
    const parameters: Record<string, string> = {};
    const choice: BattleChoice = { game: context.game.name, mode: mode.name, parameters };
    const fields = (option.editable.includes("parameters") ? (mode.parameters ?? []) : []).map((parameter) => {
      const savedValue = previous?.mode === mode.name ? previous.parameters?.[parameter.name] : undefined;
      return parameterField(parameter, savedValue ?? parameter.default, (value) => {
        parameters[parameter.name] = value;
        saved.value = choice;
      });
    });
    const selectVehicle = (vehicle: string) => {
      choice.vehicle = vehicle;
      saved.value = choice;
    };
    const offered = option.editable.includes("vehicle") ? vehiclesOnOffer(context, mode) : [];
    const hasVehicleChoice = offered.length > (mode.kit === "only" ? 1 : 0);
    let equipment: Content = [];
    if (hasVehicleChoice) {
      equipment = vehiclePicker(context, mode, offered, previous?.vehicle, selectVehicle);
    } else if (mode.kit) {
      equipment = [loadoutSummary(context)];
    }
    equipment.push(...stakeSummary(context, mode, option.name === "private"));
    saved.value = choice;
    markSelected(cards, (card) => card.mode === mode.name);
    const settings = element("div", "parameters", ...fields);
    details.replaceChildren(settings, ...equipment, ...option.footer(mode, choice, settings));
  };

  const cards = option.modes.map((mode) => {
    const description = context.skin.modeDescriptions[mode.name] ?? option.describeMode?.(mode) ?? "";
    const card = button("card", () => choose(mode), element("b", "", mode.title), description);
    card.dataset.mode = mode.name;
    return card;
  });
  const first = option.modes.find(({ name }) => name === saved.value?.mode) ?? option.modes[0];
  if (first) {
    choose(first);
  }
  return [element("div", "cards modes", ...cards), details];
}

function markSelected(cards: readonly HTMLElement[], isChosen: (card: DOMStringMap) => boolean): void {
  for (const card of cards) {
    card.ariaPressed = String(isChosen(card.dataset));
  }
}

/** Returns the vehicles to choose from. A loadout-only mode offers the equipped vehicles, in loadout order. */
function vehiclesOnOffer(context: PageContext, mode: Mode): string[] {
  const all = mode.vehicles ?? [];
  if (mode.kit !== "only") {
    return all;
  }
  const equipped = (context.career.loadout ?? []).flatMap((name) => context.item(name)?.levels[0]?.kind ?? []);
  return [...new Set(equipped)].filter((kind) => all.includes(kind));
}

/**
 * Builds the vehicle cards. If the mode uses loadouts, they show the player's upgrades, and the loadout's
 * first vehicle is preselected.
 */
function vehiclePicker(
  context: PageContext,
  mode: Mode,
  offered: readonly string[],
  previous: string | undefined,
  onSelect: (vehicle: string) => void,
): Content {
  const itemOf = (kind: string) =>
    mode.kit ? context.items.find(({ levels }) => levels[0]?.kind === kind) : undefined;
  const upgradedKind = (kind: string, item = itemOf(kind)) => (item ? context.kindOf(item) : kind);
  const details = element("div", "");
  const selectVehicle = (kind: string) => {
    onSelect(kind);
    markSelected(cards, (card) => card.kind === kind);
    details.replaceChildren(
      context.skin.statsPanelOf(
        upgradedKind(kind),
        offered.map((other) => upgradedKind(other)),
        context.kinds,
      ),
    );
  };
  const cards = offered.map((kind) => {
    const card = button(
      "card",
      () => selectVehicle(kind),
      context.skin.portraitOf(upgradedKind(kind), context.kinds),
      humanize(kind),
    );
    card.dataset.kind = kind;
    return card;
  });
  const preferred = mode.kit ? context.item(context.career.loadout?.[0])?.levels[0]?.kind : previous;
  const first = offered.find((kind) => kind === preferred) ?? offered[0];
  if (first) {
    selectVehicle(first);
  }
  return offered.length < 2 ? [] : [element("div", "cards vehicles", ...cards), details];
}

function loadoutSummary(context: PageContext): HTMLElement {
  const items = (context.career.loadout ?? []).flatMap((name) => context.item(name) ?? []);
  const cards = items.map((item) => element("div", "card still", context.portraitOf(item), item.title));
  const change = button("small", () => context.host.openPage("headquarters"), "Change");
  const summary = element(
    "div",
    "stack tight",
    element("span", "caption", `Your ${loadoutNoun(context.skin)}`),
    element("div", "cards slots", ...cards, change),
  );
  summary.hidden = items.length === 0;
  return summary;
}
