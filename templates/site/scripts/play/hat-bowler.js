// The play page of an Adventurer: rolls, HP and AC, XP and Story Debts.
import { find } from "../dom.js";
import { all, copyOf, enable, fill, MAIN, onClick, PAGE } from "../player/page.js";
import { asText, counted, matchKey, minus, sum } from "../player/values.js";
import { chosen, throwDice } from "./dice.js";
import { drawRoll, lastRoll, showRoll, startRolls } from "./last-roll.js";
import { startPlay } from "./play.js";
import { changes, log, note, noted } from "./record.js";
import { keepTyping } from "./typing.js";

/** @typedef {[text: string, rating: number]} Debt */
/**
 * @typedef {object} Lookups
 * @property {number} hp
 * @property {number} ac
 * @property {number} xp
 * @property {number} xpInHand
 * @property {number} advancements
 * @property {number} xpAnAdvancement
 * @property {number} draftHp
 * @property {Debt[]} debts
 * @property {number} sides
 * @property {number} lowDie
 * @property {Record<number, number>} levels By each total that earns any.
 */
const LOOKUPS = /** @type {Lookups} */ (PAGE.lookups);
const PRICES = all(MAIN, "[data-action=pay]");
const NEW_DEBT = find(MAIN, "[name=debt]", HTMLTextAreaElement);
const typeDebt = keepTyping(NEW_DEBT, "debt");

// What has been spent is noted, and not what is left, so that an Advancement's HP are all there.
/** @param {"hp" | "ac"} currency */
const left = (currency) => Math.max(0, LOOKUPS[currency] - noted(currency));

/**
 * Spends HP and AC or, for a negative number, regains them. Returns the step's id.
 * @param {string} said
 * @param {{hp?: number, ac?: number}} price
 */
function spend(said, { hp = 0, ac = 0 }) {
  const spent = { hp: LOOKUPS.hp - left("hp") + hp, ac: LOOKUPS.ac - left("ac") + ac };
  return note(said, { hp: Math.max(0, spent.hp), ac: Math.max(0, spent.ac) });
}

/** @param {HTMLElement} button */
const priceOf = ({ dataset }) => ({ hp: Number(dataset.hp), ac: Number(dataset.ac) });

/** Returns the XP and the Story Debts, with tonight's changes. */
function standing() {
  let [xp, spent] = [LOOKUPS.xp, LOOKUPS.xp - LOOKUPS.xpInHand];
  const debts = [...LOOKUPS.debts];
  for (const { entry } of changes()) {
    const paid = debts.findIndex(
      ([text, rating]) =>
        matchKey(text) === matchKey(String(entry.pay ?? "")) && rating === (entry.rating ?? rating),
    );
    if (entry.debt) debts.push([String(entry.debt), Number(entry.rating)]);
    else if (paid >= 0) xp += debts.splice(paid, 1)[0][1];
    xp += Number(entry.award ?? 0);
    spent += Number(entry.spend ?? 0);
  }
  return { xp, inHand: Math.max(0, xp - spent), debts };
}

/** Returns the lead that is ticked, the Pushes that it and the HP allow, and the dice to roll. */
function setUp() {
  const ticked = all(MAIN, "[data-advantage]:checked").map(({ dataset }) =>
    Number(dataset.advantage),
  );
  const lead = Math.max(0, sum(ticked) + chosen("advantage") - chosen("opposed"));
  const most = Math.min(lead, left("hp"));
  const pushes = Math.min(chosen("pushes"), most);
  return { lead, most, pushes, count: 1 + lead - pushes };
}

