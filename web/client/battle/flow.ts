// Moves a player between the hub, a battle and the end screen, as the client's events arrive.

import type { Battle, Client, Ended, Refusal } from "../../sdk/index.ts";
import { sound } from "../audio/speaker.ts";
import { camera } from "../backdrop.ts";
import { StoredValue } from "../storage.ts";
import { mountBattleButtons } from "../ui/battle-buttons.ts";
import { openBattleChat } from "../ui/battle-chat.ts";
import { byId } from "../ui/dom.ts";
import { explainRejection } from "../ui/error-messages.ts";
import { showErrorScreen } from "../ui/error-screen.ts";
import { toSentence } from "../ui/format.ts";
import { showError, showNotice } from "../ui/notices.ts";
import { mountWorldMap } from "../world/world-map.ts";
import { EndScreen } from "./end-screen.ts";
import { Input } from "./input.ts";
import { joinPending, lastJoinRequest, requestBattle } from "./join.ts";
import { showBattle } from "./screen.ts";

const currentBattleId = new StoredValue<string>("battle");

/** Returns the id of the battle that this window was in before a reload or a disconnect. */
export const interruptedBattle = () => currentBattleId.value;

export class BattleFlow {
  /** The input lasts as long as the seat, so that held keys survive when a new scene replaces the screen. */
  #seat: { input: Input; stop: AbortController } | undefined;
  #screen: { battle: Battle; stop: AbortController } | undefined;
  readonly #endScreen: EndScreen;

  constructor(
    private readonly client: Client,
    private readonly showHub: () => void,
    signal: AbortSignal,
  ) {
    this.#endScreen = new EndScreen(client, signal);
    client.on("battle", (battle) => this.#onBattle(battle));
    client.on("ended", (ended) => this.#onEnded(ended));
    client.on("refused", (refusal) => this.#onRefused(refusal));
    // An invitation that the player has only received must not cost them "Play again".
    client.on("standing", ({ state, code }) => {
      if (state === "inviting" || code) {
        lastJoinRequest.value = undefined;
      }
    });
    signal.addEventListener("abort", () => this.#closeBattle());
    byId("change").onclick = showHub;
    byId("again").onclick = () => this.#playAgain();
  }

  /** Shows the first screen for a player who is in no battle: a pending join, the last result or the hub. */
  begin(): void {
    currentBattleId.value = undefined;
    byId("again").hidden = !lastJoinRequest.value;
    if (joinPending.value) {
      this.#playAgain();
      return;
    }
    const showsResult = this.#endScreen.resume();
    if (!showsResult) {
      this.showHub();
    }
  }

  #playAgain(): void {
    const request = lastJoinRequest.value;
    if (request?.way !== "play") {
      this.showHub();
    }
    if (request) {
      requestBattle(this.client, request).catch(showError);
    }
  }

  #onBattle(battle: Battle): void {
    const { client } = this;
    const previous = this.#screen?.battle;
    // Chat drafts and held keys must not carry over to another battle or team, unless it is through a gate.
    const isElsewhere = previous?.id !== battle.id && !previous?.leadsTo(battle);
    if (previous && (isElsewhere || previous.team !== battle.team)) {
      this.#closeBattle();
    }
    currentBattleId.value = battle.id;
    joinPending.value = undefined;
    if (!this.#seat) {
      const stop = new AbortController();
      this.#seat = { input: new Input(client, camera, byId("minimap"), stop.signal), stop };
      openBattleChat(client, stop.signal);
      mountBattleButtons(client, stop.signal);
      mountWorldMap(client, stop.signal);
    }
    this.#screen?.stop.abort();
    this.#screen = { battle, stop: new AbortController() };
    showBattle(client, battle, this.#seat.input, camera, sound, this.#screen.stop.signal);
  }

  #closeBattle(): Battle | undefined {
    const battle = this.#screen?.battle;
    this.#screen?.stop.abort();
    this.#seat?.stop.abort();
    this.#screen = undefined;
    this.#seat = undefined;
    return battle;
  }

  #onEnded(ended: Ended): void {
    currentBattleId.value = undefined;
    const battle = this.#closeBattle();
    byId("again").hidden = !lastJoinRequest.value;
    if (ended.reason !== "left") {
      const showsResult = this.#endScreen.show(ended, battle);
      if (showsResult) {
        return;
      }
    }
    this.showHub();
    if (ended.message) {
      showNotice(toSentence(ended.message));
    }
  }

  #onRefused(refusal: Refusal): void {
    joinPending.value = undefined;
    if (this.#seat) {
      return;
    }
    const reason = explainRejection(refusal);
    if (refusal.code === "party_too_big") {
      showErrorScreen("The party is too big", reason, ["Choose again", this.showHub]);
    } else if (/^(unknown|bad)_/.test(refusal.code)) {
      showErrorScreen("No such battle", reason, ["Choose again", this.showHub]);
    } else {
      const title = (this.client.party?.members.length ?? 0) > 1 ? "The party cannot go yet" : "No seat";
      showErrorScreen(title, reason, ["Try again", () => this.#playAgain()], ["Back", this.showHub]);
    }
  }
}
