import type { Battle, GameEvent, View } from "../../sdk/index.ts";
import { skinOf } from "../skins.ts";
import type { Sound } from "../sound.ts";
import { placeRefusals } from "../stage/builder.ts";
import { orderRefusals } from "../stage/orders.ts";
import { seatColor, seatName } from "../teams.ts";
import { byId, element, readable, setText, tinted } from "./dom.ts";
import { toast } from "./notices.ts";
import { Objective } from "./objective.ts";
import { scoreTables, standingOf } from "./scoreboard.ts";

const maxFeed = 5;
const feedMs = 7000;

/** The figures and messages over a battle of any game. */
export class Hud {
  readonly #objective: Objective;
  #shownStanding = "";

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly sound: Sound,
  ) {
    this.#objective = new Objective(battle, view, sound);
    byId("feed").replaceChildren();
    setText(byId("fate"), "Get ready");
    view.on("event", (event) => this.#show(event));
  }

  update(ping: number | undefined, wantsScoreboard: boolean): void {
    const { view } = this;
    setText(byId("ping"), ping === undefined ? "" : `${ping} ms`);
    this.#objective.update();
    this.#updateScoreboard(wantsScoreboard);
    const drives = view.having("controls.driven").some((unit) => unit.get("controls.driven"));
    const respawnAt = view.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");
    byId("respawn").toggleAttribute("hidden", drives || !respawnAt);
    setText(byId("countdown"), `Back in ${Math.max(1, Math.ceil(view.secondsUntil(respawnAt ?? 0)))}`);
  }

  #updateScoreboard(wanted: boolean): void {
    byId("scoreboard").toggleAttribute("hidden", !wanted);
    if (!wanted) return;
    const standing = standingOf(this.view);
    const summary = JSON.stringify([standing, ...this.battle.roster]);
    if (summary !== this.#shownStanding) byId("scoreboard").replaceChildren(...scoreTables(this.battle, standing));
    this.#shownStanding = summary;
  }

  #show({ name, values: { killer = -1, victim = -1, reason = 0, amount = 0 } }: GameEvent): void {
    if ((name === "hurt" || name === "killed") && skinOf(this.battle.scene.game).impersonal) return;
    if (name === "hurt") byId("wound").animate({ opacity: [Math.min(1, 0.3 + amount / 120), 0] }, 450);
    if (name === "killed" && victim >= 0) this.#report(killer, victim);
    if (name !== "place_refused" && name !== "order_refused") return;
    toast((name === "place_refused" ? placeRefusals : orderRefusals)[reason] ?? "Refused");
    this.sound.buzz();
  }

  /** A killer with no seat is a turret, a wave or an accident. */
  #report(killer: number, victim: number): void {
    const { battle } = this;
    const alone = killer < 0 || killer === victim;
    const tag = (seat: number) => tinted(element("b", "", seatName(battle, seat)), seatColor(battle, seat));
    const { killed = "destroyed" } = skinOf(battle.scene.game);
    const words = alone ? [tag(victim), ` was ${killed}`] : [tag(killer), ` ${killed} `, tag(victim)];
    const entry = element("li", killer === battle.seat || victim === battle.seat ? "own" : "", ...words);
    const feed = byId("feed");
    feed.append(entry);
    if (feed.childElementCount > maxFeed) feed.firstElementChild?.remove();
    setTimeout(() => entry.remove(), feedMs);

    if (victim === battle.seat) {
      setText(byId("fate"), readable(killed) + (alone ? "" : ` by ${seatName(battle, killer)}`));
    } else if (killer === battle.seat) {
      toast(`${seatName(battle, victim)} ${killed}`);
      this.sound.chime(523, 659, 784);
    }
  }
}
