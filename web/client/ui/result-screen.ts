// Renders the end screen: the verdict, the scores and the reward.

import type { Client, Ended, Result, Reward } from "../../sdk/index.ts";
import { isFreeForAll, type Lineup, seesAll, teamName } from "../battle/teams.ts";
import { watchReplay } from "../watch/links.ts";
import { byId, setText, showScreen } from "./dom.ts";
import { formatOrdinal, toSentence } from "./format.ts";
import { type RewardTitles, renderNoReward, renderReward } from "./reward.ts";
import { ownTitles, rankOf, type Scores, scoreTables } from "./scoreboard.ts";

/** What the end screen shows in addition to the server's `ended` message. */
export interface ResultDetails {
  /** The scores as last seen, for a battle that ends with no result. */
  standing?: Scores;
  reward?: Reward;
  titles?: RewardTitles;
  isPrivate?: boolean;
}

export function showResult(
  client: Client,
  battle: Lineup,
  ended: Ended,
  { standing, reward, titles, isPrivate }: ResultDetails,
): void {
  const { result, reason, message } = ended;
  const verdict = headlineOf(battle, ended, reward);
  setText(byId("verdict"), verdict);
  byId("verdict").dataset.verdict = verdict;
  const goesOnText = reason === "settled" ? "The battle goes on without you" : "";
  const winnerText = result ? describeWinner(battle, result) : goesOnText;
  setText(byId("verdict-detail"), message ? toSentence(message) : winnerText);
  setText(byId("verdict-explanation"), result?.explanation ?? "");
  byId("verdict-explanation").hidden = !result?.explanation;
  // There is no replay yet after a surrender, since the battle goes on, or after a failure, since it may be resumed.
  byId("replay").hidden = reason !== "finished" && reason !== "stopped";
  byId("replay").onclick = () => watchReplay(battle.id);
  byId("honours").replaceChildren(...(result ? ownTitles(battle, result) : []));
  const scores = result ?? standing;
  byId("results").replaceChildren(...(scores ? scoreTables(battle, scores, client) : []));
  byId("results").hidden = !scores;
  byId("reward").replaceChildren(...(reward ? renderReward(reward, titles) : renderNoReward(ended, isPrivate)));
  showScreen("result");
}

const settledVerdicts: Record<string, string> = { win: "Victory", draw: "Draw", loss: "Defeat" };

function headlineOf(battle: Lineup, { result, reason }: Ended, reward: Reward | undefined): string {
  if (reward?.outcome === "late") {
    return "Battle over";
  }
  if (reason === "settled") {
    return settledVerdicts[reward?.outcome ?? ""] ?? "Out of the battle";
  }
  if (result) {
    return verdictOf(battle, result);
  }
  return reason === "forfeited" ? "Surrendered" : "Battle stopped";
}

function verdictOf(battle: Lineup, { winner, tied, scores }: Result): string {
  if (seesAll(battle)) {
    return winner < 0 ? "Draw" : "Battle over";
  }
  if (winner === battle.team) {
    return "Victory";
  }
  if (winner < 0 && (tied?.includes(battle.team) ?? true)) {
    return "Draw";
  }
  const rank = rankOf(scores, battle.team);
  if (isFreeForAll(battle.scene) && rank > 1) {
    return `${formatOrdinal(rank)} place`;
  }
  return "Defeat";
}

/** Names the winner, or the teams that tie for first. */
function describeWinner(battle: Lineup, { winner, tied }: Result): string {
  if (tied) {
    return `${new Intl.ListFormat("en").format(tied.map((team) => teamName(battle, team)))} tie for first`;
  }
  if (winner < 0) {
    return "";
  }
  const name = teamName(battle, winner);
  if (isFreeForAll(battle.scene)) {
    return `${name} wins`;
  }
  return `${name} ${winner < battle.scene.teams ? "hold" : "take"} the field`;
}
