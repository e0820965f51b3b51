import { type Closed, closeCodes, type Ended, type Result, type Reward } from "../../sdk/index.ts";
import { isFreeForAll, type Lineup, seesAll, teamName } from "../teams.ts";
import { watchReplay } from "../watch/links.ts";
import { button, byId, setText, showScreen } from "./dom.ts";
import { rewardOf, type Titles, withoutReward } from "./reward.ts";
import { ownTitles, placeIn, type Standing, scoreTables } from "./scoreboard.ts";
import { explainBan, explainClose, explainRefusal, ordinal, sentence } from "./words.ts";

/** What the end screen shows beside the server's last word. */
export interface Aftermath {
  /** The scores as last seen, for a battle that ends with no result. */
  standing?: Standing;
  reward?: Reward;
  titles?: Titles;
  isPrivate?: boolean;
}

export function showResult(battle: Lineup, ended: Ended, { standing, reward, titles, isPrivate }: Aftermath): void {
  const { result, reason, message } = ended;
  const cutShort = reason === "forfeited" ? "Surrendered" : "Battle stopped";
  const verdict = reward?.outcome === "late" ? "Battle over" : result ? verdictOf(battle, result) : cutShort;
  setText(byId("verdict"), verdict);
  byId("verdict").dataset.verdict = verdict;
  setText(byId("verdict-detail"), message ? sentence(message) : result ? leadersOf(battle, result) : "");
  setText(byId("verdict-explanation"), result?.explanation ?? "");
  byId("verdict-explanation").hidden = !result?.explanation;
  // After a surrender the battle goes on, and one that has failed may be resumed.
  byId("replay").hidden = reason !== "finished" && reason !== "stopped";
  byId("replay").onclick = () => watchReplay(battle.id);
  byId("honours").replaceChildren(...(result ? ownTitles(battle, result) : []));
  const scores = result ?? standing;
  byId("results").replaceChildren(...(scores ? scoreTables(battle, scores) : []));
  byId("results").hidden = !scores;
  byId("reward").replaceChildren(...(reward ? rewardOf(reward, titles) : withoutReward(ended, isPrivate)));
  showScreen("result");
}

function verdictOf(battle: Lineup, { winner, tied, scores }: Result): string {
  if (seesAll(battle)) return winner < 0 ? "Draw" : "Battle over";
  if (winner === battle.team) return "Victory";
  if (winner < 0 && (tied?.includes(battle.team) ?? true)) return "Draw";
  const place = placeIn(scores, battle.team);
  if (isFreeForAll(battle.scene) && place > 1) return `${ordinal(place)} place`;
  return "Defeat";
}

/** Names the winner, or the teams that tie for first. */
function leadersOf(battle: Lineup, { winner, tied }: Result): string {
  if (tied) return `${new Intl.ListFormat("en").format(tied.map((team) => teamName(battle, team)))} tie for first`;
  if (winner < 0) return "";
  const wins = isFreeForAll(battle.scene) ? "wins" : `${winner < battle.scene.teams ? "hold" : "take"} the field`;
  return `${teamName(battle, winner)} ${wins}`;
}

type Remedy = [label: string, act: () => void];

/** Says what went wrong, with buttons that do what helps, the likeliest first. */
export function showProblem(title: string, detail: string, ...remedies: Remedy[]): void {
  setText(byId("problem"), title);
  setText(byId("problem-detail"), detail);
  byId("remedies").replaceChildren(
    ...remedies.map(([label, act], i) => button(i ? "secondary" : "primary", () => act(), label)),
  );
  showScreen("problem");
}

export function showClosed(closed: Closed, reconnect: () => void, changePlayer: () => void): void {
  const { code, reason, refusal } = closed;
  if (code === closeCodes.wrongProtocol) {
    showProblem("This page is out of date", "The server runs another version.", ["Reload", () => location.reload()]);
  } else if (code === closeCodes.replaced) {
    const detail = "Another window or device took over this player.";
    showProblem("Playing elsewhere", detail, ["Play here", reconnect], ["Play as somebody else", changePlayer]);
  } else if (code === closeCodes.banned) {
    const detail = explainBan(refusal?.message ?? reason, refusal?.retry_after);
    showProblem("This account is banned", detail, ["Try again", reconnect], ["Use another account", changePlayer]);
  } else if (code === closeCodes.kicked) {
    showProblem("Removed by an operator", reason, ["Come back", reconnect]);
  } else if (refusal) {
    const title = refusal.code === "unavailable" ? "The server is busy" : "Not signed in";
    showProblem(title, explainRefusal(refusal), ["Try again", reconnect]);
  } else {
    showProblem("Connection lost", explainClose(closed), ["Reconnect", reconnect]);
  }
}
