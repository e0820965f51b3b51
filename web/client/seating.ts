import type { Battle, Client, Ended, Refusal } from "../sdk/index.ts";
import { camera } from "./backdrop.ts";
import { EndScreen } from "./end-screen.ts";
import { Input } from "./input.ts";
import { play } from "./play.ts";
import { Saved } from "./saved.ts";
import { sound } from "./speaker.ts";
import { openBattleChat } from "./ui/battle-chat.ts";
import { byId } from "./ui/dom.ts";
import { showProblem } from "./ui/endings.ts";
import { complain, inform } from "./ui/notices.ts";
import { offerWaysOut } from "./ui/ways-out.ts";
import { explainRefusal, sentence } from "./ui/words.ts";
import { awaitsSeat, lastWish, launch } from "./wish.ts";

const present = new Saved<string>("battle");

/** The id of the battle that this window was in before it was reloaded or cut off. */
export const interruptedBattle = () => present.value;

/** Takes one client into its battles, and out of them to the result or the hub. */
export class Seating {
  /** The input lasts as long as the seat, so that held keys outlive a picture that a new scene replaces. */
  #seat: { input: Input; stop: AbortController } | undefined;
  #picture: { battle: Battle; stop: AbortController } | undefined;
  readonly #endScreen: EndScreen;

  constructor(
    private readonly client: Client,
    private readonly showHub: () => void,
    signal: AbortSignal,
  ) {
    this.#endScreen = new EndScreen(client, signal);
    client.on("battle", (battle) => this.#sit(battle));
    client.on("ended", (ended) => this.#end(ended));
    client.on("refused", (refusal) => this.#refuse(refusal));
    client.on("standing", ({ other, code }) => {
      if (other || code) lastWish.value = undefined;
    });
    signal.addEventListener("abort", () => this.#rise());
    byId("change").onclick = showHub;
    byId("again").onclick = () => this.#again();
  }

  /** Goes on from where a window that is in no battle left off. */
  begin(): void {
    present.value = undefined;
    byId("again").hidden = !lastWish.value;
    if (awaitsSeat.value) this.#again();
    else if (!this.#endScreen.resume()) this.showHub();
  }

  #again(): void {
    const wish = lastWish.value;
    if (wish?.way !== "play") this.showHub();
    if (wish) launch(this.client, wish).catch(complain);
  }

  #sit(battle: Battle): void {
    const { client } = this;
    const before = this.#picture?.battle;
    // What was written or held for one team is not for another.
    if (before && (before.id !== battle.id || before.team !== battle.team)) this.#rise();
    present.value = battle.id;
    awaitsSeat.value = undefined;
    if (!this.#seat) {
      const stop = new AbortController();
      this.#seat = { input: new Input(client, camera, byId("minimap"), stop.signal), stop };
      openBattleChat(client, stop.signal);
      offerWaysOut(client, stop.signal);
    }
    this.#picture?.stop.abort();
    this.#picture = { battle, stop: new AbortController() };
    play(client, battle, this.#seat.input, camera, sound, this.#picture.stop.signal);
  }

  #rise(): Battle | undefined {
    const battle = this.#picture?.battle;
    this.#picture?.stop.abort();
    this.#seat?.stop.abort();
    this.#picture = this.#seat = undefined;
    return battle;
  }

  #end(ended: Ended): void {
    present.value = undefined;
    const battle = this.#rise();
    byId("again").hidden = !lastWish.value;
    if (ended.reason !== "left" && this.#endScreen.show(ended, battle)) return;
    this.showHub();
    if (ended.message) inform(sentence(ended.message));
  }

  #refuse(refusal: Refusal): void {
    awaitsSeat.value = undefined;
    if (this.#seat) return;
    const why = explainRefusal(refusal);
    if (/^(unknown|bad)_/.test(refusal.code)) showProblem("No such battle", why, ["Choose again", this.showHub]);
    else showProblem("No seat", why, ["Try again", () => this.#again()], ["Back", this.showHub]);
  }
}
