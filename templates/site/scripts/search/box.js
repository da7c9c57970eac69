// The search box in the bar, which searches as you type.
import { loadData } from "../data.js";
import { find } from "../dom.js";
import { Searcher } from "./ranking.js";
import { MOST_RESULTS, resultLink, summary } from "./results.js";

const form = find(document, ".search", HTMLFormElement);
const input = find(form, "input", HTMLInputElement);
const panel = find(form, ".found", HTMLElement);
const status = find(panel, "[role=status]", HTMLElement);
const retry = find(panel, "button", HTMLButtonElement);
const list = find(panel, "[role=listbox]", HTMLElement);

/** @type {Promise<Searcher | undefined> | undefined} */
let loading;
let chosen = 0;

/** Returns the searcher, loading its index on first use, and again if that failed. */
function load() {
  loading =
    loading ??
    loadData("search-index.js", "hatrackIndex").then(
      (index) => new Searcher(/** @type {import("./ranking.js").Index} */ (index)),
      () => {
        loading = undefined;
        return undefined;
      },
    );
  return loading;
}

/** @param {boolean} shown */
function show(shown) {
  panel.hidden = !shown;
  list.hidden = !list.children.length;
  input.setAttribute("aria-expanded", String(shown && !list.hidden));
}

/** @param {number} place */
function choose(place) {
  const links = [...list.querySelectorAll("a")];
  input.removeAttribute("aria-activedescendant");
  if (!links.length) return;
  chosen = (place + links.length) % links.length;
  for (const link of links) link.setAttribute("aria-selected", String(link === links[chosen]));
  const { id, offsetTop, offsetHeight } = links[chosen];
  input.setAttribute("aria-activedescendant", id);
  // scrollIntoView would move the page as well as the list.
  list.scrollTop = Math.min(
    offsetTop,
    Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
  );
}

async function search() {
  if (!list.children.length) status.textContent = "Searching…";
  show(input.value.trim() !== "");
  const searcher = await load();
  retry.hidden = Boolean(searcher);
  if (!searcher) {
    status.textContent = "Search couldn’t load. Check your connection.";
    return;
  }
  const { results, terms, missing } = searcher.search(input.value);
  list.replaceChildren(
    ...results.slice(0, MOST_RESULTS).map((result, place) => resultLink(result, terms, place)),
  );
  status.textContent = summary(results.length, missing);
  show(!panel.hidden);
  choose(0);
}

input.addEventListener("focus", search);
input.addEventListener("input", search);
input.addEventListener("keydown", (event) => {
  if (event.key === "Escape" || event.key === "Tab") show(false);
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  show(input.value.trim() !== "");
  choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const retrying = !retry.hidden;
  if (!list.children.length) await search();
  if (!retrying) list.querySelectorAll("a")[chosen]?.click();
});
document.addEventListener("click", ({ target }) => {
  if (target === input || target === retry) return;
  show(false);
  input.blur();
});
document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
  if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    input.focus({ preventScroll: true });
    input.select();
  }
});
// Something may have been typed before this script arrived.
if (document.activeElement === input) search();
