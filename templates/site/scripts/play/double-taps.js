// A double tap counts as one. Its second half would repeat the first, or press whatever the first
// had just brought under the finger.
import { MAIN } from "../player/page.js";

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 25;

/** Stops the second half of every double tap or double click before any control hears of it. */
export function ignoreDoubleTaps() {
  /** @type {{down: PointerEvent, counter: Element | null} | undefined} */
  let first;
  let [isSecondTap, isCounting] = [false, false];

  MAIN.addEventListener("pointerdown", (down) => {
    // A + or − is meant to be tapped several times running.
    const counter = down.target instanceof Element ? down.target.closest(".stepper button") : null;
    isCounting = Boolean(counter) && counter === first?.counter;
    // Only a mouse's clicks are counted for us in every browser, so taps are timed.
    isSecondTap =
      first !== undefined &&
      down.pointerType !== "mouse" &&
      down.timeStamp - first.down.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(down.clientX - first.down.clientX, down.clientY - first.down.clientY) < FINGER_PX;
    if (!isSecondTap) first = { down, counter };
  });

  /** @param {MouseEvent} click */
  function screen(click) {
    const byKeyboard = click.detail === 0;
    if (byKeyboard || isCounting || !(isSecondTap || click.detail > 1)) return;
    click.preventDefault();
    click.stopPropagation();
  }
  MAIN.addEventListener("click", screen, { capture: true });
}
