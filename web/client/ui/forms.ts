// Forms, tabs and buttons. Those that send a request are disabled while it runs, and show its error.

import { button, element, setText } from "./dom.ts";
import { explainError } from "./error-messages.ts";
import { showError } from "./notices.ts";

/** Returns a button that is disabled while `work` runs, and shows an error notice if it fails. */
export function asyncButton(className: string, work: () => Promise<unknown>, ...children: (Node | string)[]) {
  const onClick = async () => {
    node.disabled = true;
    await work().catch(showError);
    node.disabled = false;
  };
  const node = button(className, onClick, ...children);
  return node;
}

export function input(properties: Partial<HTMLInputElement>): HTMLInputElement {
  const node = document.createElement("input");
  Object.assign<object, object>(node, { className: "entry", ...properties });
  return node;
}

export function field(label: string, properties: Partial<HTMLInputElement>): HTMLElement {
  return element("label", "field", element("span", "caption", label), input(properties));
}

interface FormOptions {
  id: string;
  /** The text of the submit button. */
  label: string;
  look?: string;
  /** Keeps the text after a success too. */
  keepsText?: boolean;
}

/**
 * Returns a form. `submit` gets the fields' values by name. The form is reset if that succeeds, and keeps its
 * text if not.
 */
export function form(
  { id, label, look: buttonClass = "secondary", keepsText }: FormOptions,
  submit: (values: Record<string, string>) => Promise<unknown>,
  ...fields: HTMLElement[]
): HTMLFormElement {
  const node = Object.assign(document.createElement("form"), { id, className: "form" });
  const submitButton = Object.assign(document.createElement("button"), { className: buttonClass, textContent: label });
  const errorText = Object.assign(element("p", "refusal"), { role: "alert" });
  node.append(...fields, submitButton, errorText);
  node.onsubmit = async (event) => {
    event.preventDefault();
    submitButton.disabled = true;
    setText(errorText, "");
    try {
      await submit(Object.fromEntries([...node.querySelectorAll("input")].map(({ name, value }) => [name, value])));
      if (!keepsText) {
        node.reset();
      }
    } catch (error) {
      setText(errorText, explainError(error));
    }
    submitButton.disabled = false;
  };
  return node;
}

/** Returns a row of tabs. It selects the tab named `initial`, or else the first. */
export function tabs<Tab extends { name: string; title: string }>(
  choices: readonly Tab[],
  initial: string | undefined,
  choose: (tab: Tab) => void,
): HTMLElement {
  const buttons = choices.map((tab) => {
    const onClick = () => {
      for (const other of buttons) {
        other.ariaPressed = String(other === node);
      }
      choose(tab);
    };
    const node = button("", onClick, tab.title);
    node.dataset.tab = tab.name;
    return node;
  });
  (buttons.find(({ dataset }) => dataset.tab === initial) ?? buttons[0])?.click();
  return element("div", "tabs", ...buttons);
}
