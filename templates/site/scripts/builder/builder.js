// The character builder: four steps over one draft, which is saved at every change.
import { find } from "../dom.js";
import { keepOffline } from "../offline/register.js";
import { newId } from "../player/link.js";
import { all, enable, fill, MAIN, onClick, storagePlace } from "../player/page.js";
import { onLink } from "../player/send.js";
import { asList, asNumber, asRecord, asText, counted, matchKey } from "../player/values.js";
import { chooseStep } from "./choose.js";
import { allChoices, finish, LOOKUPS, limitsOf, pointsLeft, readDraft } from "./draft.js";
import { pointsStep } from "./points.js";
import { finishedSheet } from "./sheet.js";
import { surpriseChoices, surprisePoints, surpriseTexts, wordsFor } from "./surprise.js";
import { wordsStep } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Game} Game */
/**
 * @typedef {object} Builder
 * @property {Draft} draft
 * @property {Game} game
 * @property {() => void} changed Called after the player's own change to the draft.
 * @property {() => void} surprised Called after a change at random, which Undo can take back.
 * @property {(why: string) => void} refuse
 */
/**
 * @callback MakeStep
 * @param {HTMLElement} section
 * @param {Builder} builder
 * @returns {{enter(): void, update(): void}}
 */

const LAST = 3;

/** @param {Draft} draft */
function choicesProblem(draft) {
  const missing = LOOKUPS.count - draft.choices.length;
  const keys = allChoices(draft).map(({ name }) => matchKey(name));
  if (missing < 0) return `Put back ${counted(-missing, LOOKUPS.noun)}.`;
  if (new Set(keys).size < keys.length) return `Put back the ${LOOKUPS.noun} that you have twice.`;
  const more = draft.choices.length ? "more " : "";
  return missing ? `Pick ${counted(missing, more + LOOKUPS.noun)}.` : "";
}

/** @param {Draft} draft */
function pointsProblem(draft) {
  for (const choice of allChoices(draft)) {
    const [least, most] = limitsOf(choice);
    if (choice.points < least || choice.points > most) {
      return `Give ${choice.name} from ${least} to ${most} points.`;
    }
  }
  const left = pointsLeft(draft);
  if (left < 0) return `Take back ${counted(-left, "point")}.`;
  return left ? `Spend ${counted(left, "more point")}.` : "";
}

/**
 * Returns what each step still needs. That is an empty text for a step that is done.
 * @param {Draft} draft
 * @param {Game} game
 */
function problems(draft, game) {
  const name = draft.words.name ? "" : "Give your character a name.";
  return [choicesProblem(draft), pointsProblem(draft) || game.problem(draft), name, ""];
}

/**
 * Fills in whatever the draft still lacks.
 * @param {Draft} draft
 * @param {Game} game
 */
function surpriseRest(draft, game) {
  if (choicesProblem(draft)) surpriseChoices(draft);
  if (pointsProblem(draft)) surprisePoints(draft);
  surpriseTexts(draft, game);
  for (const field of Object.keys(LOOKUPS.forms)) {
    if (!draft.words[field]) draft.words[field] = wordsFor(draft, field);
  }
}

/**
 * Starts the builder.
 * @param {Game} game
 */
