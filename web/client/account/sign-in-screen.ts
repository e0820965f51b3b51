// The sign-in screen, which lists the saved players and the sign-in methods that the server offers.

import { type Login, type Method, signInMethods } from "../../sdk/index.ts";
import { showConfirmDialog } from "../ui/dialog.ts";
import { button, byId, element, playerName, showScreen } from "../ui/dom.ts";
import { asyncButton, form, input, tabs } from "../ui/forms.ts";
import { nameField, newPasswordField, passwordField } from "./fields.ts";
import { type Identity, syncGuests } from "./guests.ts";
import { forgetIdentity, isOpenElsewhere, savedIdentities } from "./identity.ts";
import { authorizeWithProvider } from "./redirect.ts";

interface SignInOptions {
  notice: string | undefined;
  signIn(credentials: { name?: string; login?: Login }): Promise<unknown>;
  /** Signs in as a player whose tokens this browser has saved. */
  resume(id: string): void;
}

export async function showSignInScreen(options: SignInOptions): Promise<void> {
  const elements = byId("ways-in");
  elements.replaceChildren();
  showScreen("title");
  try {
    const [methods] = await Promise.all([signInMethods(location.href), syncGuests()]);
    elements.replaceChildren(...signInElements(options, methods));
    elements.querySelector("input")?.focus({ preventScroll: true });
  } catch (error) {
    console.warn(error);
    const retry = button("secondary", () => showSignInScreen(options), "Try again");
    elements.replaceChildren(element("p", "refusal", "The server cannot be reached."), retry);
  }
}

function signInElements(options: SignInOptions, methods: Method[]): HTMLElement[] {
  const offers = (name: string) => methods.some((method) => method.name === name);
  const elements: HTMLElement[] = [];
  const savedPlayers = savedIdentities();
  if (offers("guest")) {
    elements.push(guestForm(options, savedPlayers.length > 0 ? "Play as another guest" : "Play as a guest"));
  }
  if (offers("password")) {
    elements.push(passwordForms(options));
  }
  for (const method of methods.filter(({ start }) => start)) {
    elements.push(providerButton(options, method));
  }
  if (elements.length === 0) {
    elements.push(element("p", "", "This server lets players in only through its own launcher."));
  }

  const rows = savedPlayers.map((identity) => savedPlayerRow(options, identity));
  if (rows.length > 0) {
    elements.unshift(Object.assign(element("ul", "panel", ...rows), { id: "kept" }));
  }
  if (options.notice) {
    elements.unshift(element("p", "panel note", options.notice));
  }
  return elements;
}

function savedPlayerRow(options: SignInOptions, identity: Identity): HTMLElement {
  const isOpen = isOpenElsewhere(identity);
  const closedStatus = identity.guest ? "is a guest here" : "is signed in here";
  const status = isOpen ? "is open in another window" : closedStatus;
  const resume = button(
    "small bright resume",
    () => options.resume(identity.id),
    isOpen ? "Play here instead" : "Continue",
  );
  const forget = () => {
    forgetIdentity(identity.id);
    showSignInScreen({ ...options, notice: undefined });
  };
  const remove = identity.guest
    ? button("small forget", () => confirmForgetGuest(identity.name, forget), "Forget")
    : button("small forget", forget, "Sign out");
  remove.hidden = isOpen;
  const row = element("li", "", element("span", "", playerName(identity), ` ${status}.`), resume, remove);
  row.dataset.player = identity.id;
  return row;
}

export function confirmForgetGuest(name: string, forget: () => void): void {
  const warning = "A guest cannot sign in again. Everything that this one owns will be lost.";
  showConfirmDialog(`Give up ${name}?`, warning, "Give up", forget);
}

function guestForm({ signIn }: SignInOptions, label: string): HTMLElement {
  const name = input({ id: "name", name: "name", ariaLabel: "Your name", placeholder: "Your name", spellcheck: false });
  return form({ id: "guest", label, look: "primary" }, ({ name }) => signIn({ name }), name);
}

function providerButton({ signIn }: SignInOptions, method: Method): HTMLElement {
  const signInWithProvider = async () => {
    const login = await authorizeWithProvider(method, "sign_in");
    if (login) {
      await signIn({ login });
    }
  };
  return asyncButton("secondary provider", signInWithProvider, `Continue with ${method.title}`);
}

function passwordForms({ signIn }: SignInOptions): HTMLElement {
  const submit =
    (register: boolean) =>
    ({ name, password }: Record<string, string>) =>
      signIn({ login: { method: "password", name, password, register } });
  const forms = {
    "Sign in": form({ id: "sign-in", label: "Sign in" }, submit(false), nameField(), passwordField("Password")),
    "New account": form({ id: "register", label: "Register" }, submit(true), nameField(), newPasswordField("Password")),
  };
  const shown = element("div", "");
  const choices = Object.entries(forms).map(([title, form]) => ({ name: form.id, title, form }));
  return element(
    "section",
    "panel box",
    tabs(choices, "sign-in", ({ form }) => shown.replaceChildren(form)),
    shown,
  );
}
