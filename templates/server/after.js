/** Keeps what is typed in one of After the game's forms, such as a recap, while another is sent. */

import { endProgress } from "./forms.js";
import { answerInPlace } from "./in-place.js";
import { typedIn } from "./live.js";

addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (![...typedIn.values()].some((each) => each !== form && each.isConnected)) return;
  if (form.matches("#changes"))
    form.target = "_blank"; // its answer is a PDF
  else if (await answerInPlace(event)) document.querySelector("main :focus")?.scrollIntoView();
  endProgress();
});
