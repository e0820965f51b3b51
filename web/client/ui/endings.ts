import { type Battle, type Closed, closeCodes, type Ended } from "../../sdk/index.ts";
import { teamName } from "../teams.ts";
import { byId, setText, showScreen } from "./dom.ts";
import { scoreTables, standingOf } from "./scoreboard.ts";

export function showResult(battle: Battle, { result, message }: Ended): void {
  const winner = result?.winner ?? -1;
  const verdict = !result ? "Battle stopped" : winner < 0 ? "Draw" : winner === battle.team ? "Victory" : "Defeat";
  setText(byId("verdict"), verdict);
  byId("verdict").dataset.verdict = verdict;
  setText(
    byId("verdict-detail"),
    message ??
      (winner < 0 ? "" : `${teamName(battle, winner)} ${winner < battle.scene.teams ? "hold" : "take"} the field`),
  );
  byId("results").replaceChildren(...scoreTables(battle, result ?? standingOf(battle.view)));
  showScreen("result");
}

/** Says what went wrong, with one button that does what helps. */
export function showProblem(title: string, detail: string, action: string, act: () => void): void {
  setText(byId("problem"), title);
  setText(byId("problem-detail"), detail);
  setText(byId("remedy"), action);
  byId("remedy").onclick = act;
  showScreen("problem");
}

export function showClosed({ code, reason }: Closed, reconnect: () => void): void {
  if (code === closeCodes.wrongProtocol) {
    showProblem("This page is out of date", "The server runs another version.", "Reload", () => location.reload());
  } else if (code === closeCodes.replaced) {
    showProblem("Playing elsewhere", "Another window took over this player.", "Play as a new guest", reconnect);
  } else if (code === closeCodes.kicked) {
    showProblem("Removed by an operator", reason, "Play again", reconnect);
  } else {
    const detail = reason ? `The connection closed: ${reason}.` : "The server cannot be reached.";
    showProblem("Connection lost", detail, "Reconnect", reconnect);
  }
}
