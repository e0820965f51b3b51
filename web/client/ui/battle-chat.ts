// The chat during a battle.

import type { Channel, Chat, Client } from "../../sdk/index.ts";
import { ChatLog } from "./chat.ts";
import { byId, element } from "./dom.ts";
import { input } from "./forms.ts";

const nextChannelHint = "Tab: to others";

/** Creates one channel's input. Each channel has its own, so that a draft is never sent to the wrong audience. */
function draftFor(channel: Channel, title: string, placeholder: string) {
  const label = Object.assign(element("label", "caption", title), { id: "battle-channel", htmlFor: "battle-line" });
  return { channel, label, box: input({ id: "battle-line", className: "", placeholder, autocomplete: "off" }) };
}

/**
 * Runs one battle's chat, until `signal` aborts. Enter opens the chat to everyone, Shift+Enter opens it to
 * the team, and Tab goes on to the next of these, the party and the clan.
 */
export function openBattleChat(client: Client, signal: AbortSignal): void {
  const log = new ChatLog(client, byId("battle-lines"), signal, ["team", "party", "clan", "whisper"]);
  const form = byId("battle-say");
  const toAll = draftFor("battle", "All", "Tab: to your team");
  const toTeam = draftFor("team", "Team", nextChannelHint);
  const toParty = draftFor("party", "Party", nextChannelHint);
  const toClan = draftFor("clan", "Clan", nextChannelHint);
  // Enter clicks this hidden button, which is how a form is submitted in a sandboxed iframe.
  const send = Object.assign(element("button", ""), { hidden: true });
  let draft = toAll;

  const open = (next: typeof draft) => {
    draft = next;
    form.replaceChildren(draft.label, draft.box, send);
    form.hidden = false;
    draft.box.focus();
  };
  const close = () => {
    draft.box.blur();
    form.hidden = true;
    form.replaceChildren();
  };
  signal.addEventListener("abort", close);

  const onChat = (chat: Chat) => {
    if (chat.channel !== "lobby") {
      log.receive(chat);
    }
  };
  client.on("chat", onChat, signal);
  const onKey = (event: KeyboardEvent) => {
    if (!event.code.endsWith("Enter") || event.repeat) {
      return;
    }
    event.preventDefault();
    open(event.shiftKey ? toTeam : toAll);
  };
  addEventListener("keydown", onKey, { signal });
  addEventListener("mousedown", close, { signal });
  form.onmousedown = (event) => event.stopPropagation();
  form.onkeydown = (event) => {
    // Typing must not control the game. Keyup events still get through, so that no key stays held.
    event.stopPropagation();
    if (event.key === "Escape") {
      close();
    }
    if (event.key !== "Tab") {
      return;
    }
    event.preventDefault();
    const drafts = [
      toAll,
      toTeam,
      ...(client.party?.id ? [toParty] : []),
      ...(client.profile?.clan_tag ? [toClan] : []),
    ];
    open(drafts[drafts.indexOf(draft) + 1] ?? toAll);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    log.send(draft.channel, draft.box);
    close();
  };
}
