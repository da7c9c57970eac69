// Which entries of the index answer a question, and in what order.
import { QueryReader } from "./query.js";
import { wordsIn } from "./words.js";

/** @typedef {import("./query.js").Term} Term */
/**
 * @typedef {object} Entry A section, a catalogue entry, a definition or a character.
 * @property {string} url
 * @property {string} title
 * @property {string} within The title of its page.
 * @property {string[]} also Other names that it is asked for by.
 * @property {string[]} passages Its text, in pieces that each make sense alone.
 * @property {string} [opening] What it shows if it has no passages.
 * @property {number} weight
 * @property {string} language
 */
/** @typedef {{entries: Entry[], synonyms: [string, string][], stopWords: string[]}} Index */
/** @typedef {{entry: Entry, passage: string, score: number}} Result */

const OTHER_NAME = 0.92; // against a title's 1
const STOP_WORD = 0.4; // in a name, against 1 for any other word
const ARTICLE_OR_NUMBER = /^(?:the |\d+\. )| an?(?= )/gi; // as in "The Basics" and "1. Have a concept"
const LEAST_SCORE = 0.08; // as a share of the best result's

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Returns how well the best of some words fits a term.
 * @param {Term} term
 * @param {string[]} words
 */
const fit = ({ meanings }, words) =>
  words.reduce((best, word) => Math.max(best, meanings.get(word) ?? 0), 0);

/** An index, ready to be asked. */
export class Searcher {
  /** @param {Index} index */
  constructor({ entries, synonyms, stopWords }) {
    this.entries = entries.map((entry) => {
      const names = [entry.title, ...entry.also].map((name) =>
        wordsIn(name.replace(ARTICLE_OR_NUMBER, "")),
      );
      // A name of two words may be typed as one, as in "tophat".
      names.push(...names.filter(({ length }) => length === 2).map((name) => [name.join("")]));
      const passages = entry.passages.map(wordsIn);
      return { entry, names, passages, words: [...new Set([...names, ...passages].flat())] };
    });
    this.reader = new QueryReader(
      new Set(this.entries.flatMap(({ words }) => words)),
      synonyms,
      stopWords,
    );
  }

  /**
   * Returns the results, best first, with the question's terms and those that nothing has.
   * @param {string} question
   */
  search(question) {
    const terms = this.reader.read(question);
    const fits = this.entries.map(({ words }) => terms.map((term) => fit(term, words)));
    const counts = terms.map((_, at) => sum(fits.map((each) => each[at] ** 2)));
    // A rare word says more about what is wanted than a common one.
    const weights = terms.map(({ stop }, at) =>
      stop || !counts[at] ? 0 : Math.log(2 + this.entries.length / (2 + counts[at])),
    );
    const results = this.entries
      .filter((_, at) => fits[at].some((each, term) => each && weights[term]))
      .map((each) => this.result(each, terms, weights))
      .sort((a, b) => b.score - a.score);
    return {
      terms,
      results: results.filter(({ score }) => score >= LEAST_SCORE * results[0].score),
      missing: terms.filter(({ stop }, at) => !stop && !counts[at]),
    };
  }

  /**
   * Returns an entry's score, and the passage of it that best answers the question.
   * @param {{entry: Entry, names: string[][], passages: string[][], words: string[]}} read
   * @param {Term[]} terms
   * @param {number[]} weights
   * @returns {Result}
   */
  result({ entry, names, passages, words }, terms, weights) {
    /** @param {string[]} among */
    const share = (among) =>
      sum(terms.map((term, at) => fit(term, among) * weights[at])) / sum(weights);
    /** @param {string} word */
    const size = (word) => (this.reader.stopWords.has(word) ? STOP_WORD : 1);
    /** @param {string} word */
    const asked = (word) => Math.max(...terms.map((term) => fit(term, [word]))) * size(word);

    // A name counts for most when the question is all of it, and it is all of the question.
    const named = Math.max(
      ...names.map((name, at) => {
        const whole = sum(name.map(asked)) / (sum(name.map(size)) || 1);
        return share(name) * (0.25 + 0.75 * whole ** 2) * (at ? OTHER_NAME : 1);
      }),
    );
    const shares = passages.map((passage) => share([...passage, ...names[0]]));
    const best = shares.reduce((most, each) => Math.max(most, each), share(names[0]));
    const uses = passages.flat().filter((word) => size(word) === 1 && asked(word) > 0.5).length;
    const score =
      (3 * named + best + (0.2 * uses) / (uses + 2)) * share(words) ** 1.5 * entry.weight;
    return { entry, passage: entry.passages[shares.indexOf(best)] ?? entry.opening ?? "", score };
  }
}