function roll() {
  const { pushes, count } = setUp();
  const dice = throwDice(count, LOOKUPS.sides);
  const die = Math.max(...dice);
  /** @type {import("./last-roll.js").Part[]} */
  const parts = [[count > 1 ? "highest die" : "die", die]];
  for (const menu of all(MAIN, "[data-modifier] option:checked")) {
    const amount = Number(menu.getAttribute("value"));
    if (amount) parts.push([menu.dataset.name ?? "other", amount]);
  }
  const total = sum(parts.map(([, amount]) => amount));
  const rolled = LOOKUPS.levels[total] ?? 0;
  const added = rolled ? pushes + chosen("levels") : 0;
  const [levels, low] = [rolled + added, die <= LOOKUPS.lowDie];
  // A Push is paid for once, so the next roll starts without one.
  find(MAIN, "[name=pushes]", HTMLSelectElement).value = "0";
  const paidBy = pushes ? spend(`You paid ${pushes} HP to Push.`, { hp: pushes }) : undefined;
  const values = {
    total: minus(total),
    outcome: counted(low ? 0 : levels, "level"),
    rescued: counted(levels, "level"),
    added: added && counted(added, "level"),
    low,
    price: low ? levels : 0,
  };
  showRoll({ template: "outcome", dice, kept: [die], parts, values, paidBy });
}

/** @param {Debt} debt */
function debtItem([text, rating]) {
  const item = copyOf("debt", { text, rating, named: text !== String(rating) });
  onClick(item, { settle: () => log({ pay: text, rating }) });
  return item;
}

function addDebt() {
  if (!asText(NEW_DEBT.value)) return NEW_DEBT.focus();
  log({ debt: asText(NEW_DEBT.value), rating: chosen("rating") });
  typeDebt("");
}

function draw() {
  const [hp, ac] = [left("hp"), left("ac")];
  const { xp, inHand, debts } = standing();
  const owed = Math.floor(xp / LOOKUPS.xpAnAdvancement) - LOOKUPS.advancements;
  const { lead, most, pushes, count } = setUp();
  const menu = find(MAIN, "[name=pushes]", HTMLSelectElement);
  menu.value = String(pushes);
  for (const option of menu.options) option.disabled = option.index > most;
  fill(MAIN, { hp, ac, xp, inHand, debts: debts.map(debtItem), collapsed: hp === 0, lead });
  fill(MAIN, { owed: owed > 0 && counted(owed, "Advancement"), dice: `${count}d${LOOKUPS.sides}` });
  const tired = hp < LOOKUPS.hp || ac < LOOKUPS.ac;
  enable(MAIN, { "lower-hp": hp > 0, "raise-hp": hp < LOOKUPS.hp, "lower-xp": inHand > 0 });
  enable(MAIN, { "lower-ac": ac > 0, "raise-ac": ac < LOOKUPS.ac, draft: tired, sleep: tired });
  for (const button of PRICES) {
    const price = priceOf(button);
    button.setAttribute("aria-disabled", String(price.hp > hp || price.ac > ac));
  }
  drawRoll();
  fill(MAIN, { affordable: Number(lastRoll()?.values.price) <= hp });
}

keepTyping(find(MAIN, "[name=rating]", HTMLSelectElement), "rating");
find(MAIN, ".rolling", HTMLElement).addEventListener("change", draw);
onClick(MAIN, {
  roll,
  debt: addDebt,
  pay: (button) => spend(button.dataset.said ?? "", priceOf(button)),
  "lower-hp": () => spend("You spent 1 HP.", { hp: 1 }),
  "raise-hp": () => spend("You regained 1 HP.", { hp: -1 }),
  "lower-ac": () => spend("You spent 1 AC.", { ac: 1 }),
  "raise-ac": () => spend("You regained 1 AC.", { ac: -1 }),
  "lower-xp": () => log({ spend: 1 }),
  "raise-xp": () => log({ award: 1 }),
  draft: () => spend("You took a Draft.", { hp: -LOOKUPS.draftHp, ac: -LOOKUPS.ac }),
  sleep: () => note("You slept for a night.", { hp: 0, ac: 0 }),
});
startRolls(
  { rescue: ({ price }) => spend(`You paid ${price} HP to rescue a roll.`, { hp: Number(price) }) },
  draw,
);

startPlay(({ award, spend: spent, debt, rating, pay }) => {
  if (award) return `You earned ${award} XP.`;
  if (spent) return `You spent or lost ${spent} XP.`;
  if (debt) return `You took a Story Debt of ${rating}: ${debt}`;
  if (pay === String(rating)) return `You settled a Story Debt of ${rating}.`;
  return `You settled a Story Debt${rating ? ` of ${rating}` : ""}: ${pay}`;
}, draw);
