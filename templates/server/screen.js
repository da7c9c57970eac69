/** Answers a click on the GM screen in place, with a notice that can be closed. */

import { answerInPlace, focusOnPressed } from "./in-place.js";

/** @param {SubmitEvent} event */
async function answer(event) {
  if (await answerInPlace(event)) offerClosing();
}

/** What a click did lies over the page, so it can be put away. */
function offerClosing() {
  const notice = document.querySelector("main > .done, main > [role=alert]");
  const close = document.createElement("button");
  Object.assign(close, { className: "button plain close", textContent: "Close" });
  close.addEventListener("click", () => {
    notice?.remove();
    focusOnPressed();
  });
  notice?.append(close);
}

addEventListener("submit", answer, true); // before forms.js, which would wait for a new page
offerClosing();