export function startBuilder(game) {
  const place = storagePlace("make.html");
  const saved = asRecord(place.read());
  const draft = readDraft(saved.draft);
  const sections = all(MAIN, "[data-step]");
  const status = find(MAIN, ".dock [role=status]", HTMLElement);
  const showSheet = finishedSheet(sections[LAST], game);
  const builder = { draft, game, changed, surprised, refuse };
  const steps = [
    ...[chooseStep, pointsStep, wordsStep].map((make, index) => make(sections[index], builder)),
    {
      enter() {
        finish(draft);
        showSheet(draft);
      },
      update() {},
    },
  ];
  let step = asNumber(saved.step);
  /** @type {Draft | null} The character in the address's link, who leaves the draft alone. */
  let linked = null;
  /** The stored draft as this tab last saw it. */
  let seen = JSON.stringify(saved.draft);
  /** The draft and step before each surprise since the player's own last change. */
  let earlier = asList(saved.earlier).map(asRecord);
  const lastSurprise = () => earlier.map((each) => each.step).lastIndexOf(step);

  /** @param {string} why */
  function refuse(why) {
    status.textContent = why;
    status.animate([{ opacity: 0 }, { opacity: 1 }], { duration: 200, iterations: 2 });
  }

  function update() {
    const problem = problems(draft, game)[step];
    steps[step].update();
    fill(MAIN, { problem: problem || "This step is done.", undoable: lastSurprise() >= 0 });
    enable(MAIN, { back: step > 0 });
    find(MAIN, ".dock", HTMLElement).classList.toggle("waiting", Boolean(problem));
  }

  function save() {
    place.write({ draft, step, earlier });
    seen = JSON.stringify(draft);
  }

  function changed() {
    earlier = [];
    update();
    save();
  }

  function surprised() {
    earlier.push({ step, draft: JSON.parse(seen) });
    update();
    save();
  }

  function undo() {
    const [before] = earlier.splice(lastSurprise());
    Object.assign(draft, readDraft(before.draft));
    show(step);
    save();
    // If the button has gone, the keyboard's place must not go with it.
    if (lastSurprise() < 0) find(sections[step], "h2", HTMLElement).focus({ preventScroll: true });
  }

  /** Takes up what another tab has done to the draft, so that this one can't write over it. */
  function catchUp() {
    const latest = asRecord(place.read());
    if (!latest.draft || JSON.stringify(latest.draft) === seen) return;
    seen = JSON.stringify(latest.draft);
    earlier = asList(latest.earlier).map(asRecord);
    Object.assign(draft, readDraft(latest.draft));
    if (!linked) show(step);
  }

  /**
   * Shows a step or, if an earlier one isn't done, that one.
   * @param {number} wanted
   */
  function show(wanted) {
    const undone = problems(draft, game).findIndex(Boolean);
    step = Math.max(0, Math.min(wanted, undone < 0 ? LAST : undone));
    linked = null;
    display(step);
    steps[step].enter();
    update();
  }

  /** @param {number} shown */
  function display(shown) {
    for (const [index, section] of sections.entries()) section.hidden = index !== shown;
    for (const [index, tab] of all(MAIN, ".steps button").entries()) {
      tab.setAttribute("aria-current", index === shown ? "step" : "false");
    }
    fill(MAIN, { linked: Boolean(linked), finished: shown === LAST, fault: "" });
  }

  /** @param {number} wanted */
  function go(wanted) {
    const from = linked ? -1 : step;
    show(wanted);
    save();
    fill(MAIN, { cut: false, newer: false, foreign: false });
    if (step < wanted) refuse(status.textContent ?? "");
    if (step === from && wanted) {
      const blanks = pointsLeft(draft) ? [] : all(sections[step], "textarea:invalid");
      blanks.find((field) => !field.closest("[hidden]"))?.focus();
      return;
    }
    // A phone's Back button then goes back a step, and doesn't leave the page.
    history.pushState({ step }, "", location.href.split("#")[0]);
    scrollTo(0, 0);
    find(sections[step], "h2", HTMLElement).focus({ preventScroll: true });
  }

  /** @param {Draft} other */
  function replaceDraft(other) {
    const question = "This replaces the character that you were making. Go ahead?";
    if (draft.choices.length && !confirm(question)) return;
    Object.assign(draft, other);
    earlier = [];
    go(0);
  }

  onClick(MAIN, {
    step: (tab) => go(Number(tab.dataset.to)),
    back: () => go(step - 1),
    next: () => go(step + 1),
    undo,
    restart: () => replaceDraft(readDraft(null)),
    adopt: () => linked && replaceDraft({ ...linked, id: newId() }),
    rest: () => {
      surpriseRest(draft, game);
      surprised();
      go(LAST);
    },
  });
  addEventListener("popstate", ({ state }) => {
    if (!state) return;
    catchUp();
    show(state.step);
    save();
  });
  addEventListener("storage", catchUp);
  // A tab that a phone has put to sleep is not told of changes to storage.
  document.addEventListener("visibilitychange", catchUp);
  onLink("character", (file) => {
    if (!file) {
      show(step);
      save();
      history.replaceState({ step }, "");
      return;
    }
    // A link with no id is known by what it holds, so it must be passed on without one.
    linked = { ...readDraft(game.fromFile(file)), id: asText(file.id) };
    display(LAST);
    showSheet(linked);
    fill(MAIN, { fault: problems(linked, game).find(Boolean) ?? "" });
  });
  keepOffline();
}
