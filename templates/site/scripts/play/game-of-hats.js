// The play page of a Hatmancer: the Hat that is on, its Xs, its Drawbacks and the Extras' uses.
import { element, find } from "../dom.js";
import { all, enable, fill, MAIN, onClick } from "../player/page.js";
import { counted, lookUp } from "../player/values.js";
import { hatOf } from "./changes.js";
import { chosen } from "./dice.js";
import { connectDrawbackTable } from "./drawback-table.js";
import { LOOKUPS, rollAction, rollCheck } from "./hat-rolls.js";
import { drawRoll, lastRoll, startRolls } from "./last-roll.js";
import { placeFor } from "./owner.js";
import { startPlay } from "./play.js";
import { changes, log, note, noted, undo } from "./record.js";

/** @typedef {import("./hat-rolls.js").Hat} Hat */

const CARDS = all(MAIN, ".hat");
const USES = all(MAIN, "[data-uses]");
const wornPlace = placeFor("worn");
/** @param {Element} parent */
const inputsIn = (parent) => /** @type {HTMLInputElement[]} */ (all(parent, "input"));
const RADIOS = inputsIn(find(MAIN, ".wearing", HTMLElement));
const worn = () => LOOKUPS.hats[RADIOS.findIndex(({ checked }) => checked)];

/**
 * Returns how a Hat stands, with tonight's changes.
 * @param {Hat} hat
 */
function standing(hat) {
  let { marks: xs, drawbacksOwed: owed, checksOwed: checks } = hat;
  const drawbacks = [];
  for (const { entry } of changes()) {
    if (hatOf(entry) !== hat.name) continue;
    if (entry.mark) {
      xs = (xs + 1) % LOOKUPS.marks;
      if (xs === 0) owed += 1;
    } else if (entry.check) {
      if (checks > 0 && entry.check === "failed") owed += 1;
      checks -= 1;
    } else {
      drawbacks.push(String(entry.drawback));
      owed = Math.max(0, owed - 1);
    }
  }
  return { xs, owed, checks, drawbacks };
}

/** @param {Hat} hat */
const owesCheck = (hat) => standing(hat).checks > 0;

/**
 * Adds what came of a Control Check, and leads the player to any Drawback that is now owed.
 * @param {import("./changes.js").Entry} entry
 */
function logCheck(entry) {
  const id = log(entry);
  all(MAIN, ".hat:not([hidden]) .owing:not([hidden]) button")[0]?.focus();
  return id;
}

/**
 * @param {Element} boxes
 * @param {number} count
 */
function tick(boxes, count) {
  for (const [index, box] of inputsIn(boxes).entries()) box.checked = index < count;
}

function draw() {
  for (const [index, hat] of LOOKUPS.hats.entries()) {
    const card = CARDS[index];
    const { xs, owed, drawbacks, checks } = standing(hat);
    const added = drawbacks.map((text) => element("li", { dir: "auto" }, text));
    card.hidden = hat !== worn();
    tick(find(card, ".marks", HTMLElement), xs);
    fill(card, { added, owed: owed && counted(owed, "Drawback"), locked: false });
    fill(card, { checks: checks > 0 && counted(checks, "Control Check") });
    fill(card, { habits: all(card, ".drawbacks li").length });
    const debts = [
      owed > 0 && counted(owed, "Drawback"),
      checks > 0 && counted(checks, "Control Check"),
    ];
    fill(RADIOS[index].parentElement ?? card, {
      xs: xs && counted(xs, "X"),
      owes: debts.filter(Boolean).join(" and "),
    });
  }
  for (const boxes of USES) tick(boxes, noted(boxes.dataset.uses ?? ""));
  const against = chosen("against");
  const chance = against && worn() && lookUp(worn().odds, against - chosen("modifier"));
  fill(MAIN, { chance: chance || "", renewable: Object.keys(sessionUses()).some(noted) });
  fill(MAIN, { checkOwed: Boolean(worn()) && owesCheck(worn()) });
  drawRoll();
  const rolledFor = LOOKUPS.hats.find(({ name }) => name === lastRoll()?.values.hat);
  enable(MAIN, { mark: Boolean(rolledFor), record: Boolean(rolledFor && owesCheck(rolledFor)) });
}

/** Returns the uses that a new session gives back, each at 0. */
function sessionUses() {
  const renewed = USES.filter(({ dataset }) => dataset.per === "session");
  return Object.fromEntries(renewed.map(({ dataset }) => [dataset.uses, 0]));
}

/**
 * @param {HTMLElement} card
 * @param {Hat} hat
 */
function connect(card, hat) {
  connectDrawbackTable(card, hat.name);
  for (const box of inputsIn(find(card, ".marks", HTMLElement))) {
    box.addEventListener("change", () => {
      const last = changes(`mark:${hat.name}`).pop();
      if (box.checked) return log({ mark: hat.name });
      undo(last ? [last.id] : []);
      fill(card, { locked: !last });
    });
  }
  onClick(card, {
    "owed-check": () => rollCheck(hat.name, true),
    settle: ({ dataset: { result = "" } }) => log({ check: result, hat: hat.name }),
  });
}

for (const [index, hat] of LOOKUPS.hats.entries()) connect(CARDS[index], hat);
for (const boxes of USES) {
  const { uses = "", extra } = boxes.dataset;
  for (const box of inputsIn(boxes)) {
    box.addEventListener("change", () => {
      const said = box.checked ? `You used ${extra}.` : `You got a use of ${extra} back.`;
      note(said, { [uses]: noted(uses) + (box.checked ? 1 : -1) });
    });
  }
}
for (const radio of RADIOS) {
  radio.checked = radio === RADIOS[0] || radio.value === wornPlace.read();
  radio.addEventListener("change", () => wornPlace.write(radio.value));
}
for (const part of all(MAIN, ".wearing, .dials")) part.addEventListener("change", draw);
onClick(MAIN, {
  action: () => rollAction(worn()),
  check: () => rollCheck(worn().name, owesCheck(worn())),
  session: () => note("Your uses for a session came back.", sessionUses()),
});
startRolls(
  {
    check: ({ hat }) => rollCheck(String(hat), false),
    mark: ({ hat }) => logCheck({ mark: String(hat) }),
    record: ({ hat, passed }) =>
      logCheck({ check: passed ? "passed" : "failed", hat: String(hat) }),
  },
  draw,
);

startPlay(({ mark, drawback, check, hat }) => {
  if (mark) return `${mark} got an X.`;
  if (check) return `The Control Check that ${hat} owed was ${check}.`;
  return `${hat} got a Drawback: ${drawback}`;
}, draw);
