// A double click acts once, anywhere on the page. Its first click often puts something else under the pointer, such
// as the next upgrade, a dialog or the field of fire. So the second is known by its time and place, not by its target.

const doubleClickMs = 500;
/** How far apart its two presses may be, in CSS px. A finger is less exact than a mouse. */
const slack = { mouse: 6, touch: 24 };

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest("button, a") : null);

const isRepeatable = (event: Event) => controlOf(event)?.hasAttribute("data-repeatable") ?? false;

/** Lets every quick press count, on a button that steps or toggles something at no cost. */
export function repeatable<Control extends HTMLElement>(control: Control): Control {
  control.toggleAttribute("data-repeatable", true);
  return control;
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleClicks(): void {
  let last: { press: PointerEvent; onControl: boolean; onRepeatable: boolean } | undefined;
  /** Whether the present press repeats the last, and whether that one was on a control. */
  let repeats = false;
  let followsControl = false;
  /** Whether both presses were on a repeatable button. */
  let isMeant = false;

  const onPointerDown = (press: PointerEvent) => {
    if (press.button !== 0) return;
    repeats = last !== undefined && isDouble(last.press, press);
    followsControl = last?.onControl ?? false;
    isMeant = isRepeatable(press) && (last?.onRepeatable ?? false);
    last = { press, onControl: controlOf(press) !== null, onRepeatable: isRepeatable(press) };
  };
  const onMouseDown = (event: MouseEvent) => {
    if (event.button !== 0) return;
    // The system's own count follows the user's setting, which may allow more time.
    repeats ||= event.detail > 1;
    // Quick shots on the field all count, and a double click in a text box still selects a word.
    if (repeats && !isMeant && followsControl) cancel(event);
  };
  const onClick = (event: MouseEvent) => {
    // A click that a key or a script makes has no count.
    if (repeats && !isMeant && event.detail > 0 && controlOf(event)) cancel(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    // A held Enter would press a button, or send a form, again and again.
    if (event.key === "Enter" && event.repeat) cancel(event);
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}

function isDouble(first: PointerEvent, second: PointerEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const near = apart <= (second.pointerType === "touch" ? slack.touch : slack.mouse);
  return near && second.timeStamp - first.timeStamp < doubleClickMs;
}
