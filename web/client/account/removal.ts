// The dialogs that remove a login, and that delete the account.

import { type Client, type Login, type Method, type Profile, RequestError } from "../../sdk/index.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { button, element, playerName } from "../ui/dom.ts";
import { field, form } from "../ui/forms.ts";
import { showNotice } from "../ui/notices.ts";
import { passwordField } from "./fields.ts";
import { authorizeWithProvider, type Removal } from "./redirect.ts";

const cancelButton = () => button("secondary", closeDialog, "Cancel");

/** Returns the oldest login that the server takes as proof and that a browser can give, if there is one. */
function proofMethod({ methods: linked = [] }: Profile, offered: Method[], removed = ""): Method | undefined {
  const newest = linked.indexOf(removed);
  return linked
    .flatMap((name) => offered.filter((method) => method.name === name))
    .filter(({ name }, index) => index === 0 || linked.indexOf(name) <= newest)
    .find(({ name, start }) => start || name === "password");
}

function proofFields(method: Method | undefined): HTMLElement[] {
  if (method?.start) {
    return [element("p", "faint", `You will sign in with ${method.title} to confirm this.`)];
  }
  return method ? [passwordField("Password")] : [];
}

/** A session that can forget its player. */
export interface Session {
  client: Client;
  signOut(notice: string): void;
}

/** Sends a removal with its proof. If that takes a redirect, the page that comes back calls `sendRemoval`. */
async function proveAndSend(session: Session, removal: Removal, method: Method | undefined, password = "") {
  if (!method?.start) {
    await sendRemoval(session, removal, method && { method: method.name, password });
    return;
  }
  const proof = await authorizeWithProvider(method, removal);
  if (proof) {
    await sendRemoval(session, removal, proof);
  }
}

export async function sendRemoval({ client, signOut }: Session, removal: Removal, proof?: Login): Promise<void> {
  if (removal.op === "unlink") {
    await client.request("unlink", { method: removal.method, proof });
    closeDialog();
    showNotice("That way to sign in is removed.");
    return;
  }
  // The server closes the connection of a deleted account, and that can overtake the reply.
  const closed = client.next("closed");
  try {
    await client.request("delete_account", { name: removal.name, proof });
  } catch (error) {
    const isClosed = error instanceof RequestError && error.code === "closed";
    if (!isClosed || (await closed).refusal?.code !== "bad_token") {
      throw error;
    }
  }
  signOut("Your account is deleted.");
}

export function confirmUnlink(session: Session, profile: Profile, offered: Method[], { name, title }: Method): void {
  const method = proofMethod(profile, offered, name);
  const unlink = ({ password = "" }) => proveAndSend(session, { op: "unlink", method: name }, method, password);
  showDialog(
    `Remove ${title}?`,
    element("p", "", "It will no longer sign in to this account, and your other devices will be signed out."),
    form({ id: "unlink", label: "Remove", look: "secondary danger" }, unlink, ...proofFields(method)),
    cancelButton(),
  );
}

export function confirmDeletion(session: Session, profile: Profile, offered: Method[]): void {
  const method = proofMethod(profile, offered);
  const erase = ({ name = "", password = "" }) =>
    proveAndSend(session, { op: "delete_account", name }, method, password);
  const nameField = field("Type your name", { name: "name", required: true, autocomplete: "off", spellcheck: false });
  const warning = [playerName({ name: profile.name }), " and all that it owns will be erased. Nobody can undo this."];
  showDialog(
    "Delete your account?",
    element("p", "", "The account ", ...warning),
    form(
      { id: "confirm-deletion", label: "Delete for good", look: "secondary danger" },
      erase,
      nameField,
      ...proofFields(method),
    ),
    cancelButton(),
  );
}
