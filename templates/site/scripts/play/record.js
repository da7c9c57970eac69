// What has happened to a character on this phone, as a list of steps that can be undone.
import { PAGE, storagePlace } from "../player/page.js";
import { asList, asNumber, asRecord, asText } from "../player/values.js";

/** @typedef {Record<string, string | number>} Entry An entry for the character's log. */
/**
 * A step that the GM should log. `reaches` is what its tally reads afterwards, so the published
 * tally tells whether it has been logged, and it never counts twice.
 * @typedef {{entry: Entry, reaches: number}} Change
 */
/** @typedef {{said: string, values: Record<string, unknown>}} Note A step that stays on the phone. */

export const SHEET = /** @type {{stem: string, name: string, tallies: Record<string, number>}} */ (
  PAGE.tables
);
const PUBLISHED = JSON.stringify(SHEET.tallies);
const place = storagePlace(`characters/${SHEET.stem}`);
/** @type {(Change | Note)[]} */
let steps = [];
let redraw = () => {};

/**
 * Returns the name of the tally that counts an entry.
 * @param {Entry} entry
 */
export function tallyOf(entry) {
  const [verb] = Object.keys(entry);
  const hat = entry.mark ?? entry.hat;
  return hat ? `${verb}:${hat}` : verb;
}

/**
 * Returns a change from stored or linked data.
 * @param {unknown} data
 * @returns {Change}
 */
export function readChange(data) {
  const { entry, reaches } = asRecord(data);
  const pairs = Object.entries(asRecord(entry)).map(([k, v]) => [k, asNumber(v) || asText(v)]);
  return { entry: Object.fromEntries(pairs), reaches: asNumber(reaches) };
}

function read() {
  const saved = asRecord(place.read());
  steps = asList(saved.steps).map((step) => {
    const { said, values } = asRecord(step);
    return values ? { said: asText(said), values: asRecord(values) } : readChange(step);
  });
  return saved;
}

function save() {
  place.write({ published: PUBLISHED, steps });
  redraw();
}

/** Takes in what another tab has done. If that tab has seen another build, so must this one. */
function catchUp() {
  if ((read().published ?? PUBLISHED) !== PUBLISHED) location.reload();
  else redraw();
}

/**
 * Loads the record, less what the published sheet has overtaken, and returns what was left out.
 * @param {() => void} draw Called now, and after every step.
 */
export function openRecord(draw) {
  read();
  const counts = new Map(Object.entries(SHEET.tallies));
  /** @type {{logged: Change[], lost: Change[]}} */
  const dropped = { logged: [], lost: [] };
  steps = steps.filter((step) => {
    if (!("entry" in step)) return true;
    const count = counts.get(tallyOf(step.entry)) ?? Number.NaN;
    if (step.reaches === count + 1) return counts.set(tallyOf(step.entry), step.reaches);
    dropped[step.reaches <= count ? "logged" : "lost"].push(step);
    return false;
  });
  redraw = draw;
  save();
  addEventListener("storage", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  return dropped;
}

/**
 * Returns the changes that the GM has yet to publish: all of them, or those of one tally.
 * @param {string} [tally]
 */
export function changes(tally) {
  const every = steps.flatMap((step) => ("entry" in step ? [step] : []));
  return every.filter(({ entry }) => !tally || tallyOf(entry) === tally);
}

/**
 * Adds a change.
 * @param {Entry} entry
 */
export function log(entry) {
  const tally = tallyOf(entry);
  steps.push({ entry, reaches: SHEET.tallies[tally] + changes(tally).length + 1 });
  save();
}

/**
 * Sets numbers that stay on the phone, such as the uses of an Extra.
 * @param {string} said
 * @param {Record<string, number>} values
 */
export function note(said, values) {
  steps.push({ said, values });
  save();
}

/**
 * Returns the number that was last noted under a key, or 0.
 * @param {string} key
 */
export function noted(key) {
  const values = steps.flatMap((step) => ("values" in step ? (step.values[key] ?? []) : []));
  return asNumber(values.pop());
}

/** @returns {Change | Note | undefined} */
export function lastStep() {
  return steps[steps.length - 1];
}

/**
 * Takes back a step. A change must be the last of its tally.
 * @param {Change | Note | undefined} step
 */
export function undo(step) {
  steps = steps.filter((each) => each !== step);
  save();
}
