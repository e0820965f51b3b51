// Controls that ask the server for something, and say why if it refuses.

import { button, element, setText } from "./dom.ts";
import { complain } from "./notices.ts";
import { explain } from "./words.ts";

/** A button that cannot be pressed again while its work is under way. */
export function action(className: string, work: () => Promise<unknown>, ...children: (Node | string)[]) {
  const press = async () => {
    made.disabled = true;
    await work().catch(complain);
    made.disabled = false;
  };
  const made = button(className, press, ...children);
  return made;
}

export function input(properties: Partial<HTMLInputElement>): HTMLInputElement {
  const made = document.createElement("input");
  Object.assign<object, object>(made, { className: "entry", ...properties });
  return made;
}

export function field(label: string, properties: Partial<HTMLInputElement>): HTMLElement {
  return element("label", "field", element("span", "caption", label), input(properties));
}

interface FormOptions {
  id: string;
  /** The text and the class of its button. */
  label: string;
  look?: string;
}

/** `submit` gets the fields' values by name. The form is reset if that succeeds, and keeps what was typed if not. */
export function form(
  { id, label, look = "secondary" }: FormOptions,
  submit: (values: Record<string, string>) => Promise<unknown>,
  ...fields: HTMLElement[]
): HTMLFormElement {
  const made = Object.assign(document.createElement("form"), { id, className: "form" });
  const send = Object.assign(document.createElement("button"), { className: look, textContent: label });
  const refusal = Object.assign(element("p", "refusal"), { role: "alert" });
  made.append(...fields, send, refusal);
  made.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    setText(refusal, "");
    try {
      await submit(Object.fromEntries([...made.querySelectorAll("input")].map(({ name, value }) => [name, value])));
      made.reset();
    } catch (error) {
      setText(refusal, explain(error));
    }
    send.disabled = false;
  };
  return made;
}

/** A row of buttons of which one is pressed: at first that named `start`, or else the first. */
export function tabs<Tab extends { name: string; title: string }>(
  choices: readonly Tab[],
  start: string | undefined,
  choose: (tab: Tab) => void,
): HTMLElement {
  const buttons = choices.map((tab) => {
    const press = () => {
      for (const other of buttons) other.ariaPressed = String(other === made);
      choose(tab);
    };
    const made = button("", press, tab.title);
    made.dataset.tab = tab.name;
    return made;
  });
  (buttons.find(({ dataset }) => dataset.tab === start) ?? buttons[0])?.click();
  return element("div", "tabs", ...buttons);
}
