// What Python put in the page, and the few ways in which the scripts change its markup.
import { ROOT } from "../data.js";
import { find } from "../dom.js";
import { store, stored } from "../storage.js";

/** @typedef {Record<string, string | number | boolean | (Node | string)[]>} Values */

/**
 * `address` is where this page is published, if the campaign says.
 * @type {{game: string, campaign: string, address: string, lookups: unknown}}
 */
export const PAGE = JSON.parse(find(document, "#-data", HTMLScriptElement).text);
export const MAIN = find(document, "main", HTMLElement);

/**
 * Returns every element that a selector finds, the parent included.
 * @param {Element} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  const found = [
    ...(parent.matches(selector) ? [parent] : []),
    ...parent.querySelectorAll(selector),
  ];
  return /** @type {HTMLElement[]} */ (found);
}

/**
 * Fills each `data-text="NAME"` element with that value, as text or as nodes.
 * A `data-if="NAME"` element is shown only if the value is true, and `data-unless` the reverse.
 * @param {Element} parent
 * @param {Values} values
 */
export function fill(parent, values) {
  for (const [name, value] of Object.entries(values)) {
    const list = Array.isArray(value);
    const truth = Boolean(list ? value.length : value);
    for (const part of all(parent, `[data-if="${name}"]`)) part.hidden = !truth;
    for (const part of all(parent, `[data-unless="${name}"]`)) part.hidden = truth;
    for (const part of all(parent, `[data-text="${name}"]`)) {
      // A screen reader would say a live region again, although it had not changed.
      if (!list && part.textContent === String(value)) continue;
      part.textContent = list ? "" : String(value);
      if (list) part.append(...value);
    }
  }
}

/**
 * Returns a filled copy of one of the page's templates.
 * @param {string} id
 * @param {Values} [values]
 */
export function copyOf(id, values = {}) {
  const { content } = find(document, `#-${id}`, HTMLTemplateElement);
  const copy = find(document.importNode(content, true), "*", HTMLElement);
  fill(copy, values);
  return copy;
}

/**
 * Gives each `data-action="NAME"` button its action.
 * @param {Element} parent
 * @param {Record<string, (button: HTMLElement) => void>} actions
 */
export function onClick(parent, actions) {
  for (const [name, action] of Object.entries(actions)) {
    for (const button of all(parent, `[data-action="${name}"]`)) {
      button.addEventListener("click", () => {
        if (button.getAttribute("aria-disabled") !== "true") action(button);
      });
    }
  }
}

/**
 * Turns buttons on or off. Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} parent
 * @param {Record<string, boolean>} actions
 */
export function enable(parent, actions) {
  for (const [name, on] of Object.entries(actions)) {
    for (const button of all(parent, `[data-action="${name}"]`)) {
      button.setAttribute("aria-disabled", String(!on));
    }
  }
}

/**
 * Returns a place in the browser's storage that no other campaign or page shares.
 * @param {string} name
 */
export function storagePlace(name) {
  const site = new URL(ROOT || ".", location.href).pathname;
  const key = `hatrack ${JSON.stringify([site, PAGE.game, PAGE.campaign, name])}`;
  let refused = "";
  return {
    /** @returns {unknown} */
    read() {
      try {
        return JSON.parse(refused || stored(key) || "null");
      } catch {
        return null;
      }
    },
    /** @param {object | string} value */
    write(value) {
      const text = JSON.stringify(value);
      refused = store(key, text) ? "" : text;
      fill(MAIN, { unsaved: Boolean(refused) });
    },
  };
}
