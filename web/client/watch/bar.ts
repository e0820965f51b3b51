import { allSeeing, type Battle, type Ended, type Showing, type Viewer } from "../../sdk/index.ts";
import { linkRow } from "../hub/links.ts";
import { isFreeForAll, seatName } from "../teams.ts";
import { button, byId, clock, element, setText } from "../ui/dom.ts";
import { repeatable } from "../ui/double-click.ts";
import { closeDialog, showDialog } from "../ui/question.ts";
import { sentence } from "../ui/words.ts";
import type { Director } from "./director.ts";

const speeds = [25, 50, 100, 200, 400, 800];
const skipSeconds = 5;
/** Keeps a held key or a dragged slider within what the server takes. */
const seekEveryMs = 250;

const hints = "Drag or WASD: look round · Click a unit: follow · Wheel: zoom · Tab: scores";

interface Ways {
  leave?: () => void;
  linkTo?: (battle: string) => string;
  /** Opens the replay of a live battle that has ended. */
  replay(): void;
}

function control<Tag extends "input" | "select">(tag: Tag, id: string, ariaLabel: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { id, ariaLabel });
}

/** A viewer's controls, on the battle's screen until `signal` aborts. */
export class Bar {
  readonly #toggle = Object.assign(repeatable(button("", () => this.#pause())), { id: "watch-toggle" });
  readonly #time = Object.assign(element("span", ""), { id: "watch-time" });
  readonly #slider = Object.assign(control("input", "watch-seek", "Time"), { type: "range" });
  readonly #speed = control("select", "watch-speed", "Speed");
  readonly #side = control("select", "watch-side", "Watch as");
  readonly #follow = Object.assign(repeatable(button("small", () => this.director.next())), {
    id: "watch-follow",
    title: "Follow the next player (N)",
  });
  readonly #verdict = Object.assign(element("div", "panel"), { id: "watch-verdict", hidden: true });
  readonly #element: HTMLElement;
  /** A tick that has been asked for and not yet shown. */
  #sought: number | undefined;
  #seekTimer: ReturnType<typeof setTimeout> | undefined;
  #dragging = false;
  #tabHeld = false;
  #sides = "";

  constructor(
    private readonly viewer: Viewer,
    private readonly director: Director,
    ways: Ways,
    signal: AbortSignal,
  ) {
    const { leave, linkTo } = ways;
    const share = button("small replay", () => this.#share(linkTo?.(viewer.showing?.battle ?? "") ?? ""), "Share");
    share.hidden = !linkTo;
    this.#speed.append(...speeds.map((speed) => new Option(`${speed / 100}×`, String(speed))));
    this.#element = element(
      "div",
      "panel",
      element("div", "replay", this.#toggle, this.#slider, this.#time, this.#speed),
      element("div", "", element("b", "live", "Live"), this.#side, this.#follow, share, element("small", "", hints)),
    );
    this.#element.id = "watch-bar";
    byId("hud").append(this.#element, this.#verdict);
    for (const id of ["share", "surrender"]) byId(id).hidden = true;
    Object.assign(byId("leave"), { hidden: !leave, onclick: leave ?? null });

    this.#listen(signal);
    viewer.on("showing", (showing) => this.#show(showing));
    viewer.on("roster", () => this.#listSides());
    viewer.on("refused", () => {
      this.#sought = undefined;
    });
    viewer.on("paused", ({ paused, message = "" }) => this.#announce(paused && "Paused", sentence(message)));
    viewer.on("ended", (ended) => this.#conclude(ended, button("primary", ways.replay, "Watch the replay")));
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
    if (!showing || !battle) return;
    const shown = this.#sought ?? (tick || showing.tick);
    const timeOf = (tick = 0) => clock(Math.floor(((tick - (showing.first ?? 0)) * battle.scene.tick_ms) / 1000));
    if (!this.#dragging) this.#slider.valueAsNumber = shown;
    setText(this.#time, `${timeOf(shown)} / ${timeOf(showing.last)}`);
    const { followed } = this.director;
    setText(this.#follow, followed ? `Following ${followed}` : "Free camera");
  }

  #listen(signal: AbortSignal): void {
    const { viewer } = this;
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#slider.onpointerdown = this.#slider.onlostpointercapture = ({ type }) => {
      this.#dragging = type === "pointerdown";
    };
    this.#speed.onchange = () => viewer.cue({ speed: Number(this.#speed.value) });
    this.#side.onchange = () => viewer.cue(JSON.parse(this.#side.value));
    // The keys are the viewer's, so a control that the mouse has used does not keep them.
    for (const type of ["change", "pointerup"]) {
      this.#element.addEventListener(type, ({ target }) => {
        if (target instanceof HTMLElement && (type === "change" || target.tagName !== "SELECT")) target.blur();
      });
    }
    addEventListener("keydown", (event) => this.#press(event), { signal });
    const releaseTab = () => {
      this.#tabHeld = false;
    };
    for (const type of ["keyup", "blur"]) addEventListener(type, releaseTab, { signal });
  }

  #press(event: KeyboardEvent): void {
    const actions: Record<string, () => unknown> = {
      Space: () => event.repeat || this.#pause(),
      ArrowLeft: () => this.#skip(-skipSeconds),
      ArrowRight: () => this.#skip(skipSeconds),
      ArrowUp: () => event.repeat || this.#shift(1),
      ArrowDown: () => event.repeat || this.#shift(-1),
      KeyN: () => this.director.next(),
      Tab: () => {
        this.#tabHeld = true;
      },
    };
    const action = actions[event.code];
    if (!action || event.target !== document.body || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  get #replay(): Showing | undefined {
    return this.viewer.showing?.live ? undefined : this.viewer.showing;
  }

  #pause(): void {
    const replay = this.#replay;
    if (replay) this.viewer.cue({ paused: !replay.paused, ...(replay.tick === replay.last && { tick: replay.first }) });
  }

  #shift(step: number): void {
    const speed = this.#replay && speeds[speeds.indexOf(this.#replay.speed) + step];
    if (speed) this.viewer.cue({ speed });
  }

  #skip(seconds: number): void {
    const tickMs = this.viewer.battle?.scene.tick_ms;
    if (!this.#replay || !tickMs) return;
    this.#slider.valueAsNumber += Math.round((seconds * 1000) / tickMs);
    this.#seek(this.#slider.valueAsNumber);
  }

  #seek(tick: number): void {
    this.#sought = tick;
    if (this.#seekTimer) return;
    this.viewer.cue({ tick });
    this.#seekTimer = setTimeout(() => {
      this.#seekTimer = undefined;
      if (this.#sought !== undefined && this.#sought !== tick) this.#seek(this.#sought);
    }, seekEveryMs);
  }

  #show(showing: Showing): void {
    const { live, first, last, tick, paused, speed, seat, ending } = showing;
    if (tick === this.#sought) this.#sought = undefined;
    byId("hud").dataset.watching = `${live ? "live" : "replay"} ${seat < 0 ? "team" : "seat"}`;
    Object.assign(this.#slider, { min: first ?? 0, max: last ?? 0 });
    this.#toggle.ariaLabel = this.#toggle.title = this.#toggle.dataset.does = paused ? "Play" : "Pause";
    this.#speed.value = String(speed);
    this.#listSides();
    if (ending && tick === last) this.#conclude(ending);
    else if (!live) this.#announce(false);
  }

  #listSides(): void {
    const { showing, battle } = this.viewer;
    if (!showing || !battle) return;
    const sides = [
      ...showing.teams.map((team) => [sideName(battle, team), JSON.stringify({ team })]),
      ...(showing.seats ?? []).map((seat) => [`Seat of ${seatName(battle, seat)}`, JSON.stringify({ seat })]),
    ];
    // A list that is replaced closes under the viewer's hand.
    if (sides.join() !== this.#sides) this.#side.replaceChildren(...sides.map(([name, cue]) => new Option(name, cue)));
    this.#sides = sides.join();
    this.#side.value = JSON.stringify(showing.seat < 0 ? { team: showing.team } : { seat: showing.seat });
    this.#side.disabled = sides.length < 2;
  }

  #conclude({ result, message = "" }: Ended, ...more: Node[]): void {
    const { battle } = this.viewer;
    const winner = battle && result && result.winner >= 0 && `${sideName(battle, result.winner)} won`;
    const detail = message ? sentence(message) : (result?.explanation ?? "");
    this.#announce(winner || (result ? "Draw" : "Battle stopped"), detail, ...more);
    this.#verdict.classList.add("final");
  }

  #announce(title: string | false, ...detail: (Node | string)[]): void {
    this.#verdict.hidden = !title;
    this.#verdict.classList.remove("final");
    this.#verdict.replaceChildren(element("b", "", title || ""), ...detail);
  }

  #share(link: string): void {
    showDialog(
      "Share this replay",
      element("p", "", "Whoever opens the link and signs in can watch it, as any side."),
      linkRow("Link", link),
      element("div", "actions", button("secondary", closeDialog, "Done")),
    );
  }
}

/** It is the same whichever side is watched, unlike "Allies". */
function sideName(battle: Battle, team: number): string {
  if (team === allSeeing) return "All-seeing";
  if (team >= battle.scene.teams) return "The attackers";
  if (isFreeForAll(battle.scene)) return seatName(battle, team);
  const [person, ...others] = [...battle.roster.values()].filter(({ seat }) => battle.teamOf(seat) === team);
  return `Team ${team + 1}${person ? ` (${person.name}${others.length > 0 ? ` +${others.length}` : ""})` : ""}`;
}
