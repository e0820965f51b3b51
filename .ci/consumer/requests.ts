// A studio's own request gets its types as docs/build/server-logic.md says. This file is only compiled.

import type { Client } from "fogline";

declare module "fogline" {
  interface Ops {
    "stash.knit": [{ key: string; jumpers: number }, { wool_used: number }];
  }
}

export async function knit(client: Client): Promise<number> {
  // @ts-expect-error The key is required.
  await client.request("stash.knit", { jumpers: 1 });
  return (await client.request("stash.knit", { key: "a", jumpers: 1 })).wool_used;
}
