// Draws a goblin's portrait for the hub and the breed picker.

import type { Catalog } from "../../../sdk/index.ts";
import { createIcon } from "../../art/outlined.ts";
import { friendlyColor } from "../../battle/teams.ts";
import { paintGoblin } from "./goblin.ts";

export const portraitOf = (kind: string, catalog: Catalog) =>
  createIcon(25, (ctx) => {
    ctx.translate(-2, 5);
    paintGoblin(ctx, { traits: catalog[kind] ?? {}, color: friendlyColor, seat: 0, heading: 0.5, weapon: "pistol" });
  });
