/** Answers a click on the GM screen in place: what was clicked stays where it is, with the focus. */

import { sendInPlace } from "./live.js";

/** @param {Element | null | undefined} element */
const top = (element) => element?.getBoundingClientRect().top ?? 0;

/** @param {SubmitEvent} event */
async function answer(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  const button = event.submitter;
  // If the button goes, the part of the page that it belongs to takes its place.
  const spots = [button, form.closest("[data-home]")].map((each) => ({
    id: each?.id ?? "",
    top: top(each),
  }));
  const folds = [...document.querySelectorAll("details[id][open]")].map((each) => each.id);
  if (!(await sendInPlace(form, button))) return;
  offerClosing();
  for (const id of folds) document.getElementById(id)?.setAttribute("open", "");
  const spot = spots.find(({ id }) => document.getElementById(id));
  const kept = spot && document.getElementById(spot.id);
  if (kept) scrollBy(0, top(kept) - spot.top);
  const result = button?.dataset.shows && document.getElementById(button.dataset.shows);
  if (result) result.scrollIntoView({ block: "nearest" });
  const focus = document.querySelector("[aria-invalid]") ?? kept ?? result;
  if (!(focus instanceof HTMLElement)) return;
  if (focus.tabIndex < 0) focus.tabIndex = -1;
  focus.focus({ preventScroll: true });
}

/** What a click did lies over the page, so it can be put away. */
function offerClosing() {
  const notice = document.querySelector("main > .done, main > [role=alert]");
  const close = document.createElement("button");
  Object.assign(close, { className: "button plain close", textContent: "Close" });
  close.addEventListener("click", () => notice?.remove());
  notice?.append(close);
}

addEventListener("submit", answer, true); // before forms.js, which would wait for a new page
offerClosing();
