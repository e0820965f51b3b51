// Workarounds for running inside another site's iframe.

export const isFramed = window.parent !== window;

export function adaptToFrame(): void {
  if (!isFramed) {
    return;
  }
  // A battle prevents the default action of each click, so the keyboard focus would stay with the outer page.
  addEventListener("pointerdown", () => window.focus(), { capture: true });
  // The wheel is a game control, and must not scroll the outer page.
  addEventListener("wheel", preventCanvasScroll, { passive: false });
  addEventListener("click", submitByScript);
}

function preventCanvasScroll(event: WheelEvent): void {
  if (event.target instanceof HTMLCanvasElement) {
    event.preventDefault();
  }
}

/**
 * Submits a form by script, since a sandbox without `allow-forms` drops submit events. Pressing Enter in a
 * field also arrives here as a click.
 */
function submitByScript(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.type !== "submit" || !button.form) {
    return;
  }
  event.preventDefault();
  if (button.form.reportValidity()) {
    button.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
  }
}
