import { type Channel, type Chat, type Client, limits } from "../../sdk/index.ts";
import { element, nameOf } from "./dom.ts";
import { explain, PlainError } from "./words.ts";

const maxLines = 100;

/** The lines of a chat, newest last. */
export class ChatLog {
  /** The lines are shown until `signal` aborts. */
  constructor(
    private readonly client: Client,
    private readonly list: HTMLElement,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => list.replaceChildren());
  }

  hear({ channel, from, text }: Chat): void {
    const isOwn = from.id === this.client.welcome?.player.id;
    const tag = channel === "team" ? element("span", "caption", "Team ") : "";
    this.#add(element("li", `${channel}${isOwn ? " own" : ""}`, tag, nameOf(from), " ", element("bdi", "", text)));
  }

  /** Sends what is in `box`. A line that is refused goes back there. */
  async say(channel: Channel, box: HTMLInputElement): Promise<void> {
    const text = box.value.trim();
    box.value = "";
    try {
      if ([...text].length > limits.chat) throw new PlainError(`a line may have at most ${limits.chat} characters`);
      if (text) await this.client.request("say", { channel, text });
    } catch (error) {
      box.value ||= text;
      this.#add(element("li", "refusal", explain(error)));
    }
  }

  #add(line: HTMLElement): void {
    if (this.signal.aborted) return;
    const { list } = this;
    // Whoever has scrolled back to read is left there.
    const follows = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
    list.append(line);
    if (list.childElementCount > maxLines) list.firstElementChild?.remove();
    if (follows) list.scrollTop = list.scrollHeight;
  }
}
