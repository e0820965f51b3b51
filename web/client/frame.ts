// What the page must do for itself inside another site's frame.

export const isFramed = window.parent !== window;

export function adaptToFrame(): void {
  if (!isFramed) return;
  // A battle cancels each press, so the browser would leave the keyboard with the portal's page.
  addEventListener("pointerdown", () => window.focus(), { capture: true });
  // The wheel is a control of the battle, and must not scroll the portal.
  addEventListener("wheel", (event) => event.target instanceof HTMLCanvasElement && event.preventDefault(), {
    passive: false,
  });
  addEventListener("click", submitByScript);
}

/** A sandbox without `allow-forms` drops a form's submit event. Enter in a box arrives here as a click too. */
function submitByScript(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.type !== "submit" || !button.form) return;
  event.preventDefault();
  if (button.form.reportValidity()) button.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
}
