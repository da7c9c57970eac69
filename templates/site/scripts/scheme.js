// The choice between light and dark colours.
import { find } from "./dom.js";
import { store, stored } from "./storage.js";

const KEY = "hatrack-scheme";

/** Applies the reader's earlier choice, if there was one. */
export function restoreScheme() {
  const scheme = stored(KEY);
  if (scheme) document.documentElement.dataset.scheme = scheme;
}

/** Makes the bar's button switch between the two. */
export function startSchemeButton() {
  const { dataset } = document.documentElement;
  find(document, ".scheme", HTMLButtonElement).addEventListener("click", () => {
    const dark = dataset.scheme
      ? dataset.scheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.scheme = dark ? "light" : "dark";
    store(KEY, dataset.scheme);
  });
}
