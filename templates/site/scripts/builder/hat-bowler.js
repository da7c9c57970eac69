// The builder for HAT. The odds are looked up in what Python worked out.
import { element } from "../dom.js";
import { asList, asRecord, lookUp, matchKey, signed, sum } from "../player/values.js";
import { startBuilder } from "./builder.js";
import { allChoices, entryFor, LOOKUPS } from "./draft.js";

/** @typedef {import("./draft.js").Choice} Choice */
/** @typedef {import("./draft.js").Draft} Draft */

/** The chance at an ordinary task, by Modifier and then by lead. */
const { odds } = /** @type {{odds: {first: number, rows: string[][]}}} */ (LOOKUPS.rules);
const TYPES = ["attribute", "ability", "aspect"];

/** @param {Choice} trait */
const needsAdjective = ({ name, type }) => type === "attribute" && !entryFor(name)?.fixed;
/** @param {Choice} trait */
const needsRule = ({ name, type }) => type !== "attribute" && !entryFor(name);

/**
 * Returns every Modifier and score by its name's key, with what the traits grant added in.
 * @param {Draft} draft
 */
function totals(draft) {
  /** @type {Map<string, {name: string, type: string, total: number}>} */
  const found = new Map();
  for (const { name, type, points } of allChoices(draft)) {
    if (type !== "ability") found.set(matchKey(name), { name, type, total: points });
  }
  for (const trait of draft.choices) {
    for (const [name, number] of Object.entries(entryFor(trait.name)?.grants ?? {})) {
      const type = entryFor(name)?.type === "attribute" ? "attribute" : "additional";
      const score = found.get(matchKey(name)) ?? { name, type, total: 0 };
      found.set(matchKey(name), { ...score, total: score.total + number });
    }
  }
  return found;
}

startBuilder({
  describe(trait, draft) {
    const { name, type, points, text, phrase } = trait;
    const total = totals(draft).get(matchKey(name))?.total ?? 0;
    const listed = entryFor(name)?.tile.querySelector(".about")?.cloneNode(true);
    return {
      name,
      points,
      ...Object.fromEntries(TYPES.map((each) => [each, each === type])),
      modifier: total || type === "attribute" ? signed(total) : "",
      listed: listed ? [listed] : [],
      needsPhrase: needsAdjective(trait),
      needsText: needsRule(trait),
      adjective: phrase,
      rule: text,
    };
  },

  summarise(draft) {
    const scores = [...totals(draft).values()].filter(({ type }) => type !== "aspect");
    /** @param {string} wanted */
    const best = (wanted) => Math.max(0, ...scores.map((s) => (s.type === wanted ? s.total : 0)));
    const modifier = best("attribute") + best("additional");
    const [plain, ahead] = lookUp(odds, modifier);
    const numbers = scores.map(({ name, total }) =>
      element("li", {}, element("bdi", {}, name), " ", element("b", {}, signed(total))),
    );
    return { numbers, best: signed(modifier), plain, ahead };
  },

  problem({ choices }) {
    const bare = choices.find((trait) => needsAdjective(trait) && !trait.phrase);
    const vague = choices.find((trait) => needsRule(trait) && !trait.text);
    const endings = choices.map(
      ({ phrase }) => /[!\s]*$/.exec(phrase.normalize("NFKC"))?.[0] ?? "",
    );
    if (bare) return `Give ${bare.name} an Adjective.`;
    if (vague) return `Say what ${vague.name} does.`;
    const marks = sum(endings.map((ending) => ending.split("!").length - 1));
    return marks > 1 ? "Keep only one “!” among your Adjectives." : "";
  },

  toFile: ({ choices, scores }) => ({
    scores: Object.fromEntries(scores.map(({ name, points }) => [name, points])),
    traits: TYPES.flatMap((type) => choices.filter((trait) => trait.type === type)).map(
      ({ name, type, points, text, phrase }) => ({
        [type]: name,
        modifier: points || type === "attribute" ? points : "",
        adjectives: [phrase],
        [type === "aspect" ? "usurp" : "rule"]: text,
      }),
    ),
  }),

  fromFile: (file) => ({
    words: file,
    scores: Object.entries(asRecord(file.scores)).map(([name, points]) => ({ name, points })),
    choices: asList(file.traits).map((data) => {
      const trait = asRecord(data);
      const type = TYPES.find((each) => each in trait) ?? "";
      const [text, phrase] = [trait.usurp ?? trait.rule, asList(trait.adjectives)[0]];
      return { name: trait[type], type, points: trait.modifier, text, phrase };
    }),
  }),
});
