// What has happened to a character on this phone, as a list of steps that can be undone.
// A change leaves the list only when the published sheet names it, or when the player says so.
import { find } from "../dom.js";
import { newId } from "../player/link.js";
import { MAIN } from "../player/page.js";
import { asList, asNumber, asRecord, asText } from "../player/values.js";
import { hatOf, isImported, isWithdrawn, readChanges, SHEET, tallyOf } from "./changes.js";
import { placeFor, possibleOwners } from "./owner.js";

/** @typedef {import("./changes.js").Entry} Entry */
/**
 * @typedef {object} Flags
 * @property {boolean} [sent] Its link has been copied or shared.
 * @property {boolean} [lost] It was for another Hat than the one that now has that name.
 * @property {boolean} [logged] The GM has logged it, although it was undone.
 */
/** @typedef {import("./changes.js").Change & Flags & {until: number}} Change */
/**
 * A step that stays on the phone.
 * @typedef {{id: string, said: string, values: Record<string, unknown>, until: number}} Note
 */
/** @typedef {Change | Note} Step Undo offers it `until` a time. */

export const SESSION = find(MAIN, "[data-session]", HTMLElement).dataset.session ?? "";
const EVENING_MS = 12 * 60 * 60 * 1000;
const PUBLISHED = JSON.stringify([SHEET.tallies, SHEET.imported.length, SESSION]);
const place = placeFor("characters");
/** @type {Step[]} */
let steps = [];
/** @type {Step[]} */
let undone = [];
let redraw = () => {};

/** Returns the time after which what happens now belongs to an earlier evening. */
export function endOfEvening() {
  return Date.now() + EVENING_MS;
}

/** @param {Step[]} some */
const changesIn = (some) => some.flatMap((step) => ("entry" in step ? [step] : []));
/** @param {Change} change */
const fits = ({ entry, lost }) => !lost && tallyOf(entry) in SHEET.tallies;
/** @param {Change} change */
const isWronglyLogged = (change) => isImported(change) && !isWithdrawn(change);
/** @param {Change} change */
const mayBeLogged = ({ entry, reaches }) => reaches <= SHEET.tallies[tallyOf(entry)];

/**
 * @param {unknown} data
 * @returns {Step[]}
 */
function readSteps(data) {
  const { id, said, values, until, sent, lost, logged } = asRecord(data);
  const when = { until: asNumber(until) };
  if (values) {
    return [{ id: asText(id) || newId(), said: asText(said), values: asRecord(values), ...when }];
  }
  // A change that was saved without an id has no note of being sent either, so it may have been.
  const flags = { sent: Boolean(sent || !id), lost: Boolean(lost), logged: Boolean(logged) };
  return readChanges(data).map((change) => ({ ...change, ...flags, ...when }));
}

function read() {
  const saved = asRecord(place.read());
  steps = asList(saved.steps).flatMap(readSteps);
  undone = asList(saved.undone).flatMap(readSteps);
  return saved;
}

/** Numbers the changes on from the published tallies, but for those that may be in them already. */
function* numbered() {
  const counts = { ...SHEET.tallies };
  for (const change of changes()) {
    if (!mayBeLogged(change)) yield { change, reaches: ++counts[tallyOf(change.entry)] };
  }
}

function save() {
  for (const { change, reaches } of numbered()) change.reaches = reaches;
  place.write({ published: PUBLISHED, session: SESSION, steps, undone });
  redraw();
}

/** Takes in what another tab has done. If that tab has seen another build, so must this one. */
function catchUp() {
  if ((read().published ?? PUBLISHED) !== PUBLISHED) location.reload();
  else redraw();
}

/** Allows for what the published tallies have gained from undone changes, or have lost. */
function allowForTallies() {
  for (const taken of changesIn(undone).filter(isWronglyLogged)) {
    if (taken.logged) continue;
    taken.logged = true;
    for (const change of changes(tallyOf(taken.entry))) change.reaches += 1;
  }
  // A Hat's tally falls if its name has passed to a new Hat, or if the GM took an entry back.
  const explained = changesIn(undone).flatMap(({ entry, logged }) =>
    logged ? tallyOf(entry) : [],
  );
  for (const { change, reaches } of numbered()) {
    const fell = change.reaches > reaches && !explained.includes(tallyOf(change.entry));
    change.lost = fell && Boolean(hatOf(change.entry));
  }
}

/**
 * Loads the record, less the changes that the published sheet names, and returns their number.
 * @param {() => void} draw Called now, and after every step.
 */
