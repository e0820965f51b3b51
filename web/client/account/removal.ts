// The dialogs that remove a login, and that delete the account.

import { type Client, type Method, type Profile, RequestError } from "../../sdk/index.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { button, element, playerName } from "../ui/dom.ts";
import { field, form } from "../ui/forms.ts";
import { showNotice } from "../ui/notices.ts";
import { passwordField } from "./fields.ts";

const cancelButton = () => button("secondary", closeDialog, "Cancel");

export function confirmUnlink(client: Client, { name: method, title }: Method): void {
  const unlink = async ({ password = "" }) => {
    await client.request("unlink", { method, password });
    closeDialog();
    showNotice("That way to sign in is removed.");
  };
  const fields = method === "password" ? [passwordField("Password")] : [];
  showDialog(
    `Remove ${title}?`,
    element("p", "", "It will no longer sign in to this account, and your other devices will be signed out."),
    form({ id: "unlink", label: "Remove", look: "secondary danger" }, unlink, ...fields),
    cancelButton(),
  );
}

/** `onDeleted` must forget the player, whose tokens are worthless from then on. */
export function confirmDeletion(client: Client, profile: Profile, onDeleted: () => void): void {
  const deleteAccount = async ({ name = "", password = "" }) => {
    // The server closes the connection of a deleted account, and that can overtake the reply.
    const closed = client.next("closed");
    try {
      await client.request("delete_account", { name, password });
    } catch (error) {
      const isClosed = error instanceof RequestError && error.code === "closed";
      if (!isClosed || (await closed).refusal?.code !== "bad_token") {
        throw error;
      }
    }
    onDeleted();
  };
  const fields = [field("Type your name", { name: "name", required: true, autocomplete: "off", spellcheck: false })];
  if (profile.methods?.includes("password")) {
    fields.push(passwordField("Password"));
  }
  const warning = [playerName({ name: profile.name }), " and all that it owns will be erased. Nobody can undo this."];
  showDialog(
    "Delete your account?",
    element("p", "", "The account ", ...warning),
    form({ id: "confirm-deletion", label: "Delete for good", look: "secondary danger" }, deleteAccount, ...fields),
    cancelButton(),
  );
}
