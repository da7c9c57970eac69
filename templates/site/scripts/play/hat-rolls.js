// Actions and Control Checks in The Game of Hats, from the rules core's lookups.
import { find } from "../dom.js";
import { MAIN, PAGE } from "../player/page.js";
import { lookUp, minus, sum } from "../player/values.js";
import { chosen, throwDice } from "./dice.js";
import { showRoll } from "./last-roll.js";

/** @typedef {import("./last-roll.js").Part} Part */
/**
 * @typedef {object} Hat
 * @property {string} name
 * @property {number} rank
 * @property {number} marks
 * @property {number} drawbacksOwed
 * @property {number} checksOwed
 * @property {number} dice
 * @property {Part[]} lowest The Extras that add the lowest die, and how many times.
 * @property {Part[][]} bonuses What its Extras add, by the number of dice that are alike.
 * @property {{first: number, rows: string[]}} odds By the difficulty less the modifier.
 */
/**
 * @typedef {object} Lookups
 * @property {Hat[]} hats
 * @property {number} marks The X that becomes a Drawback.
 * @property {{first: number, rows: (number | null)[]}} steps Exceptional, by margin. Null fails.
 * @property {number} checkDice
 * @property {Record<string, [number, boolean]>} checks The total and the pass, by the sorted dice.
 */
export const LOOKUPS = /** @type {Lookups} */ (PAGE.lookups);
const SIDES = 6;

/**
 * @param {string} hat
 * @param {boolean} purchase Whether it is owed for a purchase, so that failing gives a Drawback.
 */
export function rollCheck(hat, purchase) {
  const dice = throwDice(LOOKUPS.checkDice, SIDES);
  const sorted = [...dice].sort();
  const [total, passed] = LOOKUPS.checks[sorted.join("")];
  const kept = sorted.slice(0, -1);
  /** @type {Part[]} */
  const parts = kept.map((face, index) => [index ? "next lowest" : "lowest die", face]);
  const control = find(MAIN, "[data-control]", HTMLElement).textContent ?? "";
  const values = { hat, total, passed, control, purchase };
  showRoll({ template: "check", dice, kept, parts, values });
}

/** @param {Hat} hat */
export function rollAction(hat) {
  const dice = throwDice(hat.dice, SIDES);
  const [highest, lowest] = [Math.max(...dice), Math.min(...dice)];
  const alike = Math.max(...dice.map((face) => dice.filter((other) => other === face).length));
  const [modifier, against] = [chosen("modifier"), chosen("against")];
  /** @type {Part[]} */
  const parts = [
    ["highest die", highest],
    ["Rank", hat.rank],
  ];
  if (modifier) parts.push(["modifier", modifier]);
  for (const [extra, times] of hat.lowest) parts.push([extra, times * lowest]);
  parts.push(...hat.bonuses[alike]);
  const total = sum(parts.map(([, amount]) => amount));
  const steps = lookUp(LOOKUPS.steps, total - against);
  const kept = hat.lowest.length ? [highest, lowest] : [highest];
  const values = {
    hat: hat.name,
    total: minus(total),
    against,
    margin: total - against,
    failed: steps === null,
    plain: steps === 0,
    steps: steps ?? 0,
    better: (steps ?? 0) > 1,
  };
  showRoll({ template: "action", dice, kept, parts, values });
}
