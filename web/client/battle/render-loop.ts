// The animation loop of the battle screen.

import type { View } from "../../sdk/index.ts";
import { clamp } from "../math.ts";
import { showScreen } from "../ui/dom.ts";

/** A slow frame advances effects by at most this many seconds, so that short effects are still seen. */
export const maxStepSeconds = 0.1;
/** After a pause of more than this many seconds, effects advance by the full time, so that stale smoke is gone. */
const longPauseSeconds = 1;

/** Shows the battle screen, and calls `draw` on each frame with the elapsed seconds, until `signal` aborts. */
export function runRenderLoop(view: View, signal: AbortSignal, draw: (dt: number, now: number) => void): void {
  // For the developer's console and for browser tests.
  Object.assign(window, { foglinePicture: view });
  let last = performance.now();

  function frame(now: number): void {
    if (signal.aborted) {
      return;
    }
    requestAnimationFrame(frame);
    const elapsed = (now - last) / 1000;
    last = now;
    draw(elapsed > longPauseSeconds ? elapsed : clamp(elapsed, 0, maxStepSeconds), now);
  }

  showScreen("battle");
  requestAnimationFrame(frame);
}
