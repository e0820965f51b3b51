// The hub is the screen between battles. It has the player's profile, the pages, the friends list and the chat.

import type { Client, Economy, Game, Player } from "../../sdk/index.ts";
import { drawBackdrop } from "../backdrop.ts";
import { StoredValue } from "../storage.ts";
import { button, byId, coins, element, playerName, setText, showScreen } from "../ui/dom.ts";
import { UserFacingError } from "../ui/error-messages.ts";
import { tabs } from "../ui/forms.ts";
import { amountOf, goodsTitles, quantity } from "../ui/goods.ts";
import { ChatPanel } from "./chat-panel.ts";
import { chooseGame, chosenGame } from "./game-selection.ts";
import { OwnClan } from "./own-clan.ts";
import { type Page, PageContext, type PageHost, type SessionActions } from "./page.ts";
import { account } from "./pages/account.ts";
import { arena } from "./pages/arena.ts";
import { bank } from "./pages/bank.ts";
import { clan } from "./pages/clan.ts";
import { headquarters } from "./pages/headquarters.ts";
import { history } from "./pages/history.ts";
import { inbox, mountUnreadButton } from "./pages/inbox.ts";
import { inventory } from "./pages/inventory.ts";
import { leaderboard } from "./pages/leaderboard.ts";
import { play } from "./pages/play.ts";
import { shop } from "./pages/shop.ts";
import { mountPeopleList } from "./people.ts";
import { asyncContent } from "./widgets.ts";

const pages = [play, arena, headquarters, shop, inventory, bank, clan, leaderboard, history, inbox, account];

const currenciesInHeader = 2;

const lastPage = new StoredValue<string>("page");

export class Hub implements PageHost {
  readonly clan: OwnClan;
  readonly #chat: ChatPanel;
  #currentPage = new AbortController();
  /** Increases each time the hub is left or redrawn, so that a late reply for an earlier showing is ignored. */
  #generation = 0;
  /** The catalog that was loaded last, which may still be another game's. */
  #economy: Economy | undefined;

  constructor(
    private readonly client: Client,
    readonly session: SessionActions,
    signal: AbortSignal,
  ) {
    client.on("profile", () => this.#renderProfile());
    client.on("games", () => {
      if (!byId("hub").hidden) {
        this.show();
      }
    });
    // An invitation or a link may lead into another game. The player then returns to that game's hub.
    client.on("battle", ({ scene }) => {
      chooseGame(scene.game, this.#games);
      this.#leave();
    });
    signal.addEventListener("abort", () => this.#leave());
    this.clan = new OwnClan(client, signal);
    this.clan.onChange(() => this.#renderClanBadge(), signal);
    this.#chat = new ChatPanel(client, this.clan, signal);
    mountPeopleList(client, { game: () => this.#game, whisperTo: (player) => this.whisperTo(player) }, signal);
    mountUnreadButton(client, () => this.openPage(inbox.name));
    byId("player").onclick = () => this.openPage(account.name);
  }

  show(): void {
    const game = this.#game;
    if (game) {
      chooseGame(game.name, this.#games);
    }
    this.#leave();
    showScreen("hub");
    drawBackdrop(game);
    this.#renderProfile();
    this.#renderGameTabs();
    byId("pages").replaceChildren();
    this.#chat.show();
    this.clan.refreshIfStale();
    const generation = this.#generation;
    const prepare = async () => {
      if (!game) {
        throw new UserFacingError("no game is available just now");
      }
      const economy = await this.client.request("catalog", { game: game.name });
      if (!this.client.profile) {
        await this.client.next("profile");
      }
      if (generation === this.#generation) {
        this.#economy = economy;
        this.#renderWallet();
        this.#renderPageTabs(game, economy);
      }
      return [];
    };
    byId("page").replaceChildren(asyncContent(prepare));
  }

  openPage(page: string): void {
    byId("pages").querySelector<HTMLElement>(`[data-tab=${page}]`)?.click();
  }

  whisperTo(player: Player): void {
    this.#chat.whisperTo(player);
  }

  get #games(): Game[] {
    return this.client.welcome?.games ?? [];
  }

  get #game(): Game | undefined {
    return chosenGame(this.#games);
  }

  #leave(): void {
    this.#generation++;
    this.#currentPage.abort();
  }

  #renderProfile(): void {
    const { profile, welcome } = this.client;
    const player = profile ?? welcome?.player;
    byId("player").replaceChildren(
      player ? playerName(player) : "",
      profile?.guest ? element("span", "tag", "Guest") : "",
    );
    byId("balance").replaceChildren(profile ? coins(profile.balance) : "");
    this.#renderWallet();
    byId("rating").parentElement?.toggleAttribute("hidden", !this.#game?.modes?.some(({ ranked }) => ranked));
    setText(byId("rating"), String(profile?.careers?.[this.#game?.name ?? ""]?.rating ?? ""));
  }

  /** Shows the first few of the game's other currencies that the player has. The inventory shows them all. */
  #renderWallet(): void {
    const economy = this.#economy?.game === this.#game?.name ? this.#economy : undefined;
    const titles = economy && goodsTitles(economy);
    const amountIn = (name: string) => amountOf(this.client.profile?.currencies, name);
    const held = (economy?.currencies ?? []).filter(({ name }) => amountIn(name) > 0).slice(0, currenciesInHeader);
    byId("wallet").replaceChildren(...held.map(({ name }) => quantity(amountIn(name), name, titles)));
  }

  /** Counts on the Clan tab the invitations and applications that wait for this player's answer. */
  #renderClanBadge(): void {
    const { status } = this.clan;
    const waiting = (status?.clan?.applicants ?? status?.invitations ?? []).length;
    const badge = waiting > 0 ? element("span", "unread", String(waiting)) : "";
    byId("pages").querySelector(`[data-tab=${clan.name}]`)?.replaceChildren(clan.title, badge);
  }

  #renderGameTabs(): void {
    const choose = (name: string) => {
      if (name === this.#game?.name) {
        return;
      }
      chooseGame(name, this.#games);
      this.show();
      byId("games").querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    };
    const buttons = this.#games.map(({ name, title }) => {
      const tab = button("", () => choose(name), title);
      tab.dataset.game = name;
      tab.ariaPressed = String(name === this.#game?.name);
      return tab;
    });
    byId("games").replaceChildren(...buttons);
    byId("games").hidden = buttons.length < 2;
  }

  #renderPageTabs(game: Game, economy: Economy): void {
    const open = (page: Page) => {
      const { client } = this;
      if (!client.profile) {
        return;
      }
      byId("page").dataset.page = page.name;
      lastPage.value = page.name;
      this.#currentPage.abort();
      this.#currentPage = new AbortController();
      byId("page").replaceChildren(
        ...page.open(new PageContext(client, game, economy, this, this.#currentPage.signal, client.profile)),
      );
      byId("page").scrollTop = 0;
    };
    const available = pages.filter((page) => page.appliesTo?.(economy, game) ?? true);
    byId("pages").replaceChildren(tabs(available, lastPage.value, open));
    this.#renderClanBadge();
  }
}
