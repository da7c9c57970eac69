// Throwing dice, and reading the menus that set a roll up.
import { find } from "../dom.js";
import { MAIN } from "../player/page.js";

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
