// Texts and numbers. A link or a browser's storage may hold anything, so each is read as its type.
const LONGEST_TEXT = 2000;

/**
 * Returns a value as one tidy line of text.
 * @param {unknown} value
 */
export function asText(value) {
  if (typeof value !== "string") return "";
  const text = value.slice(0, LONGEST_TEXT);
  return text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
}

/** @param {unknown} value */
export function asNumber(value) {
  return Number.isSafeInteger(value) ? Number(value) : 0;
}

/**
 * @param {unknown} value
 * @returns {unknown[]}
 */
export function asList(value) {
  return Array.isArray(value) ? value : [];
}

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
export function asRecord(value) {
  return typeof value === "object" ? { ...value } : {};
}

/**
 * Returns the form in which names compare, whatever their case, accents and spacing.
 * @param {string} name
 */
export function matchKey(name) {
  const plain = name.replace(/[‘’‛ʼ`´′]/g, "'").normalize("NFKD");
  const folded = plain.toUpperCase().toLowerCase();
  return folded.replace(/[\u0300-\u036f]|[\s_\p{Pd}\p{Cf}]/gu, "") || folded;
}

/** @param {number} number */
export function minus(number) {
  return String(number).replace("-", "−");
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? minus(number) : `+${number}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Returns one item at random.
 * @template Item
 * @param {Item[]} items
 */
export function pick(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/**
 * Returns a row of a lookup that Python wrote. Beyond either end, nothing changes any more.
 * @template Row
 * @param {{first: number, rows: Row[]}} lookup
 * @param {number} number
 */
export function lookUp({ first, rows }, number) {
  return rows[Math.min(Math.max(number - first, 0), rows.length - 1)];
}
