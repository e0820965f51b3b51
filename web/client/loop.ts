import type { View } from "../sdk/index.ts";
import { clamp } from "./math.ts";
import { showScreen } from "./ui/dom.ts";

/** A picture that is late moves effects on by no more than this, so that they are still seen. */
export const longestStep = 0.1;
/** After a longer wait it moves them on by all of it, so that the smoke of before is gone. */
const absence = 1;

/** Shows the battle screen, and calls `draw` for each picture with the seconds since the last, until `signal` aborts. */
export function runPictures(view: View, signal: AbortSignal, draw: (dt: number, now: number) => void): void {
  // For the developer's console and for browser tests.
  Object.assign(window, { foglinePicture: view });
  let last = performance.now();

  function frame(now: number): void {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    const elapsed = (now - last) / 1000;
    last = now;
    draw(elapsed > absence ? elapsed : clamp(elapsed, 0, longestStep), now);
  }

  showScreen("battle");
  requestAnimationFrame(frame);
}
