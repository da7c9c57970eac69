// The builder for The Game of Hats. Every number is looked up in what Python worked out.
import { element, find } from "../dom.js";
import { MAIN } from "../player/page.js";
import { asList, asRecord, lookUp, minus, sum } from "../player/values.js";
import { startBuilder } from "./builder.js";
import { entryFor, exactEntry, LOOKUPS } from "./draft.js";

/**
 * @typedef {object} Rules
 * @property {string} generalKind The `kind` of a Hat that is none of the catalogue's.
 * @property {number} riskyRank The Rank that needs a Drawback.
 * @property {number} ranksCounted How many of the highest Ranks add up to Control.
 * @property {{first: number, rows: {self: number, check: string}[]}} byControl
 * @property {{first: number, rows: string[][]}} odds By Rank, at each difficulty shown.
 */
const RULES = /** @type {Rules} */ (LOOKUPS.rules);

/** @param {import("./draft.js").Choice} hat */
const needsDrawback = ({ points }) => points >= RULES.riskyRank;

/**
 * Returns the `kind` for a Hat's file, if its name doesn't say it already.
 * @param {string} name
 */
function kindOf(name) {
  const entry = entryFor(name);
  return entry === exactEntry(name) ? "" : (entry?.name ?? RULES.generalKind);
}

startBuilder({
  describe(hat) {
    const tile = entryFor(hat.name)?.tile ?? find(MAIN, ".general-art", HTMLElement);
    const { src, dataset } = find(tile, "img", HTMLImageElement);
    const listed = dataset.powers ?? "";
    return {
      name: hat.name,
      points: hat.points,
      art: [element("img", { className: "art", alt: "", src })],
      listed,
      takesPowers: !listed || Boolean(kindOf(hat.name)),
      powers: hat.text || listed,
      needsPhrase: needsDrawback(hat),
      drawback: needsDrawback(hat) ? hat.phrase : "",
      ...Object.fromEntries(lookUp(RULES.odds, hat.points).map((text, i) => [`odds${i}`, text])),
    };
  },

  summarise({ choices }) {
    const ranks = choices.map(({ points }) => points).sort((a, b) => b - a);
    const control = sum(ranks.slice(0, RULES.ranksCounted));
    const { self, check } = lookUp(RULES.byControl, control);
    return { control, self: minus(self), check, lost: self <= 0 };
  },

  problem({ choices }) {
    const hat = choices.find((each) => needsDrawback(each) && !each.phrase);
    return hat ? `Give ${hat.name} a Drawback.` : "";
  },

  toFile: ({ words, choices }) => ({
    hooks: [words.hooks],
    hats: choices.map((hat) => ({
      name: hat.name,
      kind: kindOf(hat.name),
      rank: hat.points,
      powers: hat.text,
      drawbacks: needsDrawback(hat) ? [hat.phrase] : [],
    })),
  }),

  fromFile: (file) => ({
    words: { ...file, hooks: asList(file.hooks).join(" ") },
    choices: asList(file.hats).map((hat) => {
      const { name, rank, powers, drawbacks } = asRecord(hat);
      return { name, type: "hat", points: rank, text: powers, phrase: asList(drawbacks)[0] };
    }),
  }),
});
