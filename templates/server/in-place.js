/** Answers a form in place: what was clicked stays where it is, with the focus. */

import { focusedId, focusOn, sendInPlace } from "./live.js";

/** The id of what was last pressed. The focus goes back there after Undo and Close. */
let pressed = "";

/** @param {Element | null | undefined} element */
const top = (element) => element?.getBoundingClientRect().top ?? 0;

/** @param {SubmitEvent} event @returns {Promise<boolean>} whether it was answered */
export async function answerInPlace(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  const button = event.submitter;
  // If the button goes, the part of the page that it belongs to takes its place.
  const spots = [button, form.closest("[data-home]")].map((each) => ({
    id: each?.id ?? "",
    top: top(each),
  }));
  if (!(await sendInPlace(form, button))) return false;
  const spot = spots.find(({ id }) => document.getElementById(id));
  const kept = spot && document.getElementById(spot.id);
  if (kept) scrollBy(0, top(kept) - spot.top);
  const result = button?.dataset.shows && document.getElementById(button.dataset.shows);
  if (result) result.scrollIntoView({ block: "nearest" });
  const focus = document.querySelector("[data-refused] [aria-invalid]") ?? kept ?? result;
  if (focus) focusOn(focus);
  else focusOnPressed();
  pressed = focusedId();
  return true;
}

export function focusOnPressed() {
  focusOn(document.getElementById(pressed));
  // Tab has scrolled away from it, on the way to the notice. A mouse has not.
  document.querySelector(":focus-visible")?.scrollIntoView({ block: "nearest" });
}
