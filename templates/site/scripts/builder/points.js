// The second step: spending the points, and writing what each choice still needs.
import { find } from "../dom.js";
import { all, copyOf, enable, fill, onClick } from "../player/page.js";
import { asText, pick } from "../player/values.js";
import { allChoices, limitsOf, pointsLeft } from "./draft.js";
import { another, ideasFor, surprisePoints, surpriseTexts } from "./surprise.js";

/** @typedef {import("./draft.js").Choice} Choice */

/** @type {import("./builder.js").MakeStep} */
export function pointsStep(section, { draft, game, changed, surprised }) {
  /** @type {[Choice, HTMLElement][]} */
  let cards = [];

  /**
   * @param {HTMLElement} field
   * @param {Choice} choice
   */
  function connect(field, choice) {
    const key = field.dataset.field === "text" ? "text" : "phrase";
    const input = find(field, "textarea", HTMLTextAreaElement);
    const ideas = ideasFor(choice, key === "text" ? choice.type : "phrases");
    /**
     * @param {string} text
     * @param {() => void} done
     */
    const write = (text, done) => {
      input.value = choice[key] = text;
      done();
    };
    input.value = choice[key];
    input.addEventListener("input", () => {
      choice[key] = asText(input.value);
      changed();
    });
    const anyIdea = () => pick(ideas);
    onClick(field, { idea: () => write(another(anyIdea, choice[key]), surprised) });
    const offers = ideas.map((idea) => {
      const offer = copyOf("offer", { idea });
      offer.addEventListener("click", () => write(idea, changed));
      return offer;
    });
    fill(field, { offers });
  }

  /** @param {Choice} choice */
  function makeCard(choice) {
    const card = copyOf(choice.type === "additional" ? "score" : "card");
    /** @param {number} points */
    const spend = (points) => {
      choice.points += points;
      changed();
    };
    onClick(card, { lower: () => spend(-1), raise: () => spend(1) });
    for (const field of all(card, "[data-field]")) connect(field, choice);
    return card;
  }

  function enter() {
    cards = allChoices(draft).map((choice) => [choice, makeCard(choice)]);
    const made = cards.map(([, card]) => card);
    const count = draft.choices.length;
    fill(section, { cards: made.slice(0, count), scores: made.slice(count) });
  }

  onClick(section, {
    surprise: () => {
      surprisePoints(draft);
      surpriseTexts(draft, game);
      enter();
      surprised();
    },
  });
  return {
    enter,
    update() {
      const left = pointsLeft(draft);
      for (const [choice, card] of cards) {
        const [least, most] = limitsOf(choice);
        fill(card, { takesPoints: most > 0, ...game.describe(choice, draft) });
        enable(card, { lower: choice.points > least, raise: choice.points < most && left > 0 });
      }
      fill(section, { left, ...game.summarise(draft) });
    },
  };
}
