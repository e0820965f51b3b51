// The end screen and what it is drawn from. The window saves that, so a reload at or after the end still shows it.

import type { Battle, Client, Ended, Occupant, Reward } from "../sdk/index.ts";
import { Saved } from "./saved.ts";
import type { Lineup } from "./teams.ts";
import { byId } from "./ui/dom.ts";
import { type Aftermath, showResult } from "./ui/endings.ts";
import { standingOf } from "./ui/scoreboard.ts";

interface LastBattle extends Pick<Lineup, "id" | "seat" | "team" | "scene">, Aftermath {
  player: string | undefined;
  occupants: Occupant[];
  ended?: Ended;
}

const saved = new Saved<LastBattle>("last-battle");

const isOnScreen = () => !byId("verdict").closest<HTMLElement>("[data-screen]")?.hidden;

export class EndScreen {
  #last = saved.value;

  constructor(
    private readonly client: Client,
    signal: AbortSignal,
  ) {
    client.on("battle", (battle) => this.#follow(battle));
    client.on("roster", (battle) => this.#follow(battle));
    client.on("standing", () => client.battle && this.#follow(client.battle));
    client.on("reward", (reward) => this.#receive(reward));
    // A player who has moved on from the end screen does not want it back.
    addEventListener("pagehide", () => this.#last?.ended && !isOnScreen() && this.#keep(undefined), { signal });
  }

  /** Shows how the window's last battle ended, and reports whether it could. After a reload there is no `battle`. */
  show(ended: Ended, battle?: Battle): boolean {
    const last = this.#last;
    if (last?.id !== ended.battle || last.player !== this.client.welcome?.player.id) return false;
    this.#keep({ ...last, ended, standing: battle ? standingOf(battle.view) : last.standing });
    this.#draw();
    if (ended.result && !last.reward && !last.isPrivate) this.#fetchReward(last);
    if (last.reward && !last.titles) this.#fetchTitles(last.reward);
    return true;
  }

  /** Shows the end screen again if the window was reloaded on it, and reports whether it was. */
  resume(): boolean {
    return this.#last?.ended !== undefined && this.show(this.#last.ended);
  }

  #keep(last: LastBattle | undefined): void {
    this.#last = last;
    saved.value = last;
  }

  #follow({ id, seat, team, scene, roster }: Battle): void {
    const { game, mode, teams, seats, parameters, absence } = scene;
    const before = this.#last?.id === id ? this.#last : undefined;
    this.#keep({
      id,
      seat,
      team,
      scene: { game, mode, teams, seats, parameters, absence },
      player: this.client.welcome?.player.id,
      // A battle that has just been joined again has no roster yet.
      occupants: roster.size > 0 ? [...roster.values()] : (before?.occupants ?? []),
      isPrivate: before?.isPrivate || Boolean(this.client.standing?.code),
      reward: before?.reward,
    });
  }

  /** A reward may come before the end screen, or after. */
  #receive(reward: Reward): void {
    this.#amend(reward.battle, { reward });
    if (this.#last?.ended) this.#fetchTitles(reward);
  }

  #amend(battle: string, news: Aftermath): void {
    if (this.#last?.id !== battle) return;
    this.#keep({ ...this.#last, ...news });
    if (isOnScreen()) this.#draw();
  }

  /** A reward names its quest and item by their keys, and the catalog has the titles. */
  #fetchTitles({ battle, game, quest, item }: Reward): void {
    if (!quest) return;
    this.client.request("catalog", { game }).then(
      ({ quests, items }) => {
        const titles = {
          quest: quests?.find(({ name }) => name === quest)?.title,
          item: items?.find(({ name }) => name === item)?.title,
        };
        this.#amend(battle, { titles });
      },
      () => {}, // The reward stands without them.
    );
  }

  /** The server sends a reward once, so a player who was not connected then has to look it up. */
  #fetchReward({ id, scene }: LastBattle): void {
    this.client.request("history", { game: scene.game }).then(
      ({ battles }) => {
        const reward = battles?.find(({ battle }) => battle === id);
        if (reward) this.#receive(reward);
      },
      () => {}, // The result stands without it, and the history page has it later.
    );
  }

  #draw(): void {
    const last = this.#last;
    if (!last?.ended) return;
    // The player is back, even if the last roster had them away.
    const occupants = last.occupants.map((o) => (o.seat === last.seat ? { ...o, away: false } : o));
    const roster = new Map(occupants.map((occupant) => [occupant.seat, occupant]));
    showResult({ ...last, roster, teamOf: (seat) => seat % last.scene.teams }, last.ended, last);
  }
}
