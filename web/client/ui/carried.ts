// The battle screen's list of the items that the player carries.

import type { Battle, CarriedItem, Client } from "../../sdk/index.ts";
import { button, byId, element, setText } from "./dom.ts";

interface CarrierTraits {
  uses?: { item: string }[];
}

/** Shows the list, with buttons if the battle has a `carrier`, until `signal` aborts. It returns the work of a frame. */
export function showCarried(client: Client, battle: Battle, signal: AbortSignal): () => void {
  const panel = byId("carried");
  const countdown = element("b", "extracting");
  const carriers = battle.kinds.flatMap(({ traits }) => (traits.carrier as CarrierTraits | undefined) ?? []);
  const usable = new Set(carriers.flatMap(({ uses = [] }) => uses.map(({ item }) => item)));

  const rowOf = ({ name, title, number, count }: CarriedItem) => {
    const action = (label: string, command: string) => {
      const control = button("small", () => battle.controls.command(command, { item: number, count: 1 }), label);
      control.ariaLabel = `${label} ${title}`;
      // With the focus, it would be pressed again by the space bar, which is a key of the game.
      control.onmousedown = (event) => event.preventDefault();
      return control;
    };
    const row = element("li", "", element("span", "", title), element("b", "", String(count)));
    row.dataset.item = name;
    row.append(usable.has(name) ? action("Use", "use_item") : element("span", ""));
    row.append(carriers.length > 0 ? action("Drop", "drop_item") : "");
    return row;
  };

  let drawn = "";
  const draw = () => {
    const { carried } = battle;
    // The server repeats the list, and replacing a button in the middle of a click would lose the click.
    if (drawn === JSON.stringify(carried ?? null)) {
      return;
    }
    drawn = JSON.stringify(carried ?? null);
    const items = carried?.items ?? [];
    panel.hidden = !carried;
    panel.replaceChildren(
      element("span", "caption", carried?.at_stake ? "Carried, at stake" : "Carried"),
      items.length > 0 ? element("ul", "", ...items.map(rowOf)) : element("span", "faint", "Nothing"),
      countdown,
    );
  };
  draw();
  client.on("carried", draw, signal);

  return () => {
    const due = Math.max(
      0,
      ...battle.view.having("carrier.extracts_at").map((unit) => unit.get("carrier.extracts_at")),
    );
    const seconds = due > 0 ? Math.ceil(battle.view.secondsUntil(due)) : 0;
    setText(countdown, seconds > 0 ? `Extracting in ${seconds} s` : "");
  };
}

/** Reports whether the player would lose items by leaving their battle. */
export function risksItems({ battle }: Client): boolean {
  const keepsPlace = Boolean(battle?.scene.absence?.lapse_days);
  return !keepsPlace && Boolean(battle?.carried?.at_stake && battle.carried.items?.length);
}
