// Makes a double click act only once, anywhere on the page. The first click often puts something else under
// the pointer, such as the next upgrade, a dialog or the battlefield. So the second click is recognised by
// its time and position, and not by its target.

const doubleClickMs = 500;
/** How far apart the two presses may be, in CSS px. A finger is less precise than a mouse. */
const maxDistance = { mouse: 6, touch: 24 };

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest("button, a") : null);

const isRepeatable = (event: Event) => controlOf(event)?.hasAttribute("data-repeatable") ?? false;

/** Marks a button on which every quick press counts. Use it for one that steps or toggles something at no cost. */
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
  /** Whether the current press is the second of a double click. */
  let isSecondPress = false;
  /** Whether the previous press was on a button or a link. */
  let followsControl = false;
  /** Whether both presses were on a repeatable button. */
  let isIntended = false;

  const onPointerDown = (press: PointerEvent) => {
    if (press.button !== 0) {
      return;
    }
    isSecondPress = last !== undefined && isDouble(last.press, press);
    followsControl = last?.onControl ?? false;
    isIntended = isRepeatable(press) && (last?.onRepeatable ?? false);
    last = { press, onControl: controlOf(press) !== null, onRepeatable: isRepeatable(press) };
  };
  const onMouseDown = (event: MouseEvent) => {
    if (event.button !== 0) {
      return;
    }
    // The browser's click count follows the user's system setting, which may allow more time.
    isSecondPress ||= event.detail > 1;
    // Cancel only after a press on a control, so that quick shots still fire and a double click still selects a word.
    if (isSecondPress && !isIntended && followsControl) {
      cancel(event);
    }
  };
  const onClick = (event: MouseEvent) => {
    // A click from the keyboard or a script has a `detail` of 0.
    if (isSecondPress && !isIntended && event.detail > 0 && controlOf(event)) {
      cancel(event);
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    // Holding Enter would press a button, or submit a form, repeatedly.
    if (event.key === "Enter" && event.repeat) {
      cancel(event);
    }
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}

function isDouble(first: PointerEvent, second: PointerEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const near = apart <= (second.pointerType === "touch" ? maxDistance.touch : maxDistance.mouse);
  return near && second.timeStamp - first.timeStamp < doubleClickMs;
}
