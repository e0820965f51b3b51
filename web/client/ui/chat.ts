// A chat log, which the hub and the battle screen both use.

import { type Channel, type Chat, type Client, limits } from "../../sdk/index.ts";
import { element } from "./dom.ts";
import { explainError, UserFacingError } from "./error-messages.ts";
import { formatDateTime, humanize } from "./format.ts";
import { playerButton } from "./player-menu.ts";

const maxLines = 100;

export class ChatLog {
  /** The lines of a channel with a history, by id, so that one that comes both ways is shown once. */
  readonly #stored = new Map<string, Chat>();
  /** Counts the calls of `clear`, so that a history that was asked for before one is not shown. */
  #clearings = 0;

  /** The lines are shown until `signal` aborts. Those of the `labelled` channels start with the channel's name. */
  constructor(
    private readonly client: Client,
    private readonly list: HTMLElement,
    private readonly signal: AbortSignal,
    private readonly labelled: readonly Channel[] = [],
  ) {
    signal.addEventListener("abort", () => list.replaceChildren());
    client.on("blocked", () => this.#dropBlocked(), signal);
  }

  /** The id of the latest line that has one. */
  get lastId(): string | undefined {
    return [...this.#stored.keys()].at(-1);
  }

  receive(chat: Chat): void {
    if (chat.id && this.#stored.has(chat.id)) {
      return;
    }
    if (chat.id) {
      this.#stored.set(chat.id, chat);
    }
    for (const id of [...this.#stored.keys()].slice(0, -maxLines)) {
      this.#stored.delete(id);
    }
    this.#add(this.#render(chat));
  }

  clear(): void {
    this.#clearings++;
    this.#stored.clear();
    this.list.replaceChildren();
  }

  /** Shows a channel's history in place of the present lines, followed by any that come meanwhile. It returns them all. */
  async loadHistory(channel: Channel): Promise<Chat[]> {
    const clearings = this.#clearings;
    const earlier = new Set(this.#stored.keys());
    const { lines } = await this.client.request("chat_history", { channel });
    if (clearings === this.#clearings) {
      const meanwhile = [...this.#stored].filter(([id]) => !earlier.has(id)).map(([, line]) => line);
      this.clear();
      for (const line of [...lines, ...meanwhile]) {
        this.receive(line);
      }
    }
    return [...this.#stored.values()];
  }

  /** Sends the text in `box`, to `player` if it is a whisper. If sending fails, the text is put back. */
  async send(channel: Channel, box: HTMLInputElement, player?: string): Promise<void> {
    const text = box.value.trim();
    box.value = "";
    try {
      if ([...text].length > limits.chat) {
        throw new UserFacingError(`a line may have at most ${limits.chat} characters`);
      }
      if (text) {
        await this.client.request("say", { channel, text, player });
      }
    } catch (error) {
      box.value ||= text;
      this.#add(element("li", "refusal", explainError(error)));
    }
  }

  /** Removes the lines that came before their author was blocked. */
  #dropBlocked(): void {
    for (const line of this.list.querySelectorAll<HTMLElement>("[data-from]")) {
      if (this.client.blocks(line.dataset.from ?? "")) {
        line.remove();
      }
    }
    for (const [id, { from }] of this.#stored) {
      if (this.client.blocks(from.id)) {
        this.#stored.delete(id);
      }
    }
  }

  #render({ channel, from, to, text, time }: Chat): HTMLElement {
    const isOwn = from.id === this.client.welcome?.player.id;
    const label = this.labelled.includes(channel) ? element("span", "caption", `${humanize(channel)} `) : "";
    const who =
      isOwn && to
        ? [element("span", "faint", "To "), playerButton(this.client, to)]
        : [playerButton(this.client, from)];
    const line = element("li", `${channel}${isOwn ? " own" : ""}`, label, ...who, " ", element("bdi", "", text));
    line.dataset.from = from.id;
    return Object.assign(line, { title: time ? formatDateTime(time) : "" });
  }

  #add(line: HTMLElement): void {
    if (this.signal.aborted) {
      return;
    }
    const { list } = this;
    // Do not scroll if the user has scrolled back to read.
    const isAtBottom = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
    list.append(line);
    if (list.childElementCount > maxLines) {
      list.firstElementChild?.remove();
    }
    if (isAtBottom) {
      list.scrollTop = list.scrollHeight;
    }
  }
}
