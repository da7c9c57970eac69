// What both games' play pages have: Undo, tonight's changes, and the link that reports them.
import { element, find } from "../dom.js";
import { keepOffline } from "../offline/register.js";
import { copyOf, enable, fill, MAIN, onClick } from "../player/page.js";
import { linkTo, onLink, sendPanel } from "../player/send.js";
import { asList } from "../player/values.js";
import { inRows, isImported, isWithdrawn, linked, readChanges, SHEET } from "./changes.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { noteAsked } from "./owner.js";
import {
  changes,
  claim,
  forget,
  keepAsSeparate,
  lastStep,
  lists,
  noteSent,
  openRecord,
  unclaimed,
  undo,
} from "./record.js";

/** @typedef {import("./changes.js").Change} Change */
/** @typedef {(entry: import("./changes.js").Entry) => string} Describe */

/** @param {Change[]} some */
const idsOf = (some) => some.map(({ id }) => id);

/** Returns the link that tells the GM of every change, and of every one that was taken back. */
function reportLink() {
  const { waiting, undone } = lists();
  const who = { stem: SHEET.stem, name: SHEET.name, id: SHEET.id || undefined };
  const takenBack = undone.length ? undone.map(linked) : undefined;
  return linkTo({ report: { ...who, changes: waiting.map(linked), undone: takenBack } });
}

/**
 * Starts a play page.
 * @param {Describe} describe Puts a log entry into words.
 * @param {() => void} draw Brings the game's own part of the page up to date.
 */
export function startPlay(describe, draw) {
  const arrived = find(MAIN, ".arrived", HTMLElement);
  const setLink = sendPanel(find(MAIN, ".tonight .send", HTMLElement), noteSent);
  const setArrivedLink = sendPanel(arrived);
  /** @param {Change[]} some */
  const items = (some) =>
    inRows(some).map(({ entry }) => element("li", { dir: "auto" }, describe(entry)));

  /**
   * Returns a row with buttons for each change.
   * @param {string} template
   * @param {Change[]} some
   */
  const withButtons = (template, some) =>
    inRows(some).map(({ entry, ids }) => {
      const row = copyOf(template, { change: describe(entry) });
      onClick(row, {
        same: () => forget(ids),
        separate: () => keepAsSeparate(ids),
        discard: () => undo(ids),
      });
      return row;
    });

  const logged = openRecord(() => {
    const { waiting, lost, doubtful, undone } = lists();
    const takenBack = undone.filter((change) => change.sent || isImported(change));
    const last = lastStep();
    const said = last && ("entry" in last ? describe(last.entry) : last.said);
    fill(MAIN, {
      sendable: waiting.length + takenBack.length,
      changes: items(changes()),
      lost: items(lost),
      takenBack: items(takenBack),
      wronglyLogged: items(undone.filter(isImported)),
      questions: withButtons("question", doubtful),
      discardable: withButtons("discardable", waiting),
      last: said ?? "There is nothing to undo.",
    });
    enable(MAIN, { undo: Boolean(last) });
    find(MAIN, ".dock", HTMLElement).classList.toggle("idle", !last);
    setLink(reportLink());
    draw();
  });
  fill(MAIN, { logged });
  onClick(MAIN, {
    undo: () => undo([lastStep()?.id ?? ""]),
    "discard-lost": () => undo(idsOf(lists().lost)),
    dismiss: () => forget(idsOf(lists().undone.filter(isImported))),
  });

  const earlier = unclaimed();
  if (earlier) {
    fill(MAIN, { earlierName: earlier.name, unclaimed: items(earlier.changes) });
    onClick(MAIN, {
      claim: () => claim(earlier.number),
      disclaim: () => {
        noteAsked(earlier.number);
        fill(MAIN, { unclaimed: [] });
      },
    });
  }

  onLink("report", (report) => {
    arrived.hidden = !report;
    const sent = asList(report?.changes).flatMap(readChanges);
    const undone = asList(report?.undone).flatMap(readChanges);
    fill(arrived, {
      unimported: items(sent.filter((change) => !isImported(change) && !isWithdrawn(change))),
      known: items(sent.filter(isImported)),
      withdrawn: items(undone.filter((change) => isImported(change) && !isWithdrawn(change))),
    });
    setArrivedLink(location.href);
  });
  ignoreDoubleTaps();
  keepOffline();
}
