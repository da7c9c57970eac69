// The odds explorer. It looks chances up in lookups that Python made, and knows no game's rules.
import { loadData } from "./data.js";
import { element, find } from "./dom.js";

/** @typedef {string[]} Row One percentage, as it is shown, for each of the panel's series. */
/** @typedef {{first: number, rows: string[]}} Lookup */
/** @typedef {Record<string, Lookup | undefined>} Lookups By the values of the inputs that pick one. */
/** @typedef {HTMLInputElement | HTMLSelectElement} Input */

const COLUMNS = 11;

/** @param {Input} input */
const numberIn = (input) => Number(input instanceof HTMLInputElement ? input.checked : input.value);

/** @param {string} shown */
const inWords = (shown) => (shown === "–" ? "0%" : `${shown}%`);

/**
 * Returns a column of the chart. Pressing it chooses its value.
 * @param {HTMLOptionElement} choice
 * @param {Row} row
 */
function column(choice, row) {
  const bars = row.map((shown, series) => {
    const bar = element("div", { className: `series-${series + 1}` });
    bar.style.height = inWords(shown).replace(/[<>]/, "");
    return bar;
  });
  const onclick = () => {
    choice.selected = true;
    choice.dispatchEvent(new Event("change", { bubbles: true }));
  };
  return element(
    "div",
    { className: choice.selected ? "column chosen" : "column", onclick },
    element("span", {}, row[0]),
    element("div", { className: "bars" }, ...bars),
    element("b", {}, choice.text),
  );
}

/**
 * Makes one panel follow its inputs.
 * @param {HTMLFormElement} form
 * @param {Lookups} lookups
 */
function startPanel(form, lookups) {
  const inputs = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")].sort(
    (a, b) => Number(a.dataset.place) - Number(b.dataset.place),
  );
  const axis = find(form, `[name="${form.dataset.axis}"]`, HTMLSelectElement);
  const chart = find(form, ".chart", HTMLElement);

  /**
   * @param {Lookup} lookup
   * @param {number} axisValue
   */
  function rowAt({ first, rows }, axisValue) {
    let number = 0;
    for (const input of inputs) {
      number += Number(input.dataset.weight) * (input === axis ? axisValue : numberIn(input));
    }
    return rows[Math.min(Math.max(number - first, 0), rows.length - 1)].split(" ");
  }

  function show() {
    const lookup =
      lookups[
        inputs
          .filter((input) => input.dataset.weight === "0")
          .map(numberIn)
          .join()
      ];
    find(form, ".forbidden", HTMLElement).hidden = Boolean(lookup);
    find(form, ".stats", HTMLElement).hidden = chart.hidden = !lookup;
    if (!lookup) return;
    const chances = rowAt(lookup, numberIn(axis));
    form.querySelectorAll(".stats dd").forEach((cell, series) => {
      cell.textContent = inWords(chances[series]);
    });
    const first = Math.max(0, Math.min(axis.selectedIndex - (COLUMNS >> 1), axis.length - COLUMNS));
    const columns = [...axis.options]
      .slice(first, first + COLUMNS)
      .map((choice) => ({ choice, row: rowAt(lookup, Number(choice.value)) }));
    chart.replaceChildren(...columns.map(({ choice, row }) => column(choice, row)));
    chart.setAttribute(
      "aria-label",
      columns.map(({ choice, row }) => `${choice.text}: ${inWords(row[0])}`).join(", "),
    );
  }

  form.addEventListener("change", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("pageshow", show);
  form.hidden = false;
  show();
}

/** Loads the lookups and starts every panel, or else says that it couldn't. */
async function start() {
  const notice = find(document, ".not-loaded", HTMLElement);
  notice.hidden = true;
  try {
    const panels = /** @type {Lookups[]} */ (await loadData("explorer-data.js", "hatrackOdds"));
    const forms = find(document, "main", HTMLElement).querySelectorAll("form");
    for (const [index, form] of forms.entries()) startPanel(form, panels[index]);
  } catch {
    notice.hidden = false;
  }
}

start();
