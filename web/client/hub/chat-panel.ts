// The hub's chat: a tab for each of the lobby, the party, the clan and whispers.

import type { Channel, Chat, Client, Player } from "../../sdk/index.ts";
import { localStore, StoredValue } from "../storage.ts";
import { ChatLog } from "../ui/chat.ts";
import { button, byId, element, setText } from "../ui/dom.ts";
import { input } from "../ui/forms.ts";
import { muteBanner } from "./mute-banner.ts";
import type { OwnClan } from "./own-clan.ts";
import { WhisperPicker } from "./whisper-picker.ts";

const retryDelayMs = 5000;

/** The id of the last line that was read in each history, so that older ones do not count as new after a reload. */
const lastRead = new StoredValue<Record<string, string>>("chat-read", localStore);

/** One channel's tab. Each has an input of its own, so that a draft is never sent to the wrong audience. */
class ChatTab {
  readonly button: HTMLButtonElement;
  readonly pane: HTMLElement;
  readonly list: HTMLElement;
  readonly log: ChatLog;
  readonly box: HTMLInputElement;
  readonly form: HTMLElement;
  readonly #badge = element("span", "unread");
  #unread = 0;

  constructor(
    readonly channel: Channel,
    title: string,
    placeholder: string,
    { client, signal, select }: { client: Client; signal: AbortSignal; select: (tab: ChatTab) => void },
  ) {
    this.button = button("", () => select(this), title, this.#badge);
    this.button.dataset.channel = channel;
    this.list = Object.assign(element("ol", "lines"), { id: `${channel}-lines`, role: "log" });
    this.log = new ChatLog(client, this.list, signal);
    this.box = input({ id: `${channel}-line`, ariaLabel: "Your message", placeholder, autocomplete: "off" });
    this.form = element("form", "form", this.box, element("button", "small", "Send"));
    this.pane = element("div", "chat-pane", this.list, this.form);
  }

  get unread(): number {
    return this.#unread;
  }

  set unread(count: number) {
    this.#unread = count;
    setText(this.#badge, count > 0 ? String(Math.min(count, 99)) : "");
  }
}

export class ChatPanel {
  readonly #tabs: Record<"lobby" | "party" | "clan" | "whisper", ChatTab>;
  readonly #picker: WhisperPicker;
  readonly #message = Object.assign(element("bdi", "clan-message"), { title: "Message of the day" });
  #selected: ChatTab;
  #clanId: string | undefined;

  constructor(
    private readonly client: Client,
    private readonly clan: OwnClan,
    private readonly signal: AbortSignal,
  ) {
    const context = { client, signal, select: (tab: ChatTab) => this.#select(tab) };
    this.#tabs = {
      lobby: new ChatTab("lobby", "Lobby", "Say something", context),
      party: new ChatTab("party", "Party", "To your party", context),
      clan: new ChatTab("clan", "Clan", "To your clan", context),
      whisper: new ChatTab("whisper", "Whispers", "Whisper", context),
    };
    const { lobby, party, clan: clanTab, whisper } = this.#tabs;
    const all = Object.values(this.#tabs);
    this.#picker = new WhisperPicker(client, whisper.box);
    whisper.form.prepend(this.#picker.element);
    clanTab.pane.prepend(this.#message);
    for (const tab of all) {
      tab.form.onsubmit = (event) => {
        event.preventDefault();
        tab.log.send(tab.channel, tab.box, tab === whisper ? this.#picker.chosen : undefined);
      };
    }
    byId("chat").replaceChildren(
      element("div", "tabs", ...all.map((tab) => tab.button)),
      muteBanner(client, signal),
      ...all.map((tab) => tab.pane),
    );
    this.#selected = lobby;
    this.#select(lobby);
    this.#setAvailable(party, client.party?.id !== undefined);
    this.#setAvailable(clanTab, false);

    client.on("chat", (chat) => this.#receive(chat));
    client.on("party", ({ id }) => this.#setAvailable(party, id !== undefined));
    client.on("blocked", () => this.#picker.dropBlocked());
    client.on("reconnected", () => {
      this.#loadHistory(whisper);
      this.#loadHistory(clanTab);
    });
    clan.onChange(() => this.#onClanChanged(), signal);
    this.#loadHistory(whisper);
  }

  /** Call it when the hub is shown, since a hidden list cannot scroll. */
  show(): void {
    this.#select(this.#selected);
  }

  whisperTo(player: Player): void {
    this.#picker.choose(player);
    this.#select(this.#tabs.whisper);
    this.#tabs.whisper.box.focus();
  }

  #select(selected: ChatTab): void {
    this.#selected = selected;
    for (const tab of Object.values(this.#tabs)) {
      tab.button.ariaPressed = String(tab === selected);
      tab.pane.hidden = tab !== selected;
    }
    this.#picker.offerFriends();
    selected.list.scrollTop = selected.list.scrollHeight;
    this.#markRead(selected);
  }

  #markRead(tab: ChatTab): void {
    tab.unread = 0;
    if (tab.log.lastId) {
      lastRead.value = { ...lastRead.value, [this.#readKey(tab)]: tab.log.lastId };
    }
  }

  #readKey({ channel }: ChatTab): string {
    return `${this.client.welcome?.player.id} ${channel}`;
  }

  #setAvailable(tab: ChatTab, isAvailable: boolean): void {
    tab.button.hidden = !isAvailable;
    if (isAvailable) {
      return;
    }
    tab.log.clear();
    tab.box.value = "";
    tab.unread = 0;
    if (tab === this.#selected) {
      this.#select(this.#tabs.lobby);
    }
  }

  #receive(chat: Chat): void {
    const tab = Object.values(this.#tabs).find(({ channel }) => channel === chat.channel);
    if (!tab) {
      return;
    }
    tab.log.receive(chat);
    this.#picker.note(chat);
    if (tab === this.#selected) {
      this.#markRead(tab);
    } else if (!this.#isOwn(chat) && tab !== this.#tabs.lobby) {
      tab.unread++;
    }
  }

  #isOwn({ from }: Chat): boolean {
    return from.id === this.client.welcome?.player.id;
  }

  #onClanChanged(): void {
    const clan = this.clan.status?.clan;
    setText(this.#message, clan?.message ?? "");
    if (clan?.id === this.#clanId) {
      return;
    }
    this.#clanId = clan?.id;
    this.#setAvailable(this.#tabs.clan, false);
    this.#setAvailable(this.#tabs.clan, clan !== undefined);
    this.#loadHistory(this.#tabs.clan);
  }

  async #loadHistory(tab: ChatTab): Promise<void> {
    if (tab.button.hidden || this.signal.aborted) {
      return;
    }
    let lines: Chat[];
    try {
      lines = await tab.log.loadHistory(tab.channel);
    } catch {
      // The connection banner reports an outage.
      setTimeout(() => this.#loadHistory(tab), retryDelayMs);
      return;
    }
    for (const line of lines) {
      this.#picker.note(line);
    }
    if (tab === this.#selected) {
      this.#markRead(tab);
      return;
    }
    const read = lines.findIndex(({ id }) => id === lastRead.value?.[this.#readKey(tab)]);
    tab.unread = lines.slice(read + 1).filter((line) => !this.#isOwn(line)).length;
  }
}
