// Creates and follows links into a party. The code is in the URL fragment, so no server logs it.

import type { Client } from "../../sdk/index.ts";
import { sharedValue } from "../storage.ts";
import { closeDialog, showConfirmDialog, showDialog } from "../ui/dialog.ts";
import { button, element } from "../ui/dom.ts";
import { asyncButton } from "../ui/forms.ts";
import { showError } from "../ui/notices.ts";
import { copyableLink } from "./invite-links.ts";

const prefix = "#party=";

/** The code is saved while the player signs in, which may redirect to another site. */
const pendingCode = sharedValue<string>("party-link");

function takeLink(): void {
  if (location.hash.startsWith(prefix)) {
    pendingCode.value = location.hash.slice(prefix.length);
    history.replaceState(null, "", location.pathname + location.search);
  }
}

takeLink();
addEventListener("hashchange", takeLink);

/** Joins the party of the pending link, as soon as the server has said whether the player is in one. */
export function followPartyLinks(client: Client, signal: AbortSignal): void {
  const follow = () => {
    const code = pendingCode.value;
    const { party } = client;
    if (!code || !party) {
      return;
    }
    pendingCode.value = undefined;
    const join = () => client.request("party_join", { code }).catch(showError);
    if (party.members.length < 2) {
      join();
    } else if (party.code !== code.toUpperCase()) {
      showConfirmDialog("Follow this party link?", "If it is another party's, you leave your own.", "Join", join);
    }
  };
  client.on("party", follow);
  addEventListener("hashchange", follow, { signal });
}

/** Shows the party's link. It makes one if there is none, and a party too if need be. */
export async function showPartyLink(client: Client): Promise<void> {
  const code = client.party?.code ?? (await client.request("party_link", {})).code;
  const revoke = async () => {
    await client.request("party_link", { revoke: true });
    closeDialog();
  };
  showDialog(
    "Invite to your party",
    element("p", "", "Whoever opens the link joins. It works until you revoke it or remove a member."),
    copyableLink("Link", `${location.origin}${location.pathname}${location.search}${prefix}${code}`),
    element(
      "div",
      "actions",
      asyncButton("secondary danger", revoke, "Revoke"),
      button("secondary", closeDialog, "Done"),
    ),
  );
}
