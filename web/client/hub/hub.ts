import type { Client, Economy, Game } from "../../sdk/index.ts";
import { drawBackdrop } from "../backdrop.ts";
import { Saved } from "../saved.ts";
import { ChatLog } from "../ui/chat.ts";
import { button, byId, coins, element, nameOf, setText, showScreen } from "../ui/dom.ts";
import { input, tabs } from "../ui/forms.ts";
import { PlainError } from "../ui/words.ts";
import { chooseGame, chosenGame } from "./games.ts";
import { account } from "./pages/account.ts";
import { arena } from "./pages/arena.ts";
import { bank } from "./pages/bank.ts";
import { headquarters } from "./pages/headquarters.ts";
import { history } from "./pages/history.ts";
import { leaderboard } from "./pages/leaderboard.ts";
import { play } from "./pages/play.ts";
import { shop } from "./pages/shop.ts";
import { loaded } from "./parts.ts";
import { watchPeople } from "./people.ts";
import { type Host, type Page, type Session, Visit } from "./visit.ts";

const pages = [play, arena, headquarters, shop, bank, leaderboard, history, account];

const lastPage = new Saved<string>("page");

/** The screen between battles: the player's figures, a page at a time, the people and the lobby's chat. */
export class Hub implements Host {
  #visit = new AbortController();
  /** Counts the times that the hub was shown, so that a late answer for an earlier one is dropped. */
  #showings = 0;

  constructor(
    private readonly client: Client,
    readonly session: Session,
    signal: AbortSignal,
  ) {
    client.on("profile", () => this.#showPlayer());
    client.on("games", () => !byId("hub").hidden && this.show());
    // An invitation or a link may lead into another game, and the player then comes back to that one's hub.
    client.on("battle", ({ scene }) => {
      chooseGame(scene.game, this.#games);
      this.#leave();
    });
    signal.addEventListener("abort", () => this.#leave());
    watchPeople(client, () => this.#game, signal);

    const log = new ChatLog(client, byId("lobby-lines"), signal);
    client.on("chat", (chat) => chat.channel === "lobby" && log.hear(chat));
    const line = input({
      id: "lobby-line",
      ariaLabel: "Your message",
      placeholder: "Say something",
      autocomplete: "off",
    });
    byId("lobby-say").replaceChildren(line, element("button", "small", "Send"));
    byId("lobby-say").onsubmit = (event) => {
      event.preventDefault();
      log.say("lobby", line);
    };
    byId("player").onclick = () => this.go(account.name);
  }

  show(): void {
    const game = this.#game;
    if (game) chooseGame(game.name, this.#games);
    this.#leave();
    showScreen("hub");
    drawBackdrop(game);
    this.#showPlayer();
    this.#listGames();
    byId("pages").replaceChildren();
    byId("lobby-lines").scrollTop = byId("lobby-lines").scrollHeight;
    const showing = this.#showings;
    const prepare = async () => {
      if (!game) throw new PlainError("no game is available just now");
      const economy = await this.client.request("catalog", { game: game.name });
      if (!this.client.profile) await this.client.next("profile");
      if (showing === this.#showings) this.#listPages(game, economy);
      return [];
    };
    byId("page").replaceChildren(loaded(prepare));
  }

  go(page: string): void {
    byId("pages").querySelector<HTMLElement>(`[data-tab=${page}]`)?.click();
  }

  get #games(): Game[] {
    return this.client.welcome?.games ?? [];
  }

  get #game(): Game | undefined {
    return chosenGame(this.#games);
  }

  #leave(): void {
    this.#showings++;
    this.#visit.abort();
  }

  #showPlayer(): void {
    const { profile, welcome } = this.client;
    const player = profile ?? welcome?.player;
    byId("player").replaceChildren(player ? nameOf(player) : "", profile?.guest ? element("span", "tag", "Guest") : "");
    byId("balance").replaceChildren(profile ? coins(profile.balance) : "");
    byId("rating").parentElement?.toggleAttribute("hidden", !this.#game?.modes?.some(({ ranked }) => ranked));
    setText(byId("rating"), String(profile?.careers?.[this.#game?.name ?? ""]?.rating ?? ""));
  }

  #listGames(): void {
    const choose = (name: string) => {
      if (name === this.#game?.name) return;
      chooseGame(name, this.#games);
      this.show();
      byId("games").querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    };
    const buttons = this.#games.map(({ name, title }) => {
      const made = button("", () => choose(name), title);
      made.dataset.game = name;
      made.ariaPressed = String(name === this.#game?.name);
      return made;
    });
    byId("games").replaceChildren(...buttons);
    byId("games").hidden = buttons.length < 2;
  }

  #listPages(game: Game, economy: Economy): void {
    const open = (page: Page) => {
      const { client } = this;
      if (!client.profile) return;
      lastPage.value = byId("page").dataset.page = page.name;
      this.#visit.abort();
      this.#visit = new AbortController();
      byId("page").replaceChildren(
        ...page.open(new Visit(client, game, economy, this, this.#visit.signal, client.profile)),
      );
      byId("page").scrollTop = 0;
    };
    const suited = pages.filter((page) => page.suits?.(economy, game) ?? true);
    byId("pages").replaceChildren(tabs(suited, lastPage.value, open));
  }
}
