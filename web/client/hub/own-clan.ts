// The player's clan, invitations and applications, which the Clan page and the chat both show.

import type { ClanStatus, Client } from "../../sdk/index.ts";
import { byId } from "../ui/dom.ts";

/** A burst of changes to a big clan then costs each of its members one request. */
const refreshDelayMs = 300;
const retryDelayMs = 5000;

export class OwnClan {
  /** Undefined until it has been loaded. */
  status: ClanStatus | undefined;
  readonly #changes = new EventTarget();
  #isStale = true;
  #isRefreshing = false;

  constructor(
    private readonly client: Client,
    private readonly signal: AbortSignal,
  ) {
    client.on("clan_changed", () => this.invalidate());
    client.on("reconnected", () => this.invalidate());
    // This covers a lost `clan_changed`, and a change that the player's request made without an answer.
    client.on("profile", ({ clan_tag }) => {
      if (this.status && clan_tag !== this.status.clan?.tag) {
        this.invalidate();
      }
    });
  }

  onChange(listener: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener("change", listener, { signal });
  }

  /** Takes the result of a request about clans. */
  set(status: ClanStatus): void {
    this.status = status;
    this.#changes.dispatchEvent(new Event("change"));
  }

  invalidate(): void {
    this.#isStale = true;
    setTimeout(() => this.refreshIfStale(), refreshDelayMs);
  }

  /** Does nothing during a battle, so the hub calls it again when it is shown. */
  async refreshIfStale(): Promise<void> {
    if (!this.#isStale || this.#isRefreshing || this.signal.aborted || byId("hub").hidden) {
      return;
    }
    this.#isStale = false;
    this.#isRefreshing = true;
    let delayMs = refreshDelayMs;
    try {
      this.set(await this.client.request("clan_status"));
    } catch {
      // The connection banner reports an outage.
      this.#isStale = true;
      delayMs = retryDelayMs;
    }
    this.#isRefreshing = false;
    setTimeout(() => this.refreshIfStale(), delayMs);
  }
}
