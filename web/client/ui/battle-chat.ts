import type { Channel, Client } from "../../sdk/index.ts";
import { ChatLog } from "./chat.ts";
import { byId, element } from "./dom.ts";
import { input } from "./forms.ts";

/** A line being written. Each channel has a box of its own, so that no text ever changes its audience. */
function draftFor(channel: Channel, title: string, placeholder: string) {
  const label = Object.assign(element("label", "caption", title), { id: "battle-channel", htmlFor: "battle-line" });
  return { channel, label, box: input({ id: "battle-line", className: "", placeholder, autocomplete: "off" }) };
}

/**
 * Runs one battle's chat, until `signal` aborts. Enter opens a line to all, and Shift with Enter one to the team.
 * Tab changes between the two.
 */
export function openBattleChat(client: Client, signal: AbortSignal): void {
  const log = new ChatLog(client, byId("battle-lines"), signal);
  const form = byId("battle-say");
  const toAll = draftFor("battle", "All", "Tab: to your team");
  const toTeam = draftFor("team", "Team", "Tab: to all");
  // Enter presses this button, which is how a form is sent in a sandboxed frame.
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

  client.on("chat", (chat) => chat.channel !== "lobby" && log.hear(chat), signal);
  const onKey = (event: KeyboardEvent) => {
    if (!event.code.endsWith("Enter") || event.repeat) return;
    event.preventDefault();
    open(event.shiftKey ? toTeam : toAll);
  };
  addEventListener("keydown", onKey, { signal });
  addEventListener("mousedown", close, { signal });
  form.onmousedown = (event) => event.stopPropagation();
  form.onkeydown = (event) => {
    // What is typed is no command. A key's release still gets through, so none stays held.
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    event.preventDefault();
    open(draft === toTeam ? toAll : toTeam);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    log.say(draft.channel, draft.box);
    close();
  };
}
