// A chat log, which the hub and the battle screen both use.

import { type Channel, type Chat, type Client, limits } from "../../sdk/index.ts";
import { element, playerName } from "./dom.ts";
import { explainError, UserFacingError } from "./error-messages.ts";

const maxLines = 100;

export class ChatLog {
  /** The lines are shown until `signal` aborts. */
  constructor(
    private readonly client: Client,
    private readonly list: HTMLElement,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => list.replaceChildren());
  }

  receive({ channel, from, text }: Chat): void {
    const isOwn = from.id === this.client.welcome?.player.id;
    const tag = channel === "team" ? element("span", "caption", "Team ") : "";
    this.#add(element("li", `${channel}${isOwn ? " own" : ""}`, tag, playerName(from), " ", element("bdi", "", text)));
  }

  /** Sends the text in `box`. If sending fails, the text is put back. */
  async send(channel: Channel, box: HTMLInputElement): Promise<void> {
    const text = box.value.trim();
    box.value = "";
    try {
      if ([...text].length > limits.chat) {
        throw new UserFacingError(`a line may have at most ${limits.chat} characters`);
      }
      if (text) {
        await this.client.request("say", { channel, text });
      }
    } catch (error) {
      box.value ||= text;
      this.#add(element("li", "refusal", explainError(error)));
    }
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
