// A character in the making, in one shape for both games, and the lookups that it must fit.
import { newId } from "../player/link.js";
import { all, MAIN, PAGE } from "../player/page.js";
import { asList, asNumber, asRecord, asText, matchKey, sum } from "../player/values.js";
import { nameMatcher } from "./names.js";

/**
 * A Hat, a trait or an Additional.
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} type "hat", "attribute", "ability", "aspect" or "additional".
 * @property {number} points Its Rank or Modifier.
 * @property {string} text What it does, if the catalogue doesn't say.
 * @property {string} phrase Its Drawback or Adjective.
 */
/**
 * @typedef {object} Draft
 * @property {string} id What `hatrack import` knows the character by, whatever their name.
 * @property {string[]} finishedAs Their name and choices when they were first finished.
 * @property {Record<string, string>} words
 * @property {Choice[]} choices
 * @property {Choice[]} scores
 */
/** @typedef {Record<string, string[]>} Ideas Texts for "Surprise me", by the part that they fill. */
/**
 * One of the catalogue's Hats or traits, as model/player_pages.py describes it.
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} type
 * @property {string[]} aliases
 * @property {Ideas} ideas
 * @property {Record<string, number>} grants
 * @property {boolean} fixed
 * @property {HTMLElement} tile
 */
/**
 * What one game adds to the builder.
 * @typedef {object} Game
 * @property {(choice: Choice, draft: Draft) => import("../player/page.js").Values} describe
 * @property {(draft: Draft) => import("../player/page.js").Values} summarise
 * @property {(draft: Draft) => string} problem What its own rules still ask for, if anything.
 * @property {(draft: Draft) => Record<string, unknown>} toFile
 * @property {(file: Record<string, unknown>) => unknown} fromFile
 */
/**
 * @typedef {object} Lookups
 * @property {string} noun
 * @property {number} count
 * @property {number} pool
 * @property {Record<string, [number, number]>} limits
 * @property {string[]} scores
 * @property {string[]} mix
 * @property {Record<string, string[]>} forms
 * @property {unknown} rules
 */

export const LOOKUPS = /** @type {Lookups} */ (PAGE.lookups);
/** @type {Entry[]} */
export const CATALOGUE = all(MAIN, "[data-entry]").map((tile) => ({
  ...JSON.parse(tile.dataset.entry ?? ""),
  tile,
}));
const BY_NAME = new Map(
  CATALOGUE.flatMap((entry) => [entry.name, ...entry.aliases].map((n) => [matchKey(n), entry])),
);

/** A game without look-ups for names matches only whole ones. */
const { names } = /** @type {{names?: import("./names.js").NameLookups}} */ (
  asRecord(LOOKUPS.rules)
);
const fullName = names ? nameMatcher(names) : asText;

/**
 * Returns the catalogue's entry with just this name or alias, as a character's file finds it.
 * @param {string} name
 */
export function exactEntry(name) {
  return BY_NAME.get(matchKey(name));
}

/**
 * Returns the entry that a name means: `red fedora` is a Fedora, and `cowboy` a Cowboy Hat.
 * @param {string} name
 */
export function entryFor(name) {
  return exactEntry(fullName(name) ?? "");
}

/**
 * Returns the fewest and the most points that a choice may have.
 * @param {{name: string, type: string}} choice
 */
export function limitsOf({ name, type }) {
  return type === "aspect" && entryFor(name)?.fixed ? [0, 0] : LOOKUPS.limits[type];
}

/**
 * @param {string} name
 * @param {string} type
 * @returns {Choice}
 */
export function newChoice(name, type) {
  return { name, type, points: limitsOf({ name, type })[0], text: "", phrase: "" };
}

/**
 * Returns everything that points may be spent on.
 * @param {Draft} draft
 */
export function allChoices(draft) {
  return [...draft.choices, ...draft.scores];
}

/** @param {Draft} draft */
export function pointsLeft(draft) {
  return LOOKUPS.pool - sum(allChoices(draft).map(({ points }) => points));
}

/**
 * Returns a draft from stored or linked data, whatever shape that is in.
 * @param {unknown} data
 * @returns {Draft}
 */
export function readDraft(data) {
  const { id, finishedAs, words, choices, scores } = asRecord(data);
  /** @param {unknown} item */
  const read = (item) => {
    const { name, type, points, text, phrase } = asRecord(item);
    const texts = { name: asText(name), text: asText(text), phrase: asText(phrase) };
    return { ...texts, type: asText(type), points: asNumber(points) };
  };
  const spent = asList(scores).map(read);
  return {
    id: asText(id) || newId(),
    finishedAs: asList(finishedAs).map((each) => asText(each)),
    words: Object.fromEntries(Object.entries(asRecord(words)).map(([k, v]) => [k, asText(v)])),
    choices: asList(choices)
      .map(read)
      .filter(({ name, type }) => name && LOOKUPS.mix.includes(type)),
    scores: LOOKUPS.scores.map((name) => ({
      ...newChoice(name, "additional"),
      points: spent.find((score) => score.name === name)?.points ?? 0,
    })),
  };
}

/**
 * Notes that a draft is finished. If both its name and its choices have changed since it first
 * was, it is another character, such as a friend's made on the same phone, and gets another id.
 * @param {Draft} draft
 */
export function finish(draft) {
  const choices = draft.choices.map(({ name }) => name).sort();
  const now = [draft.words.name ?? "", choices.join(" ")].map((text) => asText(text));
  if (now.some((text, index) => text === draft.finishedAs[index])) return;
  if (draft.finishedAs.length) draft.id = newId();
  draft.finishedAs = now;
}
