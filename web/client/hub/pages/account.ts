import { type Method, signInMethods } from "../../../sdk/index.ts";
import { confirmGivingUp } from "../../account/door.ts";
import { nameField, newPasswordField, passwordField } from "../../account/fields.ts";
import { visitProvider } from "../../account/redirect.ts";
import { button, element } from "../../ui/dom.ts";
import { action, form } from "../../ui/forms.ts";
import { inform } from "../../ui/notices.ts";
import { heading, loaded } from "../parts.ts";
import type { Content, Page, Visit } from "../visit.ts";

export const account: Page = {
  name: "account",
  title: "Account",
  open: (visit) => [
    loaded(async () => {
      const methods = await signInMethods(location.href);
      return [visit.live("stack", () => [...logins(visit, methods), renaming(visit), signingOut(visit)])];
    }),
  ],
};

const box = (title: string, hint: string, ...content: Content) =>
  element("section", "panel box", heading(title, hint), ...content);

function logins({ client, profile }: Visit, methods: Method[]): Content {
  const has = (name: string) => profile.methods?.includes(name);
  const linkProvider = async (method: Method) => {
    const login = await visitProvider(method, "link");
    if (!login) return;
    await client.request("link", login);
    inform("You can now sign in to this account from anywhere.");
  };
  const offers: Content = methods
    .filter(({ name, start }) => start && !has(name))
    .map((method) => action("secondary provider", () => linkProvider(method), `Continue with ${method.title}`));
  if (!has("password") && methods.some(({ name }) => name === "password")) {
    const link = async ({ name = "", password = "" }) => {
      await client.request("link", { method: "password", name, password });
      inform("You can now sign in with this name and password.");
    };
    offers.unshift(
      form({ id: "link", label: "Register" }, link, nameField(profile.name), newPasswordField("Password")),
    );
  }

  const boxes: Content = [];
  if (offers.length > 0 && profile.guest)
    boxes.push(
      box(
        "Keep your account",
        "A guest lives in this browser alone. Register to play anywhere, with all that you own.",
        ...offers,
      ),
    );
  else if (offers.length > 0) boxes.push(box("Add a way to sign in", "", ...offers));
  if (has("password")) {
    const change = async ({ old = "", password = "" }) => {
      await client.request("change_password", { old, new: password });
      inform("Your password is changed.");
    };
    const fields = [passwordField("Present password", "old"), newPasswordField("New password")];
    boxes.push(
      box(
        "Password",
        "Changing it signs out your other devices.",
        form({ id: "change-password", label: "Change" }, change, ...fields),
      ),
    );
  }
  return boxes;
}

function renaming({ client, profile }: Visit): HTMLElement {
  const rename = async ({ name = "" }) => inform(`You are now ${(await client.request("rename", { name })).name}.`);
  const hint = profile.methods?.includes("password")
    ? "It is also the name that you sign in with."
    : "What other players see.";
  return box("Name", hint, form({ id: "rename", label: "Rename" }, rename, nameField(profile.name)));
}

function signingOut({ client, profile, host }: Visit): HTMLElement {
  const { session } = host;
  const signOut = () => (profile.guest ? confirmGivingUp(profile.name, () => session.signOut()) : session.signOut());
  const elsewhere = async () => {
    await client.request("sign_out_everywhere");
    inform("Your other devices are signed out.");
  };
  const here = Object.assign(button("secondary", signOut, "Sign out"), { id: "sign-out" });
  const other = profile.guest
    ? Object.assign(
        button("secondary", () => session.switchPlayer(), "Switch player"),
        { id: "switch-player" },
      )
    : action("secondary", elsewhere, "Sign out other devices");
  return element("div", "actions", here, other);
}
