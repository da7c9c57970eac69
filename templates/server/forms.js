/** Shows progress while a slow form or link is answered, and ignores a double click's second half. */

const progress = /** @type {HTMLElement} */ (document.getElementById("progress"));
const SLOW_MS = 700;

/** @param {string} words What is being done, or nothing to hide it. */
function show(words) {
  progress.hidden = !words;
  /** @type {HTMLElement} */ (progress.lastElementChild).textContent = words;
}

let timer = 0;

addEventListener("submit", (event) => {
  const words =
    event.submitter?.dataset.slow ?? /** @type {HTMLElement} */ (event.target).dataset.slow;
  if (!event.defaultPrevented)
    timer = setTimeout(() => show(words ?? "Working…"), words ? 0 : SLOW_MS);
});

addEventListener("click", async (event) => {
  const target = event.target instanceof Element ? event.target : null;
  // By then the page may have been answered, and have another button in the same place.
  if (event.detail > 1 && target?.closest("form[method=post] button"))
    return event.preventDefault();
  const link = target?.closest("a[data-slow]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  // The file is made first, since a download never tells the page that it has come.
  event.preventDefault();
  show(link.dataset.slow ?? "");
  link.setAttribute("aria-busy", "true"); // which also holds back a reload
  await fetch(link.href, { method: "HEAD" }).catch(() => null);
  link.removeAttribute("aria-busy");
  show("");
  location.assign(link.href);
});

/** Hides the progress, or keeps it from showing. */
export function endProgress() {
  clearTimeout(timer);
  show("");
}

addEventListener("pageshow", endProgress);
