// The map of a world's zones, which the key M shows over the battle, and the news of its gates.

import type { Battle, Client, Zone } from "../../sdk/index.ts";
import { byId, element, windowListener } from "../ui/dom.ts";
import { toSentence } from "../ui/format.ts";
import { showNotice, toast } from "../ui/notices.ts";

const svgNamespace = "http://www.w3.org/2000/svg";
/** A new zone fades in, which hides the camera's jump. */
const fadeInMs = 350;
const groundColors: Record<string, string> = {
  grass: "#5d8f45",
  dirt: "#8a6c45",
  sand: "#d2b673",
  rock: "#85857f",
  snow: "#e6edf3",
  mud: "#55502f",
};

/** Offers the map whenever the player's battle is a zone, until `signal` aborts. */
export function mountWorldMap(client: Client, signal: AbortSignal): void {
  const panel = byId("world-map");
  const toggle = () => {
    panel.hidden = !panel.hidden || !client.battle?.zone;
  };
  let shownZone: string | undefined;
  const update = () => {
    const { battle } = client;
    byId("show-world").hidden = !battle?.zone;
    panel.replaceChildren(...(battle?.zone ? worldMapOf(battle, battle.zone) : []));
    if (battle?.zone && battle.zone.name !== shownZone) {
      toast(battle.zone.title);
      byId("field").animate({ opacity: [0.1, 1] }, fadeInMs);
    }
    shownZone = battle?.zone?.name;
  };
  update();
  client.on("battle", update, signal);
  client.on("gateRefused", ({ message }) => showNotice(toSentence(message)), signal);
  byId("show-world").onclick = toggle;
  panel.onclick = toggle;
  windowListener(signal)("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    const isPlain = !(repeat || ctrlKey || metaKey || altKey);
    if (isPlain && (code === "KeyM" || (code === "Escape" && !panel.hidden))) {
      toggle();
    }
  });
  signal.addEventListener("abort", () => {
    panel.hidden = true;
  });
}

function worldMapOf(battle: Battle, here: Zone): HTMLElement[] {
  const zones = battle.scene.world?.zones ?? [];
  const columns = Math.max(...zones.map(({ column }) => column)) + 1;
  const rows = Math.max(...zones.map(({ row }) => row)) + 1;
  const chart = element("div", "chart", roadsOf(zones, here, columns, rows));
  chart.style.setProperty("--columns", String(columns));
  chart.style.setProperty("--rows", String(rows));
  chart.append(...zones.map((zone) => cardOf(zone, here)));
  return [element("h3", "", "World map"), chart];
}

/** Draws a line between the cells of each two zones that a gate joins. */
function roadsOf(zones: readonly Zone[], here: Zone, columns: number, rows: number): SVGElement {
  const svg = document.createElementNS(svgNamespace, "svg");
  svg.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
  svg.setAttribute("preserveAspectRatio", "none");
  zones.forEach((from, index) => {
    for (const to of zones.slice(index + 1).filter((other) => gateBetween(from, other))) {
      const line = document.createElementNS(svgNamespace, "path");
      line.setAttribute("d", `M${from.column} ${from.row}L${to.column} ${to.row}`);
      line.classList.toggle("near", from === here || to === here);
      svg.append(line);
    }
  });
  return svg;
}

const gateBetween = (from: Zone, to: Zone) => from.gates?.find((gate) => gate.to === to.name);

function cardOf(zone: Zone, here: Zone): HTMLElement {
  const card = element("div", zone === here ? "zone here" : "zone", element("b", "", zone.title));
  card.style.gridArea = `${zone.row + 1} / ${zone.column + 1}`;
  card.style.setProperty("--ground", groundColors[zone.texture ?? ""] ?? "#85857f");
  card.append(element("p", "", zone.description ?? ""));
  if (zone === here) {
    card.append(element("i", "", "You are here"));
  } else if (gateBetween(here, zone)) {
    card.append(element("i", "", "Through a gate from here"));
  }
  return card;
}
