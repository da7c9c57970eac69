// Search results as the page shows them.
import { ROOT } from "../data.js";
import { element } from "../dom.js";
import { plain, WORD } from "./words.js";

/** @typedef {import("./query.js").Term} Term */

export const MOST_RESULTS = 10;

/**
 * Returns a text in pieces, with the words that were asked for marked.
 * @param {string} text
 * @param {Term[]} terms
 */
function marked(text, terms) {
  const pieces = [];
  let end = 0;
  for (const { 0: word, index = 0 } of text.matchAll(WORD)) {
    if (!terms.some(({ stop, meanings }) => !stop && meanings.has(plain(word)))) continue;
    pieces.push(text.slice(end, index), element("mark", {}, word));
    end = index + word.length;
  }
  return [...pieces, text.slice(end)];
}

/**
 * Returns the link for one result. Its preview is a whole passage, since part of one can mislead.
 * @param {import("./ranking.js").Result} result
 * @param {Term[]} terms
 * @param {number} place
 */
export function resultLink({ entry, passage }, terms, place) {
  const lang = entry.language;
  const link = element(
    "a",
    { href: ROOT + entry.url, id: `-result-${place}`, tabIndex: -1 },
    element("b", { lang }, ...marked(entry.title, terms)),
    " ",
    element("small", {}, entry.within),
    element("p", { lang, dir: "auto" }, ...marked(passage, terms)),
  );
  link.setAttribute("role", "option");
  return link;
}

/**
 * Returns the line above the results.
 * @param {number} count
 * @param {Term[]} missing
 */
export function summary(count, missing) {
  if (!count) return "Nothing was found. Try other words, or fewer.";
  const results =
    count > MOST_RESULTS
      ? `The best ${MOST_RESULTS} of ${count} results`
      : `${count} result${count > 1 ? "s" : ""}`;
  return missing.length
    ? `${results}, without “${missing.map(({ typed }) => typed).join(" ")}”`
    : results;
}
