/** Fills the screen with a handout, and goes back to the same spot on the GM screen. */

const fill = /** @type {HTMLElement} */ (document.getElementById("fill"));
const back = /** @type {HTMLAnchorElement} */ (document.getElementById("back"));

fill.hidden = !document.fullscreenEnabled;
fill.focus();
fill.addEventListener("click", () => document.documentElement.requestFullscreen());

back.addEventListener("click", (event) => {
  if (history.length < 2 || !document.referrer.startsWith(back.href)) return;
  event.preventDefault();
  history.back();
});
