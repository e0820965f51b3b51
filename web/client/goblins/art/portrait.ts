import type { Catalog } from "../../../sdk/index.ts";
import { icon } from "../../art/ink.ts";
import { friendly } from "../../teams.ts";
import { paintGoblin } from "./goblin.ts";

export const portraitOf = (kind: string, catalog: Catalog) =>
  icon(25, (pen) => {
    pen.translate(-2, 5);
    paintGoblin(pen, { traits: catalog[kind] ?? {}, color: friendly, seat: 0, heading: 0.5, weapon: "pistol" });
  });
