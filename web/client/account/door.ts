// The sign-in screen.

import { type Login, type Method, signInMethods } from "../../sdk/index.ts";
import { button, byId, element, nameOf, showScreen } from "../ui/dom.ts";
import { action, form, input, tabs } from "../ui/forms.ts";
import { confirmThat } from "../ui/question.ts";
import { nameField, newPasswordField, passwordField } from "./fields.ts";
import { type Identity, syncGuests } from "./guests.ts";
import { forgetIdentity, isOpenElsewhere, keptIdentities } from "./identity.ts";
import { visitProvider } from "./redirect.ts";

interface Door {
  notice: string | undefined;
  signIn(credentials: { name?: string; login?: Login }): Promise<unknown>;
  /** Signs in as a player that the browser has kept. */
  resume(id: string): void;
}

export async function showDoor(door: Door): Promise<void> {
  const ways = byId("ways-in");
  ways.replaceChildren();
  showScreen("title");
  try {
    const [methods] = await Promise.all([signInMethods(location.href), syncGuests()]);
    ways.replaceChildren(...waysIn(door, methods));
    ways.querySelector("input")?.focus({ preventScroll: true });
  } catch (error) {
    console.warn(error);
    const retry = button("secondary", () => showDoor(door), "Try again");
    ways.replaceChildren(element("p", "refusal", "The server cannot be reached."), retry);
  }
}

function waysIn(door: Door, methods: Method[]): HTMLElement[] {
  const offers = (name: string) => methods.some((method) => method.name === name);
  const ways: HTMLElement[] = [];
  const kept = keptIdentities();
  if (offers("guest")) ways.push(asGuest(door, kept.length > 0 ? "Play as another guest" : "Play as a guest"));
  if (offers("password")) ways.push(byPassword(door));
  for (const method of methods.filter(({ start }) => start)) ways.push(byProvider(door, method));
  if (ways.length === 0) ways.push(element("p", "", "This server lets players in only through its own launcher."));

  const rows = kept.map((identity) => asKept(door, identity));
  if (rows.length > 0) ways.unshift(Object.assign(element("ul", "panel", ...rows), { id: "kept" }));
  if (door.notice) ways.unshift(element("p", "panel note", door.notice));
  return ways;
}

function asKept(door: Door, identity: Identity): HTMLElement {
  const isOpen = isOpenElsewhere(identity);
  const state = isOpen ? "is open in another window" : identity.guest ? "is a guest here" : "is signed in here";
  const resume = button(
    "small bright resume",
    () => door.resume(identity.id),
    isOpen ? "Play here instead" : "Continue",
  );
  const forget = () => {
    forgetIdentity(identity.id);
    showDoor({ ...door, notice: undefined });
  };
  const remove = identity.guest
    ? button("small forget", () => confirmGivingUp(identity.name, forget), "Forget")
    : button("small forget", forget, "Sign out");
  remove.hidden = isOpen;
  const row = element("li", "", element("span", "", nameOf(identity), ` ${state}.`), resume, remove);
  row.dataset.player = identity.id;
  return row;
}

export function confirmGivingUp(name: string, giveUp: () => void): void {
  const warning = "A guest cannot sign in again. Everything that this one owns will be lost.";
  confirmThat(`Give up ${name}?`, warning, "Give up", giveUp);
}

function asGuest({ signIn }: Door, label: string): HTMLElement {
  const name = input({ id: "name", name: "name", ariaLabel: "Your name", placeholder: "Your name", spellcheck: false });
  return form({ id: "guest", label, look: "primary" }, ({ name }) => signIn({ name }), name);
}

function byProvider({ signIn }: Door, method: Method): HTMLElement {
  const visit = async () => {
    const login = await visitProvider(method, "sign_in");
    if (login) await signIn({ login });
  };
  return action("secondary provider", visit, `Continue with ${method.title}`);
}

function byPassword({ signIn }: Door): HTMLElement {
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
