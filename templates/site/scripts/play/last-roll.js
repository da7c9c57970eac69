// The last roll. It is kept as data, so that it outlasts a reload and follows Undo.
import { element, find } from "../dom.js";
import { copyOf, fill, MAIN, onClick } from "../player/page.js";
import { asRecord, minus } from "../player/values.js";
import { placeFor } from "./owner.js";
import { endOfEvening, isUndone, SESSION } from "./record.js";

/** @typedef {[string, number]} Part What is added to a total, and how much. */
/**
 * @typedef {object} Roll
 * @property {string} template
 * @property {number[]} dice
 * @property {number[]} kept
 * @property {Part[]} parts
 * @property {Record<string, string | number | boolean>} values What its template shows.
 * @property {string} [paidBy] The step that paid for it. Undoing that takes the roll away.
 * @property {string} [usedBy] The step that its button took.
 */
/**
 * What a button in a roll does. It returns the id of the step that it took, if it took one.
 * @typedef {(values: Roll["values"]) => string | void} RollAction
 */

const RESULT = find(MAIN, ".result", HTMLElement);
const place = placeFor("roll");
/** @type {Record<string, RollAction>} */
let actions = {};
let redraw = () => {};
/** The roll that is on the page, as JSON. */
let drawn = "";

/** Returns this evening's last roll, if there is one. */
export function lastRoll() {
  const { roll, session, until } = asRecord(place.read());
  if (session !== SESSION || Number(until) < Date.now()) return undefined;
  const found = /** @type {Roll} */ (roll);
  return isUndone(found.paidBy ?? "") ? undefined : found;
}

/** @param {Roll} roll */
function keep(roll) {
  place.write({ roll, session: SESSION, until: endOfEvening() });
  redraw();
}

/** @param {Roll} roll */
function cardOf({ template, dice, kept, parts, values }) {
  const unmarked = [...kept];
  const faces = dice.map((face) => {
    const counts = unmarked.includes(face) && unmarked.splice(unmarked.indexOf(face), 1);
    return element("li", { className: counts ? "die kept" : "die" }, String(face));
  });
  const terms = parts.map(([what, amount], index) => {
    const number = index ? `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}` : minus(amount);
    return copyOf("term", { number, what });
  });
  const card = copyOf(template, { faces, terms, ...values });
  for (const [name, action] of Object.entries(actions)) {
    onClick(card, {
      [name]: () => {
        // The button is about to go, and the keyboard's place must not go with it.
        RESULT.focus({ preventScroll: true });
        const usedBy = action(values);
        const roll = lastRoll();
        if (usedBy && roll) keep({ ...roll, usedBy });
      },
    });
  }
  return card;
}

/** Brings the roll on the page up to date. Its template can ask whether it has been `used`. */
export function drawRoll() {
  const roll = lastRoll();
  const { usedBy, ...thrown } = roll ?? {};
  // A screen reader says the roll again whenever it is replaced.
  if (drawn !== JSON.stringify(thrown)) fill(RESULT, { result: roll ? [cardOf(roll)] : [] });
  drawn = JSON.stringify(thrown);
  fill(RESULT, { used: Boolean(usedBy && !isUndone(usedBy)) });
}

/**
 * Shows a new roll, with its sum.
 * @param {Roll} roll
 */
export function showRoll(roll) {
  drawn = "";
  keep(roll);
  RESULT.firstElementChild?.animate([{ opacity: 0 }, { opacity: 1 }], 300);
  RESULT.scrollIntoView({ block: "nearest" });
}

/**
 * Says what the buttons in a roll do, and what brings the page up to date. That calls `drawRoll`.
 * @param {Record<string, RollAction>} buttons
 * @param {() => void} draw
 */
export function startRolls(buttons, draw) {
  [actions, redraw] = [buttons, draw];
}
