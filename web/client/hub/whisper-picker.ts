// Chooses whom a whisper goes to, among friends and those whom the player has whispered with.

import type { Chat, Client, Player } from "../../sdk/index.ts";
import { element } from "../ui/dom.ts";
import { taggedName } from "../ui/format.ts";

export class WhisperPicker {
  readonly element = element("select", "entry") as HTMLSelectElement;
  readonly #options = new Map<string, HTMLOptionElement>();
  /** Each addressee has a draft, so that changing the addressee never sends text to the wrong player. */
  readonly #drafts = new Map<string, string>();
  #chosen = "";
  /** Until the player picks somebody, the picker follows the latest whisper. */
  #isPicked = false;

  constructor(
    private readonly client: Client,
    private readonly box: HTMLInputElement,
  ) {
    Object.assign(this.element, { id: "whisper-to", ariaLabel: "Whisper to", required: true });
    this.element.append(new Option("Whisper to…", ""));
    this.element.onchange = () => this.#pick(this.element.value);
    box.addEventListener("focus", () => {
      this.#isPicked ||= this.#chosen !== "";
    });
    this.element.onfocus = () => this.offerFriends();
  }

  /** Stops offering those whom the player blocks. */
  dropBlocked(): void {
    for (const [id, option] of this.#options) {
      if (!this.client.blocks(id)) {
        continue;
      }
      if (id === this.#chosen) {
        this.#switchTo("");
        this.#isPicked = false;
      }
      option.remove();
      this.#options.delete(id);
    }
  }

  offerFriends(): void {
    for (const friend of this.client.friends?.friends ?? []) {
      this.#offer(friend);
    }
  }

  /** The addressee's id, or "". */
  get chosen(): string {
    return this.#chosen;
  }

  choose(player: Player): void {
    this.#offer(player);
    this.#pick(player.id);
  }

  /** Takes a line of any channel. */
  note({ from, to }: Chat): void {
    if (!to) {
      return;
    }
    const other = from.id === this.client.welcome?.player.id ? to : from;
    if (this.client.blocks(other.id)) {
      return;
    }
    this.#offer(other);
    if (!this.#isPicked && document.activeElement !== this.box && this.box.value === "") {
      this.#switchTo(other.id);
    }
  }

  #pick(id: string): void {
    this.#isPicked = true;
    this.#switchTo(id);
  }

  #switchTo(id: string): void {
    // Text that was typed with no addressee is for the first one.
    if (this.#chosen !== "") {
      this.#drafts.set(this.#chosen, this.box.value);
      this.box.value = this.#drafts.get(id) ?? "";
    }
    this.#chosen = id;
    this.element.value = id;
  }

  #offer(player: Player): void {
    const option = this.#options.get(player.id) ?? this.element.appendChild(new Option("", player.id));
    option.text = taggedName(player);
    this.#options.set(player.id, option);
  }
}
