// The last step, and what a link opens: the finished character, to send, download or print.
import { element, find } from "../dom.js";
import { all, copyOf, fill, MAIN, onClick, PAGE } from "../player/page.js";
import { linkTo, sendPanel } from "../player/send.js";

/**
 * Returns a copy of some data without its empty texts and lists.
 * @param {object} data
 * @returns {Record<string, unknown>}
 */
function withoutBlanks(data) {
  /** @type {(key: string, value: unknown) => unknown} */
  const keep = (_, value) => (String(value) === "" ? undefined : value);
  return JSON.parse(JSON.stringify(data, keep));
}

/**
 * Returns a character file. Values are written as JSON, which YAML reads as it stands.
 * @param {Record<string, unknown>} character
 */
function yaml(character) {
  /** @param {[string, unknown]} pair */
  const line = ([key, value]) => `${key}: ${JSON.stringify(value)}\n`;
  /** @param {object} item */
  const block = (item) => `  - ${Object.entries(item).map(line).join("    ")}`;
  const parts = Object.entries({ game: PAGE.game, ...character }).map(([key, value]) =>
    Array.isArray(value) && typeof value[0] === "object"
      ? `${key}:\n${value.map(block).join("")}`
      : line([key, value]),
  );
  return parts.join("");
}

/** @param {Record<string, unknown>} character */
function download(character) {
  const words = String(character.name)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["character"];
  // A type that the browser doesn't know keeps it from adding .txt to the name.
  const file = new Blob([yaml(character)], { type: "application/octet-stream" });
  const name = `${words.join("-").slice(0, 60)}.yaml`;
  element("a", { href: URL.createObjectURL(file), download: name }).click();
}

/**
 * Sets up the finished sheet. Returns the function that shows a draft on it.
 * @param {HTMLElement} section
 * @param {import("./draft.js").Game} game
 * @returns {(draft: import("./draft.js").Draft) => void}
 */
export function finishedSheet(section, game) {
  const setLink = sendPanel(find(section, ".send", HTMLElement));
  /** @type {Record<string, unknown>} */
  let character = {};
  onClick(section, { print: () => print(), download: () => download(character) });
  return (draft) => {
    const keys = all(MAIN, "textarea[name]").map((field) => field.getAttribute("name") ?? "");
    const words = Object.fromEntries(keys.map((key) => [key, draft.words[key] ?? ""]));
    const blocks = draft.choices.map((choice) => copyOf("block", game.describe(choice, draft)));
    fill(section, { sheet: [copyOf("sheet", { ...words, ...game.summarise(draft), blocks })] });
    character = withoutBlanks({ id: draft.id, ...words, ...game.toFile(draft) });
    setLink(linkTo({ character }));
  };
}
