// The interface of a hub page, and the context that the hub gives it.

import type { Career, Catalog, Client, CountedItem, Economy, Game, Item, Player, Profile } from "../../sdk/index.ts";
import type { Skin } from "../skin.ts";
import { skinOf } from "../skins.ts";
import { element } from "../ui/dom.ts";
import { humanize } from "../ui/format.ts";
import { amountOf, balanceName, type GoodsTitles, goodsTitles } from "../ui/goods.ts";
import type { OwnClan } from "./own-clan.ts";

/** One tab of the hub. */
export interface Page {
  name: string;
  title: string;
  /** Reports whether the page applies to a game. A page without this method always does. */
  appliesTo?(economy: Economy, game: Game): boolean;
  open(context: PageContext): Content;
}

export type Content = (Node | string)[];

/** What a page can ask the hub to do. */
export interface PageHost {
  openPage(page: string): void;
  /** Opens the chat for a whisper to a player. */
  whisperTo(player: Player): void;
  readonly clan: OwnClan;
  readonly session: SessionActions;
}

/** The two ways back to the sign-in screen. */
export interface SessionActions {
  /** Removes the player's saved tokens. The sign-in screen then shows the notice. */
  signOut(notice?: string): void;
  /** Keeps the player's saved tokens, so that the sign-in screen still lists them. */
  switchPlayer(): void;
}

const emptyCareer: Career = {
  rating: 0,
  wins: 0,
  draws: 0,
  losses: 0,
  items: {},
  loadout: [],
  quests: {},
  next_grant: 0,
};

/** The data and helpers that an open page uses. It is valid until `signal` aborts. */
export class PageContext {
  readonly skin: Skin;
  readonly kinds: Catalog;
  readonly items: readonly Item[];
  readonly titles: GoodsTitles;

  constructor(
    readonly client: Client,
    readonly game: Game,
    readonly economy: Economy,
    readonly host: PageHost,
    readonly signal: AbortSignal,
    public profile: Profile,
  ) {
    this.skin = skinOf(game.name);
    this.kinds = { ...game.kinds, ...economy.kinds };
    this.items = economy.items ?? [];
    this.titles = goodsTitles(economy);
    const setProfile = (changed: Profile) => {
      this.profile = changed;
    };
    client.on("profile", setProfile, signal);
  }

  get career(): Career {
    return this.profile.careers?.[this.game.name] ?? emptyCareer;
  }

  /** Returns an element that is rendered again whenever the profile changes. */
  reactive(className: string, render: () => Content): HTMLElement {
    const container = element("div", className, ...render());
    let rendered = JSON.stringify(this.profile);
    const update = () => {
      if (rendered !== JSON.stringify(this.profile)) {
        container.replaceChildren(...render());
      }
      rendered = JSON.stringify(this.profile);
    };
    this.client.on("profile", update, this.signal);
    return container;
  }

  item(name: string | undefined): Item | undefined {
    return this.items.find((item) => item.name === name);
  }

  /** Returns the player's level of an item, or 0 if they do not own it. */
  levelOf(item: Item): number {
    return this.career.items?.[item.name] ?? 0;
  }

  /** Returns how much of a currency the player has. */
  moneyIn(currency: string): number {
    return currency === balanceName ? this.profile.balance : amountOf(this.profile.currencies, currency);
  }

  countOf(item: CountedItem): number {
    return amountOf(this.career.inventory, item.name);
  }

  /** Describes how full the player's stack of an item is. */
  stockOf(item: CountedItem): string {
    return `${this.countOf(item).toLocaleString("en")} of ${item.stack.toLocaleString("en")}`;
  }

  /** Returns the kind that an item spawns at the player's level, or at level 1 if they do not own it. */
  kindOf(item: Item): string {
    return (item.levels[this.levelOf(item) - 1] ?? item.levels[0])?.kind ?? item.name;
  }

  portraitOf(item: Item): HTMLElement {
    return this.skin.portraitOf(this.kindOf(item), this.kinds);
  }

  modeTitle(name: string): string {
    return this.game.modes?.find((mode) => mode.name === name)?.title ?? humanize(name);
  }

  questTitle(name: string): string {
    return this.economy.quests?.find((quest) => quest.name === name)?.title ?? humanize(name);
  }
}
