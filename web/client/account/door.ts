// The sign-in screen.

import { type Login, type Method, type Player, signInMethods } from "../../sdk/index.ts";
import { button, byId, element, nameOf, showScreen } from "../ui/dom.ts";
import { action, form, input, tabs } from "../ui/forms.ts";
import { explain } from "../ui/words.ts";
import { nameField, newPasswordField, passwordField } from "./fields.ts";
import { isOpenElsewhere } from "./identity.ts";
import { visitProvider } from "./redirect.ts";

interface Door {
  notice: string | undefined;
  signIn(credentials: { name?: string; login?: Login }): Promise<unknown>;
  /** The player that the browser has kept, if any. `resume` signs in as that one. */
  kept: Player | undefined;
  resume(): void;
}

export async function showDoor(door: Door): Promise<void> {
  const ways = byId("ways-in");
  ways.replaceChildren();
  showScreen("title");
  try {
    ways.replaceChildren(...waysIn(door, await signInMethods(location.href)));
    ways.querySelector("input")?.focus();
  } catch (error) {
    const retry = button("secondary", () => showDoor(door), "Try again");
    ways.replaceChildren(element("p", "refusal", `The server cannot be reached. ${explain(error)}`), retry);
  }
}

function waysIn(door: Door, methods: Method[]): HTMLElement[] {
  const offers = (name: string) => methods.some((method) => method.name === name);
  const ways: HTMLElement[] = [];
  if (offers("guest")) ways.push(asGuest(door));
  if (offers("password")) ways.push(byPassword(door));
  for (const method of methods.filter(({ start }) => start))
    ways.push(action("secondary provider", () => visitProvider(method, "sign_in"), `Continue with ${method.title}`));
  if (ways.length === 0) ways.push(element("p", "", "This server lets players in only through its own launcher."));

  if (door.kept) ways.unshift(asKept(door.kept, door.resume));
  if (door.notice) ways.unshift(element("p", "panel note", door.notice));
  return ways;
}

function asKept(player: Player, resume: () => void): HTMLElement {
  const [state, label] = isOpenElsewhere(player)
    ? ["is open in another window", "Play here instead"]
    : ["is signed in on this device", "Continue"];
  return element("p", "panel note", element("span", "", nameOf(player), ` ${state}.`), button("small", resume, label));
}

function asGuest({ signIn, kept }: Door): HTMLElement {
  const name = input({ id: "name", name: "name", ariaLabel: "Your name", placeholder: "Your name", spellcheck: false });
  const label = kept ? "Play as another guest" : "Play as a guest";
  return form({ id: "guest", label, look: "primary" }, ({ name }) => signIn({ name }), name);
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
