// "Surprise me": choices, points and words at random, from the pre-made characters' word lists.
import { find } from "../dom.js";
import { MAIN } from "../player/page.js";
import { pick } from "../player/values.js";
import {
  allChoices,
  CATALOGUE,
  entryFor,
  LOOKUPS,
  limitsOf,
  newChoice,
  pointsLeft,
} from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Choice} Choice */

/** @type {import("./draft.js").Ideas} For whatever has no ideas of its own. */
const GENERAL = JSON.parse(find(MAIN, "[data-ideas]", HTMLElement).dataset.ideas ?? "");

/**
 * Returns the texts that suit a choice.
 * @param {Choice} choice
 * @param {string} part
 */
export function ideasFor({ name }, part) {
  return entryFor(name)?.ideas[part] ?? GENERAL[part] ?? [];
}

/**
 * Returns an idea that is not the one already there, if it can.
 * @param {() => string} idea
 * @param {string} current
 */
export function another(idea, current) {
  return Array.from({ length: 8 }, idea).find((text) => text !== current) ?? current;
}

/**
 * Returns a text for one of the character's fields, such as their concept.
 * @param {Draft} draft
 * @param {string} field
 */
export function wordsFor({ choices }, field) {
  const text = pick(LOOKUPS.forms[field]).replace(/{(\w+)}/g, (_, part) => {
    const fitting = choices.filter(({ name }) => entryFor(name)?.ideas[part] || !entryFor(name));
    const choice = pick(fitting.length ? fitting : choices);
    const afterThe = choice.name.replace(
      /^(the|an?|my|our|(m[ou]m|dad|uncle|aunt|gran)\w*['’]s) /i,
      "",
    );
    return pick(ideasFor(choice, part)).replace(/{hat}/g, () => afterThe);
  });
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * Fills the places that are left or, if there are none, chooses all over again.
 * @param {Draft} draft
 */
export function surpriseChoices(draft) {
  if (draft.choices.length >= LOOKUPS.count) draft.choices = [];
  const { choices } = draft;
  while (choices.length < LOOKUPS.count) {
    const wanted = [...LOOKUPS.mix];
    for (const { type } of choices)
      if (wanted.includes(type)) wanted.splice(wanted.indexOf(type), 1);
    const free = CATALOGUE.filter((entry) => !choices.some(({ name }) => entryFor(name) === entry));
    const fitting = free.filter(({ type }) => type === wanted[0]);
    const { name, type } = pick(fitting.length ? fitting : free);
    choices.push(newChoice(name, type));
  }
}

/**
 * Spends the whole pool afresh.
 * @param {Draft} draft
 */
export function surprisePoints(draft) {
  const choices = allChoices(draft);
  for (const choice of choices) choice.points = limitsOf(choice)[0];
  while (pointsLeft(draft) > 0) {
    // An Aspect's Modifier seldom applies, so it is only ever bought on purpose.
    const open = choices.filter(
      (each) => each.type !== "aspect" && each.points < limitsOf(each)[1],
    );
    const attributes = open.filter(({ type }) => type === "attribute");
    pick([...open, ...attributes, ...attributes]).points += 1;
  }
}

/**
 * Writes each text that a choice needs and doesn't have yet, such as an Adjective.
 * @param {Draft} draft
 * @param {import("./draft.js").Game} game
 */
export function surpriseTexts(draft, game) {
  for (const choice of draft.choices) {
    const { needsPhrase, needsText } = game.describe(choice, draft);
    if (needsPhrase && !choice.phrase) choice.phrase = pick(ideasFor(choice, "phrases"));
    if (needsText && !choice.text) choice.text = pick(ideasFor(choice, choice.type));
  }
}
