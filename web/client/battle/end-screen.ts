// Collects what the end screen shows, and saves it in sessionStorage so that the screen survives a reload.

import { type Battle, type Client, type Ended, type Occupant, type Reward, teamOf } from "../../sdk/index.ts";
import { StoredValue } from "../storage.ts";
import { byId } from "../ui/dom.ts";
import { goodsTitles } from "../ui/goods.ts";
import { type ResultDetails, showResult } from "../ui/result-screen.ts";
import { currentScores } from "../ui/scoreboard.ts";
import type { Lineup } from "./teams.ts";

interface LastBattle extends Pick<Lineup, "id" | "seat" | "team" | "scene">, ResultDetails {
  player: string | undefined;
  occupants: Occupant[];
  ended?: Ended;
}

const saved = new StoredValue<LastBattle>("last-battle");

const isOnScreen = () => !byId("verdict").closest<HTMLElement>("[data-screen]")?.hidden;

export class EndScreen {
  #last = saved.value;

  constructor(
    private readonly client: Client,
    signal: AbortSignal,
  ) {
    client.on("battle", (battle) => this.#recordBattle(battle));
    client.on("roster", (battle) => this.#recordBattle(battle));
    client.on("standing", () => {
      if (client.battle) {
        this.#recordBattle(client.battle);
      }
    });
    client.on("reward", (reward) => this.#onReward(reward));
    // If the player has left the end screen, a reload must not bring it back.
    const forgetIfDismissed = () => {
      if (this.#last?.ended && !isOnScreen()) {
        this.#save(undefined);
      }
    };
    addEventListener("pagehide", forgetIfDismissed, { signal });
  }

  /**
   * Shows the result if `ended` is for this window's last battle, and reports whether it did. `battle` is
   * undefined after a reload.
   */
  show(ended: Ended, battle?: Battle): boolean {
    const last = this.#last;
    if (last?.id !== ended.battle || last.player !== this.client.welcome?.player.id) {
      return false;
    }
    this.#save({ ...last, ended, standing: battle ? currentScores(battle.view) : last.standing });
    this.#draw();
    if ((ended.result || ended.reason === "settled") && !last.reward && !last.isPrivate) {
      this.#fetchReward(last);
    }
    if (last.reward && !last.titles) {
      this.#fetchTitles(last.reward);
    }
    return true;
  }

  /** Shows the end screen again if the window was reloaded on it, and reports whether it was. */
  resume(): boolean {
    return this.#last?.ended !== undefined && this.show(this.#last.ended);
  }

  #save(last: LastBattle | undefined): void {
    this.#last = last;
    saved.value = last;
  }

  #recordBattle({ id, seat, team, scene, roster }: Battle): void {
    const { game, mode, teams, seats, parameters, absence } = scene;
    const before = this.#last?.id === id ? this.#last : undefined;
    this.#save({
      id,
      seat,
      team,
      scene: { game, mode, teams, seats, parameters, absence },
      player: this.client.welcome?.player.id,
      // Just after rejoining a battle, the roster is still empty.
      occupants: roster.size > 0 ? [...roster.values()] : (before?.occupants ?? []),
      isPrivate: before?.isPrivate || Boolean(this.client.standing?.code),
      reward: before?.reward,
    });
  }

  /** A reward may arrive before or after the end screen opens. */
  #onReward(reward: Reward): void {
    this.#updateDetails(reward.battle, { reward });
    if (this.#last?.ended) {
      this.#fetchTitles(reward);
    }
  }

  #updateDetails(battle: string, details: ResultDetails): void {
    if (this.#last?.id !== battle) {
      return;
    }
    this.#save({ ...this.#last, ...details });
    if (isOnScreen()) {
      this.#draw();
    }
  }

  /** Looks up display titles in the catalog, because a reward has only the keys of its quest and goods. */
  #fetchTitles({ battle, game, quest, currencies, items, brought, kept }: Reward): void {
    if (!quest && !currencies && !items && !brought && !kept) {
      return;
    }
    this.client.request("catalog", { game }).then(
      (economy) => {
        const titles = {
          quest: economy.quests?.find(({ name }) => name === quest)?.title,
          goods: goodsTitles(economy),
        };
        this.#updateDetails(battle, { titles });
      },
      () => {}, // The reward can be shown without its titles.
    );
  }

  /** Finds the reward in the match history. The server sends it only once, so a disconnected player misses it. */
  #fetchReward({ id, scene }: LastBattle): void {
    this.client.request("history", { game: scene.game }).then(
      ({ battles }) => {
        const reward = battles?.find(({ battle }) => battle === id);
        if (reward) {
          this.#onReward(reward);
        }
      },
      () => {}, // The result can be shown without the reward, which the history page lists later.
    );
  }

  #draw(): void {
    const last = this.#last;
    if (!last?.ended) {
      return;
    }
    // The player is connected, even if the last roster listed them as away.
    const occupants = last.occupants.map((occupant) =>
      occupant.seat === last.seat ? { ...occupant, away: false } : occupant,
    );
    const roster = new Map(occupants.map((occupant) => [occupant.seat, occupant]));
    showResult(this.client, { ...last, roster, teamOf: (seat) => teamOf(seat, last.scene.teams) }, last.ended, last);
  }
}
