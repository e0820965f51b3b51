import type { Parameter } from "../../sdk/index.ts";
import { clock, element, readable, setText } from "../ui/dom.ts";

export const secondsIn = (time: string) => Number.parseInt(time, 10) * (time.endsWith("m") ? 60 : 1);

/** A list for a choice, and a slider for a number or a time. `set` hears the first value too, brought within bounds. */
export function fieldFor(parameter: Parameter, value: string, set: (value: string) => void): HTMLElement {
  const { name, type, choices, min = 0, max = 0 } = parameter;
  const shown = element("b", "");
  const control = document.createElement(choices ? "select" : "input");
  if (control instanceof HTMLSelectElement) {
    control.append(...(choices ?? []).map((choice) => new Option(readable(choice), choice)));
    control.value = choices?.includes(value) ? value : parameter.default;
  } else {
    const amount = type === "time" ? secondsIn(value) : Number(value);
    // A slider's steps count from its least value, and must not pass over the one that it starts at.
    const step = type === "time" && (amount - min) % 30 === 0 ? 30 : 1;
    Object.assign(control, { type: "range", min, max, step, value: amount });
  }
  control.name = name;
  const report = () => {
    set(type === "time" ? `${control.value}s` : control.value);
    if (!choices) setText(shown, type === "time" ? clock(Number(control.value)) : control.value);
  };
  control.oninput = report;
  report();
  return element("label", "", element("span", "caption", parameter.title), shown, control);
}
