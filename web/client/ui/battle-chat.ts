import type { Channel, Client } from "../../sdk/index.ts";
import { ChatLog } from "./chat.ts";
import { byId, setText } from "./dom.ts";

/** Enter opens a line to the battle, and Shift with Enter one to the team. Tab changes between the two. */
export function openBattleChat(client: Client, signal: AbortSignal): void {
  const log = new ChatLog(client, byId("battle-lines"));
  const [form, box] = [byId("battle-say"), byId<HTMLInputElement>("battle-line")];
  let channel: Channel = "battle";

  const open = (to: Channel) => {
    channel = to;
    setText(byId("battle-channel"), to === "team" ? "Team" : "All");
    form.hidden = false;
    box.focus();
  };
  const close = () => {
    form.hidden = true;
    box.blur();
  };
  close();

  client.on("chat", (chat) => chat.channel !== "lobby" && log.hear(chat), signal);
  const onKey = (event: KeyboardEvent) => {
    if (!event.code.endsWith("Enter") || event.repeat) return;
    event.preventDefault();
    open(event.shiftKey ? "team" : "battle");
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
    open(channel === "team" ? "battle" : "team");
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    log.say(channel, box);
    close();
  };
}
