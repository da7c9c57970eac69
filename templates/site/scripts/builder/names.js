// Which entry a typed name means, by the steps and the look-ups of the game's hat_names.py.
import { matchKey } from "../player/values.js";

/**
 * @typedef {object} NameLookups
 * @property {Record<string, string[]>} alone Each entry's names that must be all that was typed.
 * @property {Record<string, string[]>} anywhere
 * @property {string[]} endings
 * @property {number} longest
 * @property {number} likeness
 */

/** @param {string} key */
const lessALetter = (key) => [key, ...[...key].map((_, i) => key.slice(0, i) + key.slice(i + 1))];

/**
 * Returns a function from a typed name to its entry's name: `red fedora` gives "Fedora".
 * @param {NameLookups} lookups
 */
export function nameMatcher({ alone, anywhere, endings, longest, likeness }) {
  const [whole, parts] = [alone, anywhere].map(
    (names) =>
      new Map(
        Object.entries(names).flatMap(([name, keys]) => keys.map((key) => [matchKey(key), name])),
      ),
  );
  return (/** @type {string} */ name) => {
    const typed = matchKey(name);
    const words = name.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
    const guesses = [typed];
    for (let length = Math.min(words.length, longest); length > 0; length -= 1) {
      for (let start = words.length - length; start >= 0; start -= 1) {
        const run = matchKey(words.slice(start, start + length).join(""));
        guesses.push(...endings.map((end) => run.replace(new RegExp(`${end}$`), "")));
      }
    }
    const ours = new Set(lessALetter(typed));
    const isNear = (/** @type {string} */ key) =>
      lessALetter(key).some(
        (k) => ours.has(k) && (2 * k.length) / (typed + key).length >= likeness,
      );
    const key = guesses.find((guess) => parts.has(guess)) ?? [...parts.keys()].find(isNear);
    return whole.get(typed) ?? parts.get(key ?? "");
  };
}
