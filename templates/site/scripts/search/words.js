// English words as search compares them: without case, accents, endings or small typos.

export const WORD = /[\p{L}\p{N}\p{M}]+(?:['’]\p{L}+)?/gu;

/** @type {Record<string, string>} */
const UNACCENTED = { ł: "l", ø: "o", đ: "d", ß: "ss", æ: "ae", œ: "oe", ı: "i" };

/**
 * Returns a word in lower case, without accents or apostrophes.
 * @param {string} word
 */
export function plain(word) {
  return word
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .replace(/[łøđßæœı]/g, (letter) => UNACCENTED[letter]);
}

/**
 * Returns the plain words of a text.
 * @param {string} text
 */
export function wordsIn(text) {
  return (text.match(WORD) ?? []).map(plain);
}

// A word as short as "cap" or "hat" means something else with an e, so there the e is kept.
const SHORT = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/**
 * Returns what a word's forms have in common: "raise", "raises" and "raising" all give "rais".
 * @param {string} word
 */
export function stem(word) {
  return word
    .replace(/^(.{2,})ie[sd]$/, "$1y")
    .replace(/^(.+l)ves$/, "$1f")
    .replace(/^(.+[^su])s$/, "$1")
    .replace(/^(.*[aeiouy].*)ing$|^(.*[aeiouy].*[^e]|.i)ed$/, (_, a, b) =>
      SHORT.test(a ?? b) ? `${a ?? b}e` : (a ?? b),
    )
    .replace(/^(.{4,})(?:ment|ion|ure|ly)$/, "$1")
    .replace(/^(.{2,})e$/, (whole, rest) => (SHORT.test(rest) ? whole : rest))
    .replace(/^(.{2,})(\D)\2$/, "$1$2");
}

/**
 * Returns how many letters must be added, removed, changed or swapped to turn one word into another.
 * @param {string} a
 * @param {string} b
 */
function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1];
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

/**
 * Returns the words that a mistyped one is closest to. A long word may have two typos.
 * @param {string} typed
 * @param {Set<string>} words
 */
export function nearestTo(typed, words) {
  const most = typed.length < 3 || /\d/.test(typed) ? 0 : typed.length < 7 ? 1 : 2;
  // A short word with another first letter is most likely another word.
  const alike = [...words]
    .filter((word) => word.length > 2 && Math.abs(word.length - typed.length) <= most)
    .filter((word) => typed.length > 4 || typed.slice(0, 2).includes(word[0]));
  const distances = alike.map((word) => editDistance(typed, word));
  const least = distances.reduce((a, b) => Math.min(a, b), most);
  return alike.filter((_, at) => distances[at] === least);
}
