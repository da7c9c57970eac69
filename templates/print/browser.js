// For print HTML opened in a browser: the Print button, and the roomiest fit that keeps one page.

for (const button of document.querySelectorAll(".bar button")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => window.print());
}

/** Give the page each fit in turn, as the PDF's printer does, until its text is one page long. */
function fitOnePage() {
  const root = document.documentElement;
  const body = document.body;
  const fits = [[], ["tight"], ["tight", "tighter"], ["tight", "tighter", "without-notes"]];
  const isOnePage = () =>
    body.offsetHeight <= Number.parseFloat(getComputedStyle(body).minHeight) + 1;
  for (const fit of [...fits, ["tight"]]) {
    root.classList.remove(...fits.flat());
    root.classList.add(...fit);
    if (isOnePage()) return;
  }
}

if (document.documentElement.classList.contains("tight")) {
  window.addEventListener("load", () => document.fonts.ready.then(fitOnePage));
}
