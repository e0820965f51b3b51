// The score panel at the top of the HUD: the clock, and each team's points, base or waves, depending on the mode.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import type { Synth } from "../audio/synth.ts";
import { healthFraction } from "../battle/bodies.ts";
import { isFreeForAll, seesAll, teamColor, teamName, teamsOf } from "../battle/teams.ts";
import { skinOf } from "../skins.ts";
import { outpostsOf } from "../stage/outposts.ts";
import { byId, element, setFill, setTeamColor, setText } from "./dom.ts";
import { formatClock, formatOrdinal } from "./format.ts";
import { toast } from "./notices.ts";
import { currentScores, rankOf } from "./scoreboard.ts";

interface TeamScore {
  team: number;
  name: HTMLElement;
  value: HTMLElement;
  bar: HTMLElement;
}

const alarmIntervalSeconds = 12;

export class Objective {
  readonly #sides: TeamScore[];
  #goal = "";
  #wave: number | undefined;
  #holders: number[] = [];
  #baseHealth = 0;
  #alarmedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly sound: Synth,
  ) {
    // Forget the previous values after a gap or a rewind, so that the changes are not announced.
    view.on("tick", () => {
      if (view.cut) {
        this.#wave = undefined;
        this.#holders = [];
        this.#baseHealth = 0;
      }
    });
    const unseated = Array.from({ length: battle.scene.unseated_teams ?? 0 }, (_, i) => battle.scene.teams + i);
    // A free-for-all has too many teams to show, so show the viewer's and the best of the others.
    const teams = isFreeForAll(battle.scene) ? teamsOf(battle).slice(0, 2) : [...teamsOf(battle), ...unseated];
    this.#sides = teams.map((team) => ({
      team,
      name: element("span", "caption", teamName(battle, team)),
      value: element("b", ""),
      bar: element("div", "bar"),
    }));
    const [own = "", ...others] = this.#sides.map(({ team, name, value, bar }) =>
      setTeamColor(element("div", "score", name, value, bar), teamColor(battle, team)),
    );
    byId("scores").replaceChildren(own, byId("clock"), ...others);
  }

  update(): void {
    const { view } = this;
    const [match] = view.having("match.ends_at");
    const [waves] = view.having("waves.wave");
    const endsAt = match?.get("match.ends_at");
    const limit = match?.get("match.score_limit");
    setText(byId("time"), endsAt ? formatClock(view.secondsUntil(endsAt)) : "∞");

    if (isFreeForAll(this.battle.scene)) {
      this.#updateLeaders();
    }

    for (const { team, name, value, bar } of this.#sides) {
      const score = view.having("score.points").find((entity) => entity.team === team);
      const points = score?.get("score.points") ?? 0;
      const base = this.#baseHealthOf(team);
      // A team with no seats is shown only if it attacks in waves.
      const unseated = team >= this.battle.scene.teams;
      bar.parentElement?.toggleAttribute("hidden", unseated && !waves);
      if (waves && unseated) {
        setText(name, "Wave");
        setText(value, `${waves.get("waves.wave")} / ${waves.get("waves.total")}`);
        setFill(bar, waves.get("waves.wave") / waves.get("waves.total", 1));
      } else if (base !== undefined) {
        setText(name, `${this.#baseOwner(team)} base`);
        setText(value, `${Math.ceil(base * 100)}%`);
        setFill(bar, base);
      } else {
        setText(value, String(points));
        setFill(bar, limit ? points / limit : 0);
      }
    }

    const base = this.#baseHealthOf(this.battle.team);
    let goal = "";
    if (waves) {
      goal = "Hold the base";
    } else if (base !== undefined) {
      goal = "Destroy their base";
    } else if (limit) {
      goal = `First to ${limit}`;
    }
    if (goal && goal !== this.#goal) {
      toast(goal);
    }
    this.#goal = goal;
    let status = goal;
    if (waves) {
      status = this.#updateWaves(waves);
    } else if (base !== undefined) {
      status = this.#pointsText();
    }
    setText(byId("goal"), status);
    this.#updateOutposts();
    this.#warnIfBaseAttacked(base ?? 0);
  }

  #baseOwner(team: number): string {
    if (seesAll(this.battle)) {
      return teamName(this.battle, team);
    }
    return team === this.battle.team ? "Our" : "Their";
  }

  #updateLeaders(): void {
    const { battle } = this;
    const { scores } = currentScores(this.view);
    const ranked = teamsOf(battle).sort((a, b) => (scores?.[b] ?? 0) - (scores?.[a] ?? 0));
    const shown = seesAll(battle) ? ranked : [battle.team, ...ranked.filter((team) => team !== battle.team)];
    for (const [i, side] of this.#sides.entries()) {
      side.team = shown[i] ?? side.team;
      setText(side.name, `${formatOrdinal(rankOf(scores, side.team))} · ${teamName(battle, side.team)}`);
      if (side.name.parentElement) {
        setTeamColor(side.name.parentElement, teamColor(battle, side.team));
      }
    }
  }

  /** Returns the health of a team's base from 0 to 1, or undefined if it has no base that can be destroyed. */
  #baseHealthOf(team: number): number | undefined {
    const garrison = this.view.having("garrison.fallen").find((entity) => entity.team === team);
    const kind = garrison?.kind.traits.garrison?.base ?? "";
    if (!garrison || !this.battle.catalog[kind]?.health) {
      return undefined;
    }
    if (garrison.get("garrison.fallen")) {
      return 0;
    }
    const base = this.view.having("health.points").find((entity) => entity.team === team && entity.kind.name === kind);
    return base ? healthFraction(base) : 1;
  }

  /** Returns the points as text. They decide the battle if both bases survive. */
  #pointsText(): string {
    const scores = this.view.having("score.points");
    const points = teamsOf(this.battle).map((team) => scores.find((score) => score.team === team)?.get("score.points"));
    const tieBreak = new Set(points).size === 1 && skinOf(this.battle.scene.game).tieBreak;
    return tieBreak ? `${points.join(" : ")} · ${tieBreak}` : `Points ${points.join(" : ")}`;
  }

  #updateWaves(waves: Entity): string {
    const wave = waves.get("waves.wave");
    const alive = waves.get("waves.alive");
    const nextAt = waves.get("waves.next_at");
    if (wave > (this.#wave ?? wave)) {
      toast(wave === waves.get("waves.total") ? "The last wave" : `Wave ${wave}`);
      this.sound.chime(392, 311, 262);
    }
    this.#wave = wave;
    return alive || !nextAt ? `${alive} attacking` : `Next wave in ${formatClock(this.view.secondsUntil(nextAt))}`;
  }

  #updateOutposts(): void {
    const outposts = outpostsOf(this.battle, this.view);
    const holders = outposts.map(({ holder }) => holder);
    if (holders.join() === this.#holders.join() && byId("outposts").childElementCount === holders.length) {
      return;
    }
    for (const [i, before] of this.#holders.entries()) {
      if (seesAll(this.battle) || before === holders[i] || ![before, holders[i]].includes(this.battle.team)) {
        continue;
      }
      const won = before !== this.battle.team;
      toast(won ? "Outpost taken" : "Outpost lost");
      this.sound.chime(...(won ? [440, 660] : [440, 330]));
    }
    this.#holders = holders;
    byId("outposts").replaceChildren(...outposts.map(({ color }) => setTeamColor(element("i", ""), color)));
  }

  #warnIfBaseAttacked(health: number): void {
    if (health < this.#baseHealth && -this.view.secondsUntil(this.#alarmedAt) > alarmIntervalSeconds) {
      this.#alarmedAt = this.view.tick;
      toast("Our base is under attack");
      this.sound.chime(622, 440, 622, 440);
    }
    this.#baseHealth = health;
  }
}
