import type { Battle, Entity, View } from "../../sdk/index.ts";
import { healthOf } from "../bodies.ts";
import { skinOf } from "../skins.ts";
import type { Sound } from "../sound.ts";
import { outpostsOf } from "../stage/outposts.ts";
import { isFreeForAll, seesAll, teamColor, teamName, teamsOf } from "../teams.ts";
import { byId, clock, element, setFill, setText, tinted } from "./dom.ts";
import { toast } from "./notices.ts";
import { placeIn, standingOf } from "./scoreboard.ts";
import { ordinal } from "./words.ts";

interface Side {
  team: number;
  name: HTMLElement;
  value: HTMLElement;
  bar: HTMLElement;
}

const alarmSeconds = 12;

/** How the battle stands: the clock, and each side's points, base or waves, as far as the mode has them. */
export class Objective {
  readonly #sides: Side[];
  #goal = "";
  #wave: number | undefined;
  #holders: number[] = [];
  #baseHealth = 0;
  #alarmedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly sound: Sound,
  ) {
    // What changed in a gap is no news.
    view.on("tick", () => {
      if (view.cut) [this.#wave, this.#holders, this.#baseHealth] = [undefined, [], 0];
    });
    const unseated = Array.from({ length: battle.scene.unseated_teams ?? 0 }, (_, i) => battle.scene.teams + i);
    // A free-for-all has too many sides to show, so it has one's own and the best of the others.
    const teams = isFreeForAll(battle.scene) ? teamsOf(battle).slice(0, 2) : [...teamsOf(battle), ...unseated];
    this.#sides = teams.map((team) => ({
      team,
      name: element("span", "caption", teamName(battle, team)),
      value: element("b", ""),
      bar: element("div", "bar"),
    }));
    const [own = "", ...others] = this.#sides.map(({ team, name, value, bar }) =>
      tinted(element("div", "score", name, value, bar), teamColor(battle, team)),
    );
    byId("scores").replaceChildren(own, byId("clock"), ...others);
  }

  update(): void {
    const { view } = this;
    const [[match], [waves]] = [view.having("match.ends_at"), view.having("waves.wave")];
    const [endsAt, limit] = [match?.get("match.ends_at"), match?.get("match.score_limit")];
    setText(byId("time"), endsAt ? clock(view.secondsUntil(endsAt)) : "∞");

    if (isFreeForAll(this.battle.scene)) this.#followLeader();

    for (const { team, name, value, bar } of this.#sides) {
      const points =
        view
          .having("score.points")
          .find((entity) => entity.team === team)
          ?.get("score.points") ?? 0;
      const base = this.#baseOf(team);
      // A team with no seats is a side only if it comes in waves.
      const unseated = team >= this.battle.scene.teams;
      bar.parentElement?.toggleAttribute("hidden", unseated && !waves);
      if (waves && unseated) {
        setText(name, "Wave");
        setText(value, `${waves.get("waves.wave")} / ${waves.get("waves.total")}`);
        setFill(bar, waves.get("waves.wave") / waves.get("waves.total", 1));
      } else if (base !== undefined) {
        const whose = seesAll(this.battle) ? teamName(this.battle, team) : team === this.battle.team ? "Our" : "Their";
        setText(name, `${whose} base`);
        setText(value, `${Math.ceil(base * 100)}%`);
        setFill(bar, base);
      } else {
        setText(value, String(points));
        setFill(bar, limit ? points / limit : 0);
      }
    }

    const base = this.#baseOf(this.battle.team);
    const goal = waves ? "Hold the base" : base !== undefined ? "Destroy their base" : limit ? `First to ${limit}` : "";
    if (goal && goal !== this.#goal) toast(goal);
    this.#goal = goal;
    setText(byId("goal"), waves ? this.#followWaves(waves) : base !== undefined ? this.#tally() : goal);
    this.#followOutposts();
    this.#guard(base ?? 0);
  }

  #followLeader(): void {
    const { battle } = this;
    const { scores } = standingOf(this.view);
    const ranked = teamsOf(battle).sort((a, b) => (scores?.[b] ?? 0) - (scores?.[a] ?? 0));
    const shown = seesAll(battle) ? ranked : [battle.team, ...ranked.filter((team) => team !== battle.team)];
    for (const [i, side] of this.#sides.entries()) {
      side.team = shown[i] ?? side.team;
      setText(side.name, `${ordinal(placeIn(scores, side.team))} · ${teamName(battle, side.team)}`);
      if (side.name.parentElement) tinted(side.name.parentElement, teamColor(battle, side.team));
    }
  }

  /** The health of a team's base from 0 to 1, if the mode gives it one that can fall. */
  #baseOf(team: number): number | undefined {
    const garrison = this.view.having("garrison.fallen").find((entity) => entity.team === team);
    const kind = garrison?.kind.traits.garrison?.base ?? "";
    if (!garrison || !this.battle.catalog[kind]?.health) return undefined;
    const base = this.view.having("health.points").find((entity) => entity.team === team && entity.kind.name === kind);
    return garrison.get("garrison.fallen") ? 0 : base ? healthOf(base) : 1;
  }

  /** Points decide between bases that both stand at the end. */
  #tally(): string {
    const scores = this.view.having("score.points");
    const points = teamsOf(this.battle).map((team) => scores.find((score) => score.team === team)?.get("score.points"));
    const tieBreak = new Set(points).size === 1 && skinOf(this.battle.scene.game).tieBreak;
    return tieBreak ? `${points.join(" : ")} · ${tieBreak}` : `Points ${points.join(" : ")}`;
  }

  #followWaves(waves: Entity): string {
    const [wave, alive, nextAt] = [waves.get("waves.wave"), waves.get("waves.alive"), waves.get("waves.next_at")];
    if (wave > (this.#wave ?? wave)) {
      toast(wave === waves.get("waves.total") ? "The last wave" : `Wave ${wave}`);
      this.sound.chime(392, 311, 262);
    }
    this.#wave = wave;
    return alive || !nextAt ? `${alive} attacking` : `Next wave in ${clock(this.view.secondsUntil(nextAt))}`;
  }

  #followOutposts(): void {
    const outposts = outpostsOf(this.battle, this.view);
    const holders = outposts.map(({ holder }) => holder);
    if (holders.join() === this.#holders.join() && byId("outposts").childElementCount === holders.length) return;
    for (const [i, before] of this.#holders.entries()) {
      if (seesAll(this.battle) || before === holders[i] || ![before, holders[i]].includes(this.battle.team)) continue;
      const won = before !== this.battle.team;
      toast(won ? "Outpost taken" : "Outpost lost");
      this.sound.chime(...(won ? [440, 660] : [440, 330]));
    }
    this.#holders = holders;
    byId("outposts").replaceChildren(...outposts.map(({ color }) => tinted(element("i", ""), color)));
  }

  #guard(health: number): void {
    if (health < this.#baseHealth && -this.view.secondsUntil(this.#alarmedAt) > alarmSeconds) {
      this.#alarmedAt = this.view.tick;
      toast("Our base is under attack");
      this.sound.chime(622, 440, 622, 440);
    }
    this.#baseHealth = health;
  }
}
