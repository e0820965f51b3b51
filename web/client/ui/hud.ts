import type { Battle, Entity, GameEvent, View } from "../../sdk/index.ts";
import type { Sound } from "../sound.ts";
import { readiness } from "../stage/gunner.ts";
import { healthOf } from "../stage/units.ts";
import { seatColor, seatName, teamColor, teamName, teamsOf } from "../teams.ts";
import { byId, element, readable, setFill, setText, tinted } from "./dom.ts";
import { scoreTables, standingOf } from "./scoreboard.ts";

const maxFeed = 5;
const feedMs = 7000;

/** The figures and messages over a battle. */
export class Hud {
  readonly #teams: { team: number; points: HTMLElement; bar: HTMLElement }[];
  #reloading = false;
  #shownStanding = "";

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly sound: Sound,
  ) {
    this.#teams = teamsOf(battle).map((team) => ({ team, points: element("b", ""), bar: element("div", "bar") }));
    const [own = "", ...others] = this.#teams.map(({ team, points, bar }) =>
      tinted(
        element("div", "score", element("span", "", teamName(battle, team)), points, bar),
        teamColor(battle, team),
      ),
    );
    byId("scores").replaceChildren(own, byId("clock"), ...others);
    byId("feed").replaceChildren();
    setText(byId("fate"), "Get ready");
    view.on("event", (event) => this.#show(event));
  }

  /** `own` is the player's unit, unless it is dead. */
  update(own: Entity | undefined, ping: number | undefined, wantsScoreboard: boolean): void {
    setText(byId("ping"), ping === undefined ? "" : `${ping} ms`);
    this.#updateMatch();
    this.#updateScoreboard(wantsScoreboard);
    byId("vitals").toggleAttribute("hidden", !own);
    const respawnAt = this.view.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");
    byId("respawn").toggleAttribute("hidden", own !== undefined || !respawnAt);
    setText(byId("countdown"), `Back in ${Math.max(1, Math.ceil(this.view.secondsUntil(respawnAt ?? 0)))}`);
    if (own) this.#updateVitals(own);
  }

  #updateMatch(): void {
    const [match] = this.view.having("match.ends_at");
    const endsAt = match?.get("match.ends_at");
    const limit = match?.get("match.score_limit");
    const left = Math.max(0, Math.ceil(this.view.secondsUntil(endsAt ?? 0)));
    setText(byId("time"), endsAt ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "∞");
    setText(byId("goal"), limit ? `First to ${limit}` : "");
    const scores = this.view.having("score.points");
    for (const { team, points, bar } of this.#teams) {
      const score = scores.find((entity) => entity.team === team)?.get("score.points") ?? 0;
      setText(points, String(score));
      setFill(bar, limit ? score / limit : 0);
    }
  }

  #updateScoreboard(wanted: boolean): void {
    byId("scoreboard").toggleAttribute("hidden", !wanted);
    if (!wanted) return;
    const standing = standingOf(this.view);
    const summary = JSON.stringify([standing, ...this.battle.roster]);
    if (summary !== this.#shownStanding) byId("scoreboard").replaceChildren(...scoreTables(this.battle, standing));
    this.#shownStanding = summary;
  }

  #updateVitals(own: Entity): void {
    const magazine = own.kind.traits.gun?.magazine ?? 0;
    const reloading = own.get("gun.reloading") !== 0;
    if (this.#reloading && !reloading) this.sound.reloaded();
    this.#reloading = reloading;

    setText(byId("vehicle"), readable(own.kind.name));
    setText(byId("health"), String(own.get("health.points")));
    setFill(byId("health-bar"), healthOf(own));
    byId("health-bar").classList.toggle("low", healthOf(own) < 0.35);
    setText(byId("ammo-label"), reloading ? "Reloading" : "Ammo");
    setText(byId("ammo"), String(own.get("gun.ammo")));
    setText(byId("magazine"), ` / ${magazine}`);
    const bar = byId("ammo-bar");
    bar.classList.toggle("reloading", reloading);
    bar.style.setProperty("--rounds", String(magazine || 1));
    setFill(bar, reloading ? readiness(this.view, own) : own.get("gun.ammo") / (magazine || 1));
  }

  #show({ name, values: { killer = -1, victim = -1 } }: GameEvent): void {
    if (name === "hurt") byId("wound").animate({ opacity: [1, 0] }, 450);
    if (name !== "killed" || victim < 0) return;
    const { battle } = this;
    const alone = killer < 0 || killer === victim;
    const tag = (seat: number) => tinted(element("b", "", seatName(battle, seat)), seatColor(battle, seat));
    const words = alone ? [tag(victim), " was wrecked"] : [tag(killer), " destroyed ", tag(victim)];
    const entry = element("li", killer === battle.seat || victim === battle.seat ? "own" : "", ...words);
    const feed = byId("feed");
    feed.append(entry);
    if (feed.childElementCount > maxFeed) feed.firstElementChild?.remove();
    setTimeout(() => entry.remove(), feedMs);

    if (victim === battle.seat) {
      setText(byId("fate"), alone ? "Wrecked" : `Destroyed by ${seatName(battle, killer)}`);
    } else if (killer === battle.seat) {
      setText(byId("toast"), `${seatName(battle, victim)} destroyed`);
      byId("toast").animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.8, 1] }, 2200);
      this.sound.kill();
    }
  }
}
