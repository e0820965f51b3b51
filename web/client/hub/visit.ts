import type { Career, Catalog, Client, Economy, Game, Item, Profile } from "../../sdk/index.ts";
import type { Skin } from "../skin.ts";
import { skinOf } from "../skins.ts";
import { element, readable } from "../ui/dom.ts";

/** One of the hub's screens. */
export interface Page {
  name: string;
  title: string;
  /** Whether a game has any use for it. */
  suits?(economy: Economy, game: Game): boolean;
  open(visit: Visit): Content;
}

export type Content = (Node | string)[];

/** What a page may ask of the hub. */
export interface Host {
  go(page: string): void;
  readonly session: Session;
}

/** The two ways back to the sign-in screen. */
export interface Session {
  /** The device forgets the player. */
  signOut(): void;
  /** The device keeps the player, and offers them among the others. */
  switchPlayer(): void;
}

const noCareer: Career = { rating: 0, wins: 0, draws: 0, losses: 0, items: {}, loadout: [], quests: {}, next_grant: 0 };

/** What a page is given, until `signal` aborts. */
export class Visit {
  readonly skin: Skin;
  readonly kinds: Catalog;
  readonly items: readonly Item[];

  constructor(
    readonly client: Client,
    readonly game: Game,
    readonly economy: Economy,
    readonly host: Host,
    readonly signal: AbortSignal,
    public profile: Profile,
  ) {
    this.skin = skinOf(game.name);
    this.kinds = { ...game.kinds, ...economy.kinds };
    this.items = economy.items ?? [];
    client.on("profile", (changed) => Object.assign(this, { profile: changed }), signal);
  }

  get career(): Career {
    return this.profile.careers?.[this.game.name] ?? noCareer;
  }

  /** An element that is filled anew whenever the profile changes. */
  live(className: string, render: () => Content): HTMLElement {
    const made = element("div", className, ...render());
    let shown = JSON.stringify(this.profile);
    const update = () => {
      if (shown !== JSON.stringify(this.profile)) made.replaceChildren(...render());
      shown = JSON.stringify(this.profile);
    };
    this.client.on("profile", update, this.signal);
    return made;
  }

  item(name: string | undefined): Item | undefined {
    return this.items.find((item) => item.name === name);
  }

  /** It is 0 for an item that the player does not own. */
  levelOf(item: Item): number {
    return this.career.items?.[item.name] ?? 0;
  }

  /** The kind that an item is in battle, or would be if it were bought. */
  kindOf(item: Item): string {
    return (item.levels[this.levelOf(item) - 1] ?? item.levels[0])?.kind ?? item.name;
  }

  portraitOf(item: Item): HTMLElement {
    return this.skin.portraitOf(this.kindOf(item), this.kinds);
  }

  modeTitle(name: string): string {
    return this.game.modes?.find((mode) => mode.name === name)?.title ?? readable(name);
  }

  questTitle(name: string): string {
    return this.economy.quests?.find((quest) => quest.name === name)?.title ?? readable(name);
  }
}
