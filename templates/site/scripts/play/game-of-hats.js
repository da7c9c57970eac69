// The play page of a Hatmancer: the Hat that is on, its Xs, its Drawbacks and the Extras' uses.
import { element, find } from "../dom.js";
import { all, fill, MAIN, onClick, storagePlace } from "../player/page.js";
import { asText, counted, lookUp, matchKey, pick } from "../player/values.js";
import { chosen } from "./dice.js";
import { rollAction, rollCheck, TABLES } from "./hat-rolls.js";
import { startPlay } from "./play.js";
import { changes, log, note, noted, SHEET, undo } from "./record.js";

/** @typedef {import("./hat-rolls.js").Hat} Hat */

const CARDS = all(MAIN, ".hat");
const USES = all(MAIN, "[data-uses]");
const wornPlace = storagePlace(`worn/${SHEET.stem}`);
/** @param {Element} parent */
const inputsIn = (parent) => /** @type {HTMLInputElement[]} */ (all(parent, "input"));
const RADIOS = inputsIn(find(MAIN, ".wearing", HTMLElement));
const worn = () => TABLES.hats[RADIOS.findIndex(({ checked }) => checked)];

/**
 * Returns how a Hat stands, with tonight's changes.
 * @param {Hat} hat
 */
function standing(hat) {
  let { marks: xs, drawbacksOwed: owed, checksOwed: checks } = hat;
  const drawbacks = [];
  for (const { entry } of changes()) {
    if ((entry.mark ?? entry.hat) !== hat.name) continue;
    if (entry.mark) {
      xs = (xs + 1) % TABLES.marks;
      if (xs === 0) owed += 1;
    } else if (entry.check) {
      checks -= 1;
      if (entry.check === "failed") owed += 1;
    } else {
      drawbacks.push(String(entry.drawback));
      owed = Math.max(0, owed - 1);
    }
  }
  return { xs, owed, checks, drawbacks };
}

/**
 * @param {Element} boxes
 * @param {number} count
 */
function tick(boxes, count) {
  for (const [index, box] of inputsIn(boxes).entries()) box.checked = index < count;
}

function draw() {
  for (const [index, hat] of TABLES.hats.entries()) {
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
  const table = find(card, ".drawback-table", HTMLDetailsElement);
  const input = find(table, "textarea", HTMLTextAreaElement);
  const rows = all(table, ".offer");
  /** @param {HTMLElement} row */
  const textOf = (row) => asText(row.lastElementChild?.textContent);

  /** @param {HTMLElement} [row] */
  function offer(row) {
    for (const each of rows) each.setAttribute("aria-pressed", String(each === row));
    input.value = row ? textOf(row) : "";
  }

  function roll() {
    const held = all(card, ".drawbacks li").map((item) => matchKey(asText(item.textContent)));
    const fresh = rows.filter((row) => !held.includes(matchKey(textOf(row))));
    table.open = true;
    offer(pick(fresh.length ? fresh : rows));
    find(table, "[aria-pressed=true]", HTMLElement).focus();
    find(table, "[data-action=take]", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  function take() {
    if (!asText(input.value)) return input.focus();
    log({ drawback: asText(input.value), hat: hat.name });
    offer();
    table.open = false;
    find(card, "h2", HTMLElement).focus();
  }

  for (const row of rows) row.addEventListener("click", () => offer(row));
  for (const box of inputsIn(find(card, ".marks", HTMLElement))) {
    box.addEventListener("change", () => {
      const last = changes(`mark:${hat.name}`).pop();
      if (box.checked) return log({ mark: hat.name });
      undo(last);
      fill(card, { locked: !last });
    });
  }
  onClick(card, {
    roll,
    take,
    settle: ({ dataset: { result = "" } }) => log({ check: result, hat: hat.name }),
  });
}

for (const [index, hat] of TABLES.hats.entries()) connect(CARDS[index], hat);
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
  check: () => rollCheck(worn()),
  session: () => note("Your uses for a session came back.", sessionUses()),
});

startPlay(({ mark, drawback, check, hat }) => {
  if (mark) return `${mark} got an X.`;
  if (check) return `The Control Check that ${hat} owed was ${check}.`;
  return `${hat} got a Drawback: ${drawback}`;
}, draw);