export function openRecord(draw) {
  const isNewSession = (read().session ?? SESSION) !== SESSION;
  const named = steps.filter(isImported);
  // Undo never reaches back into an earlier session, or past a change that is in the log.
  const closed = isNewSession ? steps.length : steps.map(isImported).lastIndexOf(true) + 1;
  for (const step of steps.slice(0, closed)) step.until = 0;
  steps = steps.filter((step) => !isImported(step));
  if (isNewSession) {
    // A link that was sent may yet be imported, so what was taken back from it waits one session.
    const open = changesIn(undone).filter((change) => change.sent || isImported(change));
    undone = open.map((change) => ({ ...change, sent: false }));
  }
  allowForTallies();
  undone = undone.filter((step) => !isWithdrawn(step));
  redraw = draw;
  save();
  addEventListener("storage", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  return named.length;
}

/**
 * Returns the changes that count on top of the published sheet: all, or those of one tally.
 * @param {string} [tally]
 */
export function changes(tally) {
  const fitting = changesIn(steps).filter(fits);
  return fitting.filter(({ entry }) => !tally || tallyOf(entry) === tally);
}

/** Returns the lists of changes that a player is shown, or sends. */
export function lists() {
  return {
    waiting: changesIn(steps),
    lost: changesIn(steps).filter((change) => !fits(change)),
    doubtful: changes().filter(mayBeLogged),
    undone: changesIn(undone),
  };
}

/** Returns the first earlier owner of this page who left changes, and may be this character. */
export function unclaimed() {
  const left = possibleOwners().map((owner) => {
    const theirs = asList(asRecord(placeFor("characters", owner.number).read()).steps);
    return { ...owner, changes: changesIn(theirs.flatMap(readSteps)) };
  });
  return left.find((owner) => owner.changes.some((change) => !isImported(change)));
}

/**
 * Takes over an earlier owner's record, and opens the page again with it.
 * @param {number} number
 */
export function claim(number) {
  const from = placeFor("characters", number);
  const theirs = asRecord(from.read());
  const joined = [...asList(theirs.steps), ...steps];
  const taken = [...asList(theirs.undone), ...undone];
  place.write({ published: PUBLISHED, session: theirs.session, steps: joined, undone: taken });
  from.write({});
  location.reload();
}

/**
 * Adds a step, and returns its id.
 * @param {Pick<Change, "entry" | "reaches"> | Pick<Note, "said" | "values">} step
 */
function add(step) {
  const id = newId();
  steps.push({ id, ...step, until: endOfEvening() });
  save();
  return id;
}

/**
 * Adds a change, and returns its id. Saving gives it its number.
 * @param {Entry} entry
 */
export function log(entry) {
  return add({ entry, reaches: Number.MAX_SAFE_INTEGER });
}

/**
 * Sets numbers that stay on the phone, such as the uses of an Extra. Returns the step's id.
 * @param {string} said
 * @param {Record<string, number>} values
 */
export function note(said, values) {
  return add({ said, values });
}

/**
 * Returns the number that was last noted under a key, or 0.
 * @param {string} key
 */
export function noted(key) {
  const values = steps.flatMap((step) => ("values" in step ? (step.values[key] ?? []) : []));
  return asNumber(values.pop());
}

/** Returns the step that Undo offers, if there is one. */
export function lastStep() {
  return steps.slice(-1).find(({ until }) => until > Date.now());
}

/**
 * Takes steps back. Later links say so, in case an earlier one has reached the GM.
 * @param {string[]} ids
 */
export function undo(ids) {
  undone.push(...steps.filter(({ id }) => ids.includes(id)));
  steps = steps.filter(({ id }) => !ids.includes(id));
  save();
}

/** @param {string} id */
export function isUndone(id) {
  return undone.some((step) => step.id === id);
}

/**
 * Forgets changes, undone or not, about which the GM needs to be told nothing more.
 * @param {string[]} ids
 */
export function forget(ids) {
  [steps, undone] = [steps, undone].map((some) => some.filter(({ id }) => !ids.includes(id)));
  save();
}

/**
 * Notes that changes are not the ones that the GM logged by hand.
 * @param {string[]} ids
 */
export function keepAsSeparate(ids) {
  for (const change of changes().filter(({ id }) => ids.includes(id))) {
    // What the GM logged may still be a later change in other words, so that is asked about next.
    const alike = changes(tallyOf(change.entry));
    const later = alike.slice(alike.indexOf(change)).filter((each) => !mayBeLogged(each));
    const next = later.find(({ entry }) => JSON.stringify(entry) !== JSON.stringify(change.entry));
    if (next) next.reaches = change.reaches;
    change.reaches = Number.MAX_SAFE_INTEGER;
  }
  save();
}

/** Notes that a link with every change so far has left the page. */
export function noteSent() {
  for (const change of changesIn(steps)) change.sent = true;
  save();
}
