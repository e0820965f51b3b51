import { Client, type ClientOptions, type Ended } from "fogline";

/** Drives and fires in the shortest battle that there is, and says how it ended. */
export async function fight(options: ClientOptions): Promise<string> {
  const client = new Client(options);
  const failure = Promise.race([client.next("closed"), client.next("refused")]).then((cause) => {
    throw new Error(JSON.stringify(cause));
  });
  try {
    return await Promise.race([play(client), failure]);
  } finally {
    client.close();
  }
}

async function play(client: Client): Promise<string> {
  // With no bot, nobody else can move or fire the player's tank.
  client.play("tanks", "deathmatch", { parameters: { time_limit: "30s", team_size: "1", bots: "off" } });
  const { view, controls, seat } = await client.next("battle");
  const headings = new Set<number>();
  view.on("update", (entity) => {
    if (entity.seat === seat && entity.has("body.heading")) headings.add(entity.get("body.heading"));
  });
  controls.hold("forward", "left", "fire");
  const ended: Ended = await client.next("ended");
  if (ended.reason !== "finished" || !ended.result) throw new Error(`it ended with ${JSON.stringify(ended)}`);
  if (headings.size < 10) throw new Error("the tank did not turn");
  return `battle finished at tick ${view.tick} on ${client.welcome?.version}`;
}

// @ts-expect-error Types that had decayed to `any` would let this pass.
export const misuse = (client: Client) => client.request("no_such_op");
