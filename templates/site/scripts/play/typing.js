// What a player has begun to type, which is kept so that a reload loses none of it.
import { asRecord } from "../player/values.js";
import { placeFor } from "./owner.js";

const place = placeFor("typing");

/**
 * Keeps a field's text, and brings back what it last held. Returns the function that sets it.
 * @param {HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} key
 * @returns {(text: string) => void}
 */
export function keepTyping(field, key) {
  const keep = () => place.write({ ...asRecord(place.read()), [key]: field.value || undefined });
  const [saved, section] = [asRecord(place.read())[key], field.closest("details")];
  if (typeof saved === "string") field.value = saved;
  if (section && field instanceof HTMLTextAreaElement && field.value) section.open = true;
  field.addEventListener("input", keep);
  return (text) => {
    field.value = text;
    keep();
  };
}
