// The spectator's control bar: pause, seek, speed, point of view and sharing.

import { allSeeing, type Battle, type Ended, type Showing, type Viewer } from "../../sdk/index.ts";
import { isFreeForAll, seatName } from "../battle/teams.ts";
import { copyableLink } from "../hub/invite-links.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { button, byId, element, setText } from "../ui/dom.ts";
import { repeatable } from "../ui/double-click.ts";
import { formatClock, toSentence } from "../ui/format.ts";
import type { SpectatorCamera } from "./spectator-camera.ts";

const speeds = [25, 50, 100, 200, 400, 800];
const skipSeconds = 5;
/** Seeks are throttled, so that a held key or a dragged slider stays within the server's rate limit. */
const seekThrottleMs = 250;

const hints = "Drag or WASD: look round · Click a unit: follow · Wheel: zoom · Tab: scores";

interface BarActions {
  leave?: () => void;
  linkTo?: (battle: string) => string;
  /** Opens the replay of a live battle that has ended. */
  replay(): void;
}

function control<Tag extends "input" | "select">(tag: Tag, id: string, ariaLabel: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { id, ariaLabel });
}

/** The bar stays on the battle screen until `signal` aborts. */
export class ControlBar {
  readonly #toggle = Object.assign(repeatable(button("", () => this.#togglePause())), { id: "watch-toggle" });
  readonly #time = Object.assign(element("span", ""), { id: "watch-time" });
  readonly #slider = Object.assign(control("input", "watch-seek", "Time"), { type: "range" });
  readonly #speed = control("select", "watch-speed", "Speed");
  readonly #side = control("select", "watch-side", "Watch as");
  readonly #follow = Object.assign(repeatable(button("small", () => this.spectatorCamera.followNext())), {
    id: "watch-follow",
    title: "Follow the next player (N)",
  });
  readonly #verdict = Object.assign(element("div", "panel"), { id: "watch-verdict", hidden: true });
  readonly #element: HTMLElement;
  /** The tick that was requested and has not been shown yet. */
  #pendingSeek: number | undefined;
  #seekTimer: ReturnType<typeof setTimeout> | undefined;
  #dragging = false;
  #tabHeld = false;
  #sidesKey = "";

  constructor(
    private readonly viewer: Viewer,
    private readonly spectatorCamera: SpectatorCamera,
    actions: BarActions,
    signal: AbortSignal,
  ) {
    const { leave, linkTo } = actions;
    const shareButton = button(
      "small replay",
      () => this.#share(linkTo?.(viewer.showing?.battle ?? "") ?? ""),
      "Share",
    );
    shareButton.hidden = !linkTo;
    this.#speed.append(...speeds.map((speed) => new Option(`${speed / 100}×`, String(speed))));
    this.#element = element(
      "div",
      "panel",
      element("div", "replay", this.#toggle, this.#slider, this.#time, this.#speed),
      element(
        "div",
        "",
        element("b", "live", "Live"),
        this.#side,
        this.#follow,
        shareButton,
        element("small", "", hints),
      ),
    );
    this.#element.id = "watch-bar";
    byId("hud").append(this.#element, this.#verdict);
    for (const id of ["share", "surrender"]) {
      byId(id).hidden = true;
    }
    Object.assign(byId("leave"), { hidden: !leave, onclick: leave ?? null });

    this.#listen(signal);
    viewer.on("showing", (showing) => this.#onShowing(showing));
    viewer.on("roster", () => this.#updateSides());
    viewer.on("refused", () => {
      this.#pendingSeek = undefined;
    });
    viewer.on("paused", ({ paused, message = "" }) => this.#showMessage(paused && "Paused", toSentence(message)));
    viewer.on("ended", (ended) => this.#showOutcome(ended, button("primary", actions.replay, "Watch the replay")));
    signal.addEventListener("abort", () => {
      clearTimeout(this.#seekTimer);
      closeDialog();
      this.#element.remove();
      this.#verdict.remove();
      delete byId("hud").dataset.watching;
    });
  }

  get wantsScoreboard(): boolean {
    return this.#tabHeld || this.#verdict.classList.contains("final");
  }

  update(tick: number): void {
    const { showing, battle } = this.viewer;
    if (!showing || !battle) {
      return;
    }
    const shown = this.#pendingSeek ?? (tick || showing.tick);
    const timeOf = (tick = 0) => formatClock(Math.floor(((tick - (showing.first ?? 0)) * battle.scene.tick_ms) / 1000));
    if (!this.#dragging) {
      this.#slider.valueAsNumber = shown;
    }
    setText(this.#time, `${timeOf(shown)} / ${timeOf(showing.last)}`);
    const { followed } = this.spectatorCamera;
    setText(this.#follow, followed ? `Following ${followed}` : "Free camera");
  }

  #listen(signal: AbortSignal): void {
    const { viewer } = this;
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#slider.onpointerdown = () => {
      this.#dragging = true;
    };
    this.#slider.onlostpointercapture = () => {
      this.#dragging = false;
    };
    this.#speed.onchange = () => viewer.cue({ speed: Number(this.#speed.value) });
    this.#side.onchange = () => viewer.cue(JSON.parse(this.#side.value));
    // Take the focus away from a control after the mouse uses it, so that the keyboard shortcuts keep working.
    for (const type of ["change", "pointerup"]) {
      this.#element.addEventListener(type, ({ target }) => {
        if (target instanceof HTMLElement && (type === "change" || target.tagName !== "SELECT")) {
          target.blur();
        }
      });
    }
    addEventListener("keydown", (event) => this.#onKeyDown(event), { signal });
    const releaseTab = () => {
      this.#tabHeld = false;
    };
    for (const type of ["keyup", "blur"]) {
      addEventListener(type, releaseTab, { signal });
    }
  }

  #onKeyDown(event: KeyboardEvent): void {
    const actions: Record<string, () => unknown> = {
      Space: () => {
        if (!event.repeat) {
          this.#togglePause();
        }
      },
      ArrowLeft: () => this.#skip(-skipSeconds),
      ArrowRight: () => this.#skip(skipSeconds),
      ArrowUp: () => {
        if (!event.repeat) {
          this.#changeSpeed(1);
        }
      },
      ArrowDown: () => {
        if (!event.repeat) {
          this.#changeSpeed(-1);
        }
      },
      KeyN: () => this.spectatorCamera.followNext(),
      Tab: () => {
        this.#tabHeld = true;
      },
    };
    const action = actions[event.code];
    if (!action || event.target !== document.body || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    event.preventDefault();
    action();
  }

  get #replay(): Showing | undefined {
    return this.viewer.showing?.live ? undefined : this.viewer.showing;
  }

  #togglePause(): void {
    const replay = this.#replay;
    if (replay) {
      this.viewer.cue({ paused: !replay.paused, ...(replay.tick === replay.last && { tick: replay.first }) });
    }
  }

  #changeSpeed(step: number): void {
    const speed = this.#replay && speeds[speeds.indexOf(this.#replay.speed) + step];
    if (speed) {
      this.viewer.cue({ speed });
    }
  }

  #skip(seconds: number): void {
    const tickMs = this.viewer.battle?.scene.tick_ms;
    if (!this.#replay || !tickMs) {
      return;
    }
    this.#slider.valueAsNumber += Math.round((seconds * 1000) / tickMs);
    this.#seek(this.#slider.valueAsNumber);
  }

  #seek(tick: number): void {
    this.#pendingSeek = tick;
    if (this.#seekTimer) {
      return;
    }
    this.viewer.cue({ tick });
    this.#seekTimer = setTimeout(() => {
      this.#seekTimer = undefined;
      if (this.#pendingSeek !== undefined && this.#pendingSeek !== tick) {
        this.#seek(this.#pendingSeek);
      }
    }, seekThrottleMs);
  }

  #onShowing(showing: Showing): void {
    const { live, first, last, tick, paused, speed, seat, ending } = showing;
    if (tick === this.#pendingSeek) {
      this.#pendingSeek = undefined;
    }
    byId("hud").dataset.watching = `${live ? "live" : "replay"} ${seat < 0 ? "team" : "seat"}`;
    Object.assign(this.#slider, { min: first ?? 0, max: last ?? 0 });
    const toggleLabel = paused ? "Play" : "Pause";
    this.#toggle.dataset.does = toggleLabel;
    this.#toggle.title = toggleLabel;
    this.#toggle.ariaLabel = toggleLabel;
    this.#speed.value = String(speed);
    this.#updateSides();
    if (ending && tick === last) {
      this.#showOutcome(ending);
    } else if (!live) {
      this.#showMessage(false);
    }
  }

  #updateSides(): void {
    const { showing, battle } = this.viewer;
    if (!showing || !battle) {
      return;
    }
    const sides = [
      ...showing.teams.map((team) => [sideName(battle, team), JSON.stringify({ team })]),
      ...(showing.seats ?? []).map((seat) => [`Seat of ${seatName(battle, seat)}`, JSON.stringify({ seat })]),
    ];
    // Replace the options only if they changed, because that closes an open drop-down.
    if (sides.join() !== this.#sidesKey) {
      this.#side.replaceChildren(...sides.map(([name, cue]) => new Option(name, cue)));
    }
    this.#sidesKey = sides.join();
    this.#side.value = JSON.stringify(showing.seat < 0 ? { team: showing.team } : { seat: showing.seat });
    this.#side.disabled = sides.length < 2;
  }

  #showOutcome({ result, message = "" }: Ended, ...more: Node[]): void {
    const { battle } = this.viewer;
    const winner = battle && result && result.winner >= 0 && `${sideName(battle, result.winner)} won`;
    const detail = message ? toSentence(message) : (result?.explanation ?? "");
    this.#showMessage(winner || (result ? "Draw" : "Battle stopped"), detail, ...more);
    this.#verdict.classList.add("final");
  }

  #showMessage(title: string | false, ...detail: (Node | string)[]): void {
    this.#verdict.hidden = !title;
    this.#verdict.classList.remove("final");
    this.#verdict.replaceChildren(element("b", "", title || ""), ...detail);
  }

  #share(link: string): void {
    showDialog(
      "Share this replay",
      element("p", "", "Whoever opens the link and signs in can watch it, as any side."),
      copyableLink("Link", link),
      element("div", "actions", button("secondary", closeDialog, "Done")),
    );
  }
}

/** Returns a team's name that, unlike "Allies", does not depend on the side being watched. */
function sideName(battle: Battle, team: number): string {
  if (team === allSeeing) {
    return "All-seeing";
  }
  if (team >= battle.scene.teams) {
    return "The attackers";
  }
  if (isFreeForAll(battle.scene)) {
    return seatName(battle, team);
  }
  const [person, ...others] = [...battle.roster.values()].filter(({ seat }) => battle.teamOf(seat) === team);
  if (!person) {
    return `Team ${team + 1}`;
  }
  const more = others.length > 0 ? ` +${others.length}` : "";
  return `Team ${team + 1} (${person.name}${more})`;
}
