// Whose changes the browser holds. A file's name, and so a page's address, can pass to another
// character, so everyone who has had this page on this phone has storage of their own.
import { storagePlace } from "../player/page.js";
import { asList, asRecord, asText } from "../player/values.js";
import { SHEET } from "./changes.js";

/** @typedef {{id: string, name: string, asked: boolean}} Owner */

const place = storagePlace(`owners/${SHEET.stem}`);
const ID = SHEET.id ?? "";
/** @type {Owner[]} */
const owners = asList(place.read())
  .map(asRecord)
  .map(({ id, name, asked }) => ({ id: asText(id), name: asText(name), asked: Boolean(asked) }));

/** Returns this character's number among the owners. They may have gained an id since. */
function register() {
  const name = asText(SHEET.name);
  const byId = owners.findIndex(({ id }) => id && id === ID);
  const byName = owners.findIndex((owner) => !owner.id && owner.name === name);
  const number = [byId, byName].find((index) => index >= 0) ?? owners.length;
  owners[number] = { id: ID, name, asked: false };
  place.write(owners);
  return number;
}
const NUMBER = register();

/**
 * Returns a character's place in the browser's storage, for one kind of thing.
 * @param {string} kind
 * @param {number} [number] Which owner's, if not this character's.
 */
export function placeFor(kind, number = NUMBER) {
  return storagePlace(`${kind}/${SHEET.stem}${number ? `/${number}` : ""}`);
}

/** Returns the earlier owners who may be this character, as there are no two ids to compare. */
export function possibleOwners() {
  return owners.flatMap(({ id, name, asked }, number) =>
    number === NUMBER || asked || (id && ID) ? [] : [{ name, number }],
  );
}

/**
 * Notes that the player has said whether an earlier owner is this character.
 * @param {number} number
 */
export function noteAsked(number) {
  owners[number].asked = true;
  place.write(owners);
}
