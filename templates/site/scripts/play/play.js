// What both games' play pages have: Undo, tonight's changes, and the link that reports them.
import { element, find } from "../dom.js";
import { keepOffline } from "../offline/register.js";
import { enable, fill, MAIN, onClick } from "../player/page.js";
import { linkTo, onLink, sendPanel } from "../player/send.js";
import { asList } from "../player/values.js";
import { changes, lastStep, openRecord, readChange, SHEET, tallyOf, undo } from "./record.js";

/** @typedef {import("./record.js").Change} Change */
/** @typedef {(entry: import("./record.js").Entry) => string} Describe */

/**
 * Returns the changes with each run of XP as one entry, as the GM would have logged it.
 * @param {Change[]} single
 */
function merged(single) {
  /** @type {Change[]} */
  const result = [];
  for (const { entry, reaches } of single) {
    const [[verb, amount]] = Object.entries(entry);
    const before = result[result.length - 1]?.entry[verb];
    if (typeof amount === "number" && typeof before === "number") {
      result[result.length - 1] = { entry: { [verb]: before + amount }, reaches };
    } else result.push({ entry, reaches });
  }
  return result;
}

/**
 * Starts a play page.
 * @param {Describe} describe Puts a log entry into words.
 * @param {() => void} draw Brings the game's own part of the page up to date.
 */
export function startPlay(describe, draw) {
  const arrived = find(MAIN, ".arrived", HTMLElement);
  const setLink = sendPanel(find(MAIN, ".tonight .send", HTMLElement));
  const setArrivedLink = sendPanel(arrived);
  /** @param {Change[]} some */
  const items = (some) => some.map(({ entry }) => element("li", { dir: "auto" }, describe(entry)));

  const { logged, lost } = openRecord(() => {
    const report = { stem: SHEET.stem, name: SHEET.name, changes: merged(changes()) };
    const last = lastStep();
    const said = last && ("entry" in last ? describe(last.entry) : last.said);
    fill(MAIN, { changes: items(report.changes), last: said ?? "There is nothing to undo." });
    enable(MAIN, { undo: Boolean(last) });
    find(MAIN, ".dock", HTMLElement).classList.toggle("idle", !last);
    setLink(linkTo({ report }));
    draw();
  });
  fill(MAIN, { logged: logged.length, lost: items(merged(lost)) });
  onClick(MAIN, { undo: () => undo(lastStep()) });

  onLink("report", (report) => {
    arrived.hidden = !report;
    const sent = asList(report?.changes).map(readChange);
    /** @param {Change} change */
    const isLogged = ({ entry, reaches }) => reaches <= SHEET.tallies[tallyOf(entry)];
    const news = sent.filter((change) => !isLogged(change));
    fill(arrived, { news: items(news), known: items(sent.filter(isLogged)) });
    setArrivedLink(location.href);
  });
  keepOffline();
}
