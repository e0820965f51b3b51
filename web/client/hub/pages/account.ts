// The Account page: registering a guest, linking and removing logins, changing the name or password, privacy,
// signing out, and deleting the account.

import { type Method, signInMethods } from "../../../sdk/index.ts";
import { nameField, newPasswordField, passwordField } from "../../account/fields.ts";
import { authorizeWithProvider } from "../../account/redirect.ts";
import { confirmDeletion, confirmUnlink } from "../../account/removal.ts";
import { confirmForgetGuest } from "../../account/sign-in-screen.ts";
import { button, element } from "../../ui/dom.ts";
import { humanize } from "../../ui/format.ts";
import { asyncButton, form } from "../../ui/forms.ts";
import { showNotice } from "../../ui/notices.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { privacySections } from "../privacy-sections.ts";
import { asyncContent, disabledIf, heading } from "../widgets.ts";

export const account: Page = {
  name: "account",
  title: "Account",
  open: (context) => [
    asyncContent(async () => {
      const methods = await signInMethods(location.href);
      const privacy = privacySections(context);
      return [
        context.reactive("stack", () => [
          ...loginSections(context, methods),
          linkedSection(context, methods),
          renameSection(context),
          privacy,
          signOutButtons(context),
          deletionSection(context, methods),
        ]),
      ];
    }),
  ],
};

const section = (title: string, hint: string, ...content: Content) =>
  element("section", "panel box", heading(title, hint), ...content);

function loginSections({ client, profile }: PageContext, methods: Method[]): Content {
  const has = (name: string) => profile.methods?.includes(name);
  const linkProvider = async (method: Method) => {
    const login = await authorizeWithProvider(method, "link");
    if (!login) {
      return;
    }
    await client.request("link", login);
    showNotice("You can now sign in to this account from anywhere.");
  };
  const offers: Content = methods
    .filter(({ name, start }) => start && !has(name))
    .map((method) => asyncButton("secondary provider", () => linkProvider(method), `Continue with ${method.title}`));
  if (!has("password") && methods.some(({ name }) => name === "password")) {
    const link = async ({ name = "", password = "" }) => {
      await client.request("link", { method: "password", name, password });
      showNotice("You can now sign in with this name and password.");
    };
    offers.unshift(
      form({ id: "link", label: "Register" }, link, nameField(profile.name), newPasswordField("Password")),
    );
  }

  const sections: Content = [];
  if (offers.length > 0 && profile.guest) {
    sections.push(
      section(
        "Keep your account",
        "A guest lives in this browser alone. Register to play anywhere, with all that you own.",
        ...offers,
      ),
    );
  } else if (offers.length > 0) {
    sections.push(section("Add a way to sign in", "", ...offers));
  }
  if (has("password")) {
    const change = async ({ old = "", password = "" }) => {
      await client.request("change_password", { old, new: password });
      showNotice("Your password is changed.");
    };
    const fields = [passwordField("Present password", "old"), newPasswordField("New password")];
    sections.push(
      section(
        "Password",
        "Changing it signs out your other devices.",
        form({ id: "change-password", label: "Change" }, change, ...fields),
      ),
    );
  }
  return sections;
}

function linkedSection({ client, profile, host }: PageContext, methods: Method[]): HTMLElement | string {
  const linked = profile.methods ?? [];
  const offered = (name: string) => methods.find((method) => method.name === name);
  const rows = linked.map((name) => {
    const method = offered(name) ?? { name, title: humanize(name) };
    const isLast = !linked.some((other) => other !== name && offered(other));
    const ask = () => confirmUnlink({ client, signOut: host.session.signOut }, profile, methods, method);
    const remove = button("small", ask, "Remove");
    remove.dataset.unlink = name;
    return element("div", "linked-login", method.title, disabledIf(isLast, remove, "Add another way first."));
  });
  return rows.length > 0 ? section("Your ways to sign in", "The last one cannot be removed.", ...rows) : "";
}

function deletionSection({ client, profile, host }: PageContext, methods: Method[]): HTMLElement {
  const ask = () => confirmDeletion({ client, signOut: host.session.signOut }, profile, methods);
  const start = Object.assign(button("secondary danger", ask, "Delete account"), { id: "delete-account" });
  return section("Delete your account", "This erases it with all that it owns.", element("div", "actions", start));
}

function renameSection({ client, profile }: PageContext): HTMLElement {
  const rename = async ({ name = "" }) => {
    const renamed = await client.request("rename", { name });
    showNotice(`You are now ${renamed.name}.`);
  };
  const hint = profile.methods?.includes("password")
    ? "It is also the name that you sign in with."
    : "What other players see.";
  return section("Name", hint, form({ id: "rename", label: "Rename" }, rename, nameField(profile.name)));
}

function signOutButtons({ client, profile, host }: PageContext): HTMLElement {
  const { session } = host;
  const signOut = () => (profile.guest ? confirmForgetGuest(profile.name, () => session.signOut()) : session.signOut());
  const signOutElsewhere = async () => {
    await client.request("sign_out_everywhere");
    showNotice("Your other devices are signed out.");
  };
  const signOutButton = Object.assign(button("secondary", signOut, "Sign out"), { id: "sign-out" });
  const secondButton = profile.guest
    ? Object.assign(
        button("secondary", () => session.switchPlayer(), "Switch player"),
        { id: "switch-player" },
      )
    : asyncButton("secondary", signOutElsewhere, "Sign out other devices");
  return element("div", "actions", signOutButton, secondButton);
}
