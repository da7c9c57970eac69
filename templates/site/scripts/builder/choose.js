// The first step: picking Hats or traits from the catalogue, or typing any other.
import { find } from "../dom.js";
import { all, copyOf, fill, onClick } from "../player/page.js";
import { asText, counted, matchKey } from "../player/values.js";
import { allChoices, CATALOGUE, entryFor, LOOKUPS, newChoice } from "./draft.js";
import { surpriseChoices } from "./surprise.js";

/** @type {import("./builder.js").MakeStep} */
export function chooseStep(section, { draft, changed, surprised, refuse }) {
  const input = find(section, "input", HTMLInputElement);
  /** @param {string} name */
  const held = (name) => allChoices(draft).find((each) => matchKey(each.name) === matchKey(name));

  /**
   * @param {string} name
   * @param {string} type
   */
  function add(name, type) {
    if (held(name)) return refuse(`You already have ${name}.`);
    if (draft.choices.length >= LOOKUPS.count) {
      return refuse(
        `You have ${counted(LOOKUPS.count, LOOKUPS.noun)} already. Put one back first.`,
      );
    }
    draft.choices.push(newChoice(name, type));
    input.value = "";
    changed();
  }

  /** @param {import("./draft.js").Choice} choice */
  function remove(choice) {
    draft.choices = draft.choices.filter((each) => each !== choice);
    changed();
  }

  /** @param {string} type */
  function addTyped(type) {
    const name = asText(input.value);
    const entry = entryFor(name);
    if (entry && matchKey(entry.name) === matchKey(name)) add(entry.name, entry.type);
    else if (name) add(name, type);
  }

  /** @param {import("./draft.js").Choice} choice */
  function chip(choice) {
    const item = copyOf("chip", { name: choice.name });
    item.addEventListener("click", () => {
      remove(choice);
      find(section, "h2", HTMLElement).focus({ preventScroll: true });
    });
    return item;
  }

  function update() {
    const typed = asText(input.value);
    for (const { name, aliases, tile } of CATALOGUE) {
      tile.setAttribute("aria-pressed", String(Boolean(held(name))));
      tile.hidden = ![name, ...aliases].some((each) => matchKey(each).includes(matchKey(typed)));
    }
    for (const group of all(section, ".group")) {
      group.hidden = !group.querySelector("[data-entry]:not([hidden])");
      if (typed) group.setAttribute("open", "");
    }
    fill(section, { typed, chosen: draft.choices.map(chip) });
  }

  for (const { name, type, tile } of CATALOGUE) {
    tile.addEventListener("click", () => {
      const choice = held(name);
      if (choice) remove(choice);
      else add(name, type);
    });
  }
  input.addEventListener("input", update);
  input.addEventListener("keydown", ({ key, isComposing }) => {
    const [only, other] = new Set(LOOKUPS.mix);
    if (key === "Enter" && !isComposing && (!other || entryFor(input.value))) addTyped(only);
  });
  onClick(section, {
    own: (button) => {
      addTyped(button.dataset.type ?? "");
      input.focus();
    },
    surprise: () => {
      surpriseChoices(draft);
      surprised();
    },
  });
  return { enter() {}, update };
}
