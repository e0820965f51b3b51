// The parts of the HUD that every game has: ping, objective, scoreboard, kill feed and respawn timer.

import type { Battle, Client, GameEvent, View } from "../../sdk/index.ts";
import type { Synth } from "../audio/synth.ts";
import { seatColor, seatName } from "../battle/teams.ts";
import { skinOf } from "../skins.ts";
import { placementErrors } from "../stage/builder.ts";
import { orderErrors } from "../stage/orders.ts";
import { byId, element, setTeamColor, setText } from "./dom.ts";
import { humanize } from "./format.ts";
import { toast } from "./notices.ts";
import { Objective } from "./objective.ts";
import { currentScores, scoreTables } from "./scoreboard.ts";

const maxFeedEntries = 5;
const feedEntryMs = 7000;

export class Hud {
  readonly #objective: Objective;
  #scoreboardKey = "";

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly sound: Synth,
    /** A spectator has none. */
    private readonly client?: Client,
  ) {
    this.#objective = new Objective(battle, view, sound);
    byId("feed").replaceChildren();
    setText(byId("fate"), "Get ready");
    view.on("event", (event) => this.#onEvent(event));
  }

  update(ping: number | undefined, wantsScoreboard: boolean): void {
    const { view } = this;
    setText(byId("ping"), ping === undefined ? "" : `${ping} ms`);
    this.#objective.update();
    this.#updateScoreboard(wantsScoreboard);
    const hasUnit = view.having("controls.driven").some((unit) => unit.get("controls.driven"));
    const respawnAt = view.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");
    byId("respawn").toggleAttribute("hidden", hasUnit || !respawnAt);
    setText(byId("countdown"), `Back in ${Math.max(1, Math.ceil(view.secondsUntil(respawnAt ?? 0)))}`);
  }

  #updateScoreboard(visible: boolean): void {
    byId("scoreboard").toggleAttribute("hidden", !visible);
    if (!visible) {
      return;
    }
    // Replacing a name while it is being pressed would lose the click.
    if (byId("scoreboard").querySelector(".player-button:hover")) {
      return;
    }
    const scores = currentScores(this.view);
    const key = JSON.stringify([scores, ...this.battle.roster]);
    if (key !== this.#scoreboardKey) {
      byId("scoreboard").replaceChildren(...scoreTables(this.battle, scores, this.client));
    }
    this.#scoreboardKey = key;
  }

  #onEvent({ name, values: { killer = -1, victim = -1, reason = 0, amount = 0, count = 0 } }: GameEvent): void {
    if ((name === "hurt" || name === "killed") && skinOf(this.battle.scene.game).hasExpendableUnits) {
      return;
    }
    if (name === "hurt") {
      byId("wound").animate({ opacity: [Math.min(1, 0.3 + amount / 120), 0] }, 450);
    }
    if (name === "killed" && victim >= 0) {
      this.#reportKill(killer, victim);
    }
    if (name === "banked") {
      toast(`${count} banked`);
      this.sound.chime(523, 659, 784, 1047);
    }
    if (name !== "place_refused" && name !== "order_refused") {
      return;
    }
    toast((name === "place_refused" ? placementErrors : orderErrors)[reason] ?? "Refused");
    this.sound.buzz();
  }

  /** Adds a kill to the feed. A killer with no seat is a turret, a wave or an accident. */
  #reportKill(killer: number, victim: number): void {
    const { battle } = this;
    const hasNoKiller = killer < 0 || killer === victim;
    const tag = (seat: number) => setTeamColor(element("b", "", seatName(battle, seat)), seatColor(battle, seat));
    const { killVerb = "destroyed" } = skinOf(battle.scene.game);
    const content = hasNoKiller ? [tag(victim), ` was ${killVerb}`] : [tag(killer), ` ${killVerb} `, tag(victim)];
    const entry = element("li", killer === battle.seat || victim === battle.seat ? "own" : "", ...content);
    const feed = byId("feed");
    feed.append(entry);
    if (feed.childElementCount > maxFeedEntries) {
      feed.firstElementChild?.remove();
    }
    setTimeout(() => entry.remove(), feedEntryMs);

    if (victim === battle.seat) {
      setText(byId("fate"), humanize(killVerb) + (hasNoKiller ? "" : ` by ${seatName(battle, killer)}`));
    } else if (killer === battle.seat) {
      toast(`${seatName(battle, victim)} ${killVerb}`);
      this.sound.chime(523, 659, 784);
    }
  }
}
