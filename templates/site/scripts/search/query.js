// What each typed word may mean: itself, its other forms, a word that it begins, or a synonym.
import { editDistance, stem, wordsIn } from "./words.js";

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
    const terms = words.flatMap((word) => this.parted(word)).map((word) => this.term(word));
    this.addSynonyms(terms);
    terms.slice(1).forEach((term, at) => {
      // "draw back" and "re-roll" are each one word.
      const pair = [terms[at], term];
      const joined = pair.some(({ stop }) => stop)
        ? []
        : this.formsOf(terms[at].typed + term.typed);
      for (const { meanings } of pair) allow(meanings, joined, FIT.form);
    });
    if (terms.some(({ stop }) => !stop)) return terms;
    return terms.map(({ typed }) => this.term(typed, false));
  }

  /**
   * Returns a word, or the two that were run together in it, as in "tophat".
   * @param {string} word
   */
  parted(word) {
    for (let at = 3; at < word.length - 2; at++) {
      const parts = [word.slice(0, at), word.slice(at)];
      const known = parts.every((part) => this.words.has(part) && !this.stopWords.has(part));
      if (known && !this.formsOf(word).length) return parts;
    }
    return [word];
  }

  /**
   * @param {string} typed
   * @returns {Term}
   */
  term(typed, stop = this.stopWords.has(typed)) {
    /** @type {Meanings} */
    const meanings = new Map();
    if (stop) return { typed, meanings: meanings.set(typed, FIT.same), stop };
    const forms = this.formsOf(typed).filter((word) => word === typed || !this.stopWords.has(word));
    for (const word of forms) meanings.set(word, word === typed ? FIT.same : FIT.form);
    const unspaced = UNSPACED_SCRIPT.test(typed);
    const begins = (/** @type {string} */ word) =>
      unspaced ? word.includes(typed) : word.startsWith(typed);
    // A whole word, such as "tie", is less likely to be the start of another, such as "tier".
    const fit = forms.length ? FIT.beginning / 2 : FIT.beginning;
    if (!/^\d+$/.test(typed)) allow(meanings, [...this.words].filter(begins), fit);
    if (forms.length) return { typed, meanings, stop };
    const nearest = this.nearest(typed);
    if (!meanings.size && nearest.length && nearest.every((word) => this.stopWords.has(word))) {
      return this.term(nearest[0]);
    }
    allow(
      meanings,
      nearest.flatMap((word) => this.formsOf(word)),
      meanings.size ? FIT.beginning / 2 : FIT.typo,
    );
    return { typed, meanings, stop };
  }

  /**
   * Returns the known words that a mistyped one is closest to. A long word may have two typos.
   * @param {string} typed
   */
  nearest(typed) {
    let most = typed.length < 3 || /\d/.test(typed) ? 0 : typed.length < 7 ? 1 : 2;
    /** @type {string[]} */
    let found = [];
    for (const word of this.words) {
      // A short word with another first letter is most likely another word.
      if (Math.abs(word.length - typed.length) > most || word.length < 3) continue;
      if (typed.length < 5 && word[0] !== typed[0] && word[0] !== typed[1]) continue;
      const distance = editDistance(typed, word);
      if (distance < most) [most, found] = [distance, []];
      if (distance === most) found.push(word);
    }
    return found;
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
