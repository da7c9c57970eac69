// Throwing dice, and showing how they fell.
import { element, find } from "../dom.js";
import { copyOf, fill, MAIN } from "../player/page.js";
import { minus } from "../player/values.js";

/** @typedef {[string, number]} Part What is added to a total, and how much. */

const RESULT = find(MAIN, ".result", HTMLElement);

/**
 * @param {number} count
 * @param {number} sides
 */
export function throwDice(count, sides) {
  return Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
}

/**
 * Returns the number that one of the roll's menus is set to.
 * @param {string} name
 */
export function chosen(name) {
  return Number(find(MAIN, `select[name=${name}]`, HTMLSelectElement).value);
}

/**
 * Shows a roll with its sum, and returns the element that holds it.
 * @param {string} template
 * @param {{dice: number[], kept: number[], parts: Part[]}} roll
 * @param {import("../player/page.js").Values} values
 */
export function showRoll(template, { dice, kept, parts }, values) {
  const unmarked = [...kept];
  const faces = dice.map((face) => {
    const counts = unmarked.includes(face) && unmarked.splice(unmarked.indexOf(face), 1);
    return element("li", { className: counts ? "die kept" : "die" }, String(face));
  });
  const terms = parts.map(([what, amount], index) => {
    const number = index ? `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}` : minus(amount);
    return copyOf("term", { number, what });
  });
  const shown = copyOf(template, { faces, terms, ...values });
  // A button in the last result is about to go, and the keyboard's place must not go with it.
  if (RESULT.contains(document.activeElement)) RESULT.focus({ preventScroll: true });
  fill(RESULT, { result: [shown] });
  shown.animate([{ opacity: 0 }, { opacity: 1 }], 300);
  RESULT.scrollIntoView({ block: "nearest" });
  return shown;
}
