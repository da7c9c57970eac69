// The third step: the character's name, and whatever else is only words.
import { all, onClick } from "../player/page.js";
import { asText } from "../player/values.js";
import { another, wordsFor } from "./surprise.js";

/** @type {import("./builder.js").MakeStep} */
export function wordsStep(section, { draft, changed, surprised }) {
  const inputs = /** @type {HTMLTextAreaElement[]} */ (all(section, "[name]"));

  function enter() {
    for (const input of inputs) input.value = draft.words[input.name] ?? "";
  }

  for (const input of inputs) {
    input.addEventListener("input", () => {
      draft.words[input.name] = asText(input.value);
      changed();
    });
  }
  onClick(section, {
    idea: ({ dataset: { field = "" } }) => {
      draft.words[field] = another(() => wordsFor(draft, field), draft.words[field]);
      enter();
      surprised();
    },
  });
  return { enter, update() {} };
}
