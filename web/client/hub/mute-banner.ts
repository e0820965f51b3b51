// Tells a muted player until when, above the hub's chat.

import type { Client } from "../../sdk/index.ts";
import { element, setText } from "../ui/dom.ts";
import { formatDateTime, toSentence } from "../ui/format.ts";

/** A longer timeout would overflow, and fire at once. */
const maxTimeoutMs = 2 ** 31 - 1;

export function muteBanner(client: Client, signal: AbortSignal): HTMLElement {
  const node = Object.assign(element("p", "refusal"), { id: "muted", role: "status" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = () => {
    clearTimeout(timer);
    const { until = 0, reason = "" } = client.profile?.mute ?? {};
    const msLeft = until * 1000 - Date.now();
    node.hidden = msLeft <= 0;
    setText(node, node.hidden ? "" : `You are muted until ${formatDateTime(until)}. ${toSentence(reason)}`);
    if (!node.hidden) {
      timer = setTimeout(update, Math.min(msLeft, maxTimeoutMs));
    }
  };
  client.on("profile", update, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  update();
  return node;
}
