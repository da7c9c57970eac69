// A Hat's table of Drawbacks, from which a player rolls, chooses or writes the next one.
import { find } from "../dom.js";
import { all, fill, onClick } from "../player/page.js";
import { asText, matchKey, pick } from "../player/values.js";
import { log } from "./record.js";
import { keepTyping } from "./typing.js";

/** @param {HTMLElement} row */
const textOf = (row) => asText(row.lastElementChild?.textContent);

/**
 * Returns the digits of a text that is only a number, such as "3", "#3" or "4, 2", or else "".
 * @param {string} text
 */
function digitsOf(text) {
  return /\p{L}/u.test(text) ? "" : text.normalize("NFKC").replace(/\D/g, "");
}

/**
 * Returns whether some digits are a throw that gives a row, or are its whole label, such as 1–2.
 * @param {HTMLElement} row
 * @param {string} digits
 */
function isNumbered(row, digits) {
  const faces = asText(row.firstElementChild?.textContent).split("–");
  const [first, last = first] = faces.map(Number);
  const isThrow = /^[1-6]+$/.test(digits) && first <= Number(digits) && Number(digits) <= last;
  return isThrow || digits === faces.join("");
}

/**
 * Makes the table in a Hat's card work.
 * @param {HTMLElement} card
 * @param {string} hat
 */
export function connectDrawbackTable(card, hat) {
  const table = find(card, ".drawback-table", HTMLDetailsElement);
  const input = find(table, "textarea", HTMLTextAreaElement);
  const type = keepTyping(input, `drawback:${hat}`);
  const rows = all(table, ".offer");

  /** Marks the row that the field names, by its words or its number, and returns it. */
  function markRow() {
    const text = asText(input.value);
    const named = rows.find((row) => textOf(row) === text || isNumbered(row, digitsOf(text)));
    for (const row of rows) row.setAttribute("aria-pressed", String(row === named));
    fill(table, { numbered: named && digitsOf(text) ? textOf(named) : "", unnumbered: false });
    return named;
  }

  /** @param {HTMLElement} [row] */
  function offer(row) {
    type(row ? textOf(row) : "");
    markRow();
  }

  function roll() {
    const held = all(card, ".drawbacks li").map((item) => matchKey(asText(item.textContent)));
    const fresh = rows.filter((row) => !held.includes(matchKey(textOf(row))));
    const row = pick(fresh.length ? fresh : rows);
    table.open = true;
    offer(row);
    row.focus();
    find(table, "[data-action=take]", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  function take() {
    const [row, text] = [markRow(), asText(input.value)];
    if (!row && (!text || digitsOf(text))) {
      fill(table, { unnumbered: Boolean(text) });
      return input.focus();
    }
    log({ drawback: row ? textOf(row) : text, hat });
    offer();
    table.open = false;
    find(card, "h2", HTMLElement).focus();
  }

  for (const row of rows) row.addEventListener("click", () => offer(row));
  input.addEventListener("input", markRow);
  onClick(card, { roll, take });
  markRow();
}
