// Links that lead into a private battle. The code is in the fragment, which reaches no server's log.

import type { Battle, Client } from "../../sdk/index.ts";
import { savedForAnyone } from "../saved.ts";
import { button, element } from "../ui/dom.ts";
import { action, input } from "../ui/forms.ts";
import { complain } from "../ui/notices.ts";
import { closeDialog, showDialog } from "../ui/question.ts";
import { PlainError } from "../ui/words.ts";

/** It waits here while the player signs in, which may mean a visit to another site. */
const followed = savedForAnyone<{ code: string; team?: number }>("link");

/** Reads a link, or a bare code. */
export function parseLink(text: string): { code: string; team?: number } {
  const keys = new URLSearchParams(text.split("#")[1]);
  const team = keys.get("team")?.match(/^\d{1,4}$/)?.[0];
  return { code: keys.get("join") ?? text.trim(), team: team ? Number(team) : undefined };
}

function takeLink(): void {
  if (!location.hash.startsWith("#join=")) return;
  followed.value = parseLink(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

takeLink();
addEventListener("hashchange", takeLink);

/** Enters the battle that the page was opened for, once it is known where the player stands. */
export function followLinks(client: Client, signal: AbortSignal): void {
  const follow = () => {
    const [link, { standing }] = [followed.value, client];
    if (!link || !standing) return;
    followed.value = undefined;
    if (standing.code?.toLowerCase() !== link.code.toLowerCase()) client.request("enter", link).catch(complain);
  };
  client.on("standing", follow);
  addEventListener("hashchange", follow, { signal });
}

export function showLinks(code: string, battle: Battle | undefined): void {
  const link = `${location.origin}${location.pathname}${location.search}#join=${code}`;
  const rows = [linkRow("Into the smallest team", link)];
  if (battle && battle.scene.teams > 1) rows.push(linkRow("Into your team", `${link}&team=${battle.team}`));
  const hint = element(
    "p",
    "",
    "Whoever opens a link takes a seat. The battle's code is ",
    element("b", "", code),
    ".",
  );
  showDialog(
    "Invite to this battle",
    hint,
    ...rows,
    element("div", "actions", button("secondary", closeDialog, "Done")),
  );
}

export function linkRow(label: string, link: string): HTMLElement {
  const box = input({ value: link, readOnly: true, onfocus: () => box.select() });
  const copy = action(
    "secondary",
    async () => {
      try {
        await navigator.clipboard.writeText(link);
      } catch {
        // A page without TLS has no clipboard, and a portal may deny it to its frames. The older way works in both.
        box.select();
        if (!document.execCommand("copy")) throw new PlainError("copy the selected link yourself");
      }
      copy.replaceChildren("Copied");
    },
    "Copy",
  );
  return element("div", "form", element("label", "field", element("span", "caption", label), box), copy);
}
