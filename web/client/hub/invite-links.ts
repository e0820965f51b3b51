// Creates and follows invitation links to private battles. The code is in the URL fragment, so no server logs it.

import type { Battle, Client } from "../../sdk/index.ts";
import { sharedValue } from "../storage.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { button, element } from "../ui/dom.ts";
import { UserFacingError } from "../ui/error-messages.ts";
import { asyncButton, input } from "../ui/forms.ts";
import { showError } from "../ui/notices.ts";

/** The link is saved while the player signs in, which may redirect to another site. */
const pendingLink = sharedValue<{ code: string; team?: number }>("link");

/** Parses an invitation link, or a bare code. */
export function parseInviteLink(text: string): { code: string; team?: number } {
  const params = new URLSearchParams(text.split("#")[1]);
  const team = params.get("team")?.match(/^\d{1,4}$/)?.[0];
  return { code: params.get("join") ?? text.trim(), team: team ? Number(team) : undefined };
}

function takeLink(): void {
  if (!location.hash.startsWith("#join=")) {
    return;
  }
  pendingLink.value = parseInviteLink(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

takeLink();
addEventListener("hashchange", takeLink);

/** Joins the battle of the pending link, as soon as the server has sent the player's standing. */
export function followInviteLinks(client: Client, signal: AbortSignal): void {
  const follow = () => {
    const link = pendingLink.value;
    const { standing } = client;
    if (!link || !standing) {
      return;
    }
    pendingLink.value = undefined;
    if (standing.code?.toLowerCase() !== link.code.toLowerCase()) {
      client.request("enter", link).catch(showError);
    }
  };
  client.on("standing", follow);
  addEventListener("hashchange", follow, { signal });
}

export function showInviteDialog(code: string, battle: Battle | undefined): void {
  const link = `${location.origin}${location.pathname}${location.search}#join=${code}`;
  const rows = [copyableLink("Into the smallest team", link)];
  if (battle && battle.scene.teams > 1) {
    rows.push(copyableLink("Into your team", `${link}&team=${battle.team}`));
  }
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

export function copyableLink(label: string, link: string): HTMLElement {
  const linkInput = input({ value: link, readOnly: true, onfocus: () => linkInput.select() });
  const copy = asyncButton(
    "secondary",
    async () => {
      try {
        await navigator.clipboard.writeText(link);
      } catch {
        // The clipboard API needs TLS, and a site may deny it to its iframes. `execCommand` works in both cases.
        linkInput.select();
        if (!document.execCommand("copy")) {
          throw new UserFacingError("copy the selected link yourself");
        }
      }
      copy.replaceChildren("Copied");
    },
    "Copy",
  );
  return element("div", "form", element("label", "field", element("span", "caption", label), linkInput), copy);
}
