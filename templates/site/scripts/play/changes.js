// A change is something for the GM to log. It is known by its id, on the phone and in the log.
import { checksum } from "../player/link.js";
import { PAGE } from "../player/page.js";
import { asNumber, asRecord, asText } from "../player/values.js";

/** @typedef {Record<string, string | number>} Entry An entry for the character's log. */
/**
 * `reaches` is what the change's tally would read once it is logged. A published tally that reads
 * as much already is a hint, and no more, that the GM has logged this change by hand.
 * @typedef {{id: string, entry: Entry, reaches: number}} Change
 */
/**
 * @typedef {object} Sheet
 * @property {string} stem
 * @property {string} name
 * @property {string | null} id
 * @property {string[]} imported The ids of the changes that the GM has dealt with.
 * @property {Record<string, number>} tallies Running totals, such as all the Xs that a Hat has had.
 */
export const SHEET = /** @type {Sheet} */ (PAGE.lookups);
const IMPORTED = new Set(SHEET.imported);
const LONGEST_RUN = 1000;

/** @param {{id: string}} change */
export function isImported({ id }) {
  return IMPORTED.has(id);
}

/**
 * Returns whether the GM has dealt with a change's having been undone.
 * @param {{id: string}} change
 */
export function isWithdrawn({ id }) {
  return IMPORTED.has(`u${id}`);
}

/**
 * Returns the name of the Hat that a change is about, if it is about one.
 * @param {Entry} entry
 */
export function hatOf(entry) {
  return entry.mark ?? entry.hat;
}

/**
 * Returns the name of the tally that counts an entry.
 * @param {Entry} entry
 */
export function tallyOf(entry) {
  const [verb] = Object.keys(entry);
  return hatOf(entry) ? `${verb}:${hatOf(entry)}` : verb;
}

/**
 * Returns the id of a change that was saved or sent without one, as `hatrack import` works it out.
 * @param {Entry} entry
 * @param {number} reaches
 */
function digest(entry, reaches) {
  const text = JSON.stringify([entry, reaches]).normalize("NFC");
  return `d${checksum(new TextEncoder().encode(text))}`;
}

/**
 * Returns the changes that an item of stored or linked data stands for: one, or a run of XP.
 * @param {unknown} data
 * @returns {Change[]}
 */
export function readChanges(data) {
  const given = asRecord(data);
  const pairs = Object.entries(asRecord(given.entry)).map(([k, v]) => [
    k,
    asNumber(v) || asText(v),
  ]);
  const [id, entry, reaches] = [
    asText(given.id),
    Object.fromEntries(pairs),
    asNumber(given.reaches),
  ];
  if (!pairs.length) return [];
  const [[verb, amount]] = pairs;
  if (id || typeof amount !== "number" || amount > LONGEST_RUN) {
    return [{ id: id || digest(entry, reaches), entry, reaches }];
  }
  return Array.from({ length: amount }, (_, index) => {
    const single = { entry: { [verb]: 1 }, reaches: reaches - amount + index + 1 };
    return { id: digest(single.entry, single.reaches), ...single };
  });
}

/**
 * Returns a change as a link carries it.
 * @param {Change} change
 */
export function linked({ id, entry, reaches }) {
  return id === digest(entry, reaches) ? { entry, reaches } : { id, entry, reaches };
}

/**
 * Returns changes as they are listed: a run of XP is one row, and any other change has its own.
 * @param {Change[]} changes
 */
export function inRows(changes) {
  /** @type {{entry: Entry, ids: string[]}[]} */
  const rows = [];
  for (const { id, entry } of changes) {
    const [[verb, amount]] = Object.entries(entry);
    const last = rows[rows.length - 1];
    const before = last?.entry[verb];
    if (typeof amount === "number" && typeof before === "number") {
      rows[rows.length - 1] = { entry: { [verb]: before + amount }, ids: [...last.ids, id] };
    } else rows.push({ entry, ids: [id] });
  }
  return rows;
}
