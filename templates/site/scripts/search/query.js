// What each typed word may mean: itself, its other forms, a word that it begins, or a synonym.
import { nearestTo, stem, wordsIn } from "./words.js";

/** @typedef {Map<string, number>} Meanings Words of the index, and how well each fits, up to 1. */
/** @typedef {{typed: string, meanings: Meanings, stop: boolean}} Term One word of a question. */

const FIT = { same: 1, form: 0.95, synonym: 0.85, typo: 0.8, beginning: 0.6 };
const MOST_WORDS = 16;
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]/;

/**
 * @param {Meanings} meanings
 * @param {Iterable<string>} words
 * @param {number} fit
 */
function allow(meanings, words, fit) {
  for (const word of words) meanings.set(word, Math.max(fit, meanings.get(word) ?? 0));
}

/** Turns questions into terms, given all the words that could be found. */
export class QueryReader {
  /**
   * @param {Iterable<string>} words
   * @param {[phrase: string, word: string][]} synonyms
   * @param {string[]} stopWords
   */
  constructor(words, synonyms, stopWords) {
    this.stopWords = new Set(stopWords);
    this.synonyms = synonyms.map(([phrase, word]) => ({ phrase: wordsIn(phrase), word }));
    const known = [...words, ...stopWords, ...this.synonyms.flatMap(({ phrase }) => phrase)];
    this.words = new Set(known);
    /** @type {Map<string, string[]>} */
    this.byStem = new Map();
    for (const word of this.words) this.byStem.set(stem(word), [...this.formsOf(word), word]);
  }

  /** @param {string} word */
  formsOf(word) {
    return this.byStem.get(stem(word)) ?? [];
  }

  /**
   * Returns the terms of a question.
   * @param {string} question
   * @returns {Term[]}
   */
  read(question) {
    const words = wordsIn(question.slice(0, 200)).slice(0, MOST_WORDS);
    const terms = words.map((word) => this.term(word));
    this.addSynonyms(terms);
    terms.slice(1).forEach((term, at) => {
      // "draw back" and "re-roll" are each one word.
      const joined = this.formsOf(terms[at].typed + term.typed);
      for (const { meanings } of [terms[at], term]) allow(meanings, joined, FIT.form);
    });
    if (terms.some(({ stop }) => !stop)) return terms;
    return terms.map(({ typed }) => this.term(typed, false));
  }

  /**
   * @param {string} typed
   * @returns {Term}
   */
  term(typed, stop = this.stopWords.has(typed)) {
    /** @type {Meanings} */
    const meanings = new Map([[typed, FIT.same]]);
    if (stop) return { typed, meanings, stop };
    const forms = this.formsOf(typed);
    const unspaced = UNSPACED_SCRIPT.test(typed);
    const begun = [...this.words].filter((w) =>
      unspaced ? w.includes(typed) : w.startsWith(typed),
    );
    const nearest = forms.length ? [] : nearestTo(typed, this.words);
    const isStopWord = !begun.length && nearest.every((word) => this.stopWords.has(word));
    if (nearest.length && isStopWord) return this.term(nearest[0]);
    allow(meanings, forms, FIT.form);
    // A whole word, such as "tie", is less likely to be the start of another, such as "tier".
    allow(meanings, /^\d+$/.test(typed) ? [] : begun, FIT.beginning / (forms.length ? 2 : 1));
    const typo = begun.length ? FIT.beginning / 2 : FIT.typo;
    for (const word of nearest) allow(meanings, this.formsOf(word), typo);
    return { typed, meanings, stop };
  }

  /**
   * Lets each word of a phrase such as "game master" also mean the word that the rules use.
   * @param {Term[]} terms
   */
  addSynonyms(terms) {
    const before = terms.map(({ meanings }) => new Map(meanings));
    for (const { phrase, word } of this.synonyms) {
      for (let at = 0; at + phrase.length <= terms.length; at++) {
        const fit = Math.min(...phrase.map((part, index) => before[at + index].get(part) ?? 0));
        if (fit < FIT.beginning) continue;
        for (const { meanings } of terms.slice(at, at + phrase.length)) {
          allow(meanings, this.formsOf(word), fit * FIT.synonym);
        }
      }
    }
  }
}
