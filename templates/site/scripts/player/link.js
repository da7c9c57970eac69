// The part of a link after its #, which carries a character or a report to `hatrack import`.
// It reads hatrack1.LENGTH.CRC.DATA. The data is JSON in base32, as chat apps leave that whole.
const VERSION = 1;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz234567";
const ID_LENGTH = 10;

/** Returns a random id, by which `hatrack import` knows a change or a character again. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/**
 * Returns the CRC-32 of some bytes, as eight hexadecimal digits.
 * @param {Iterable<number>} bytes
 */
export function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/**
 * Returns the same bits in groups of another width. The last group may be short.
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
function regroup(values, from, to) {
  const bits = values.map((value) => value.toString(2).padStart(from, "0")).join("");
  return bits.match(new RegExp(`.{1,${to}}`, "g")) ?? [];
}

/**
 * Returns the text that goes after a link's #.
 * @param {object} payload
 */
export function encode(payload) {
  const bytes = [...new TextEncoder().encode(JSON.stringify(payload))];
  const groups = regroup(bytes, 8, 5);
  const data = groups.map((bits) => ALPHABET[parseInt(bits.padEnd(5, "0"), 2)]).join("");
  return `hatrack${VERSION}.${data.length}.${checksum(bytes)}.${data}`;
}

/**
 * Returns what a link carries, or why it can't be read. Any other anchor gives null.
 * @param {string} hash
 * @returns {{payload?: unknown, fault?: "newer" | "cut"} | null}
 */
export function decode(hash) {
  const parts = /^#hatrack(\d*)\.?(\d*)\.?(\w*)\.?([a-z2-7]*)/.exec(hash.toLowerCase());
  if (!parts) return null;
  const [, version, length, crc, data] = parts;
  if (Number(version) > VERSION) return { fault: "newer" };
  const values = [...data.slice(0, Number(length))].map((letter) => ALPHABET.indexOf(letter));
  const groups = regroup(values, 5, 8).filter((bits) => bits.length === 8);
  const bytes = Uint8Array.from(groups, (bits) => parseInt(bits, 2));
  try {
    if (checksum(bytes) === crc) return { payload: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {}
  return { fault: "cut" };
}
