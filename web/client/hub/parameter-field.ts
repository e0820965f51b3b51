// The form control for one parameter of a mode.

import type { Parameter } from "../../sdk/index.ts";
import { element, setText } from "../ui/dom.ts";
import { formatClock, humanize } from "../ui/format.ts";

export const parseSeconds = (time: string) => Number.parseInt(time, 10) * (time.endsWith("m") ? 60 : 1);

/**
 * Returns a drop-down for a choice, or a slider for a number or a time. `onChange` is also called at once
 * with the initial value, clamped to its range.
 */
export function parameterField(parameter: Parameter, value: string, onChange: (value: string) => void): HTMLElement {
  const { name, type, choices, min = 0, max = 0 } = parameter;
  const valueLabel = element("b", "");
  const control = document.createElement(choices ? "select" : "input");
  if (control instanceof HTMLSelectElement) {
    control.append(...(choices ?? []).map((choice) => new Option(humanize(choice), choice)));
    control.value = choices?.includes(value) ? value : parameter.default;
  } else {
    const amount = type === "time" ? parseSeconds(value) : Number(value);
    // A slider's steps count from its minimum, so use a step that can land on the initial value.
    const step = type === "time" && (amount - min) % 30 === 0 ? 30 : 1;
    Object.assign(control, { type: "range", min, max, step, value: amount });
  }
  control.name = name;
  const report = () => {
    onChange(type === "time" ? `${control.value}s` : control.value);
    if (!choices) {
      setText(valueLabel, type === "time" ? formatClock(Number(control.value)) : control.value);
    }
  };
  control.oninput = report;
  report();
  return element("label", "", element("span", "caption", parameter.title), valueLabel, control);
}
