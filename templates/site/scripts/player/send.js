// Getting a link to the GM, and opening one that has arrived.
import { find } from "../dom.js";
import { decode, encode } from "./link.js";
import { fill, MAIN, onClick, PAGE } from "./page.js";
import { asRecord } from "./values.js";

/** The form by which `hatrack serve` takes a link. A published site has none. */
export const SERVER_FORM = document.querySelector("form#hatrack-import");

/**
 * Returns a link to this page that carries a character or a report.
 * @param {object} contents
 */
export function linkTo(contents) {
  const address = PAGE.address || location.href.split(/[?#]/)[0];
  return `${address}#${encode({ game: PAGE.game, campaign: PAGE.campaign, ...contents })}`;
}

/**
 * Makes a panel's buttons send its link. Returns the function that sets the link.
 * @param {HTMLElement} panel
 * @param {() => void} [onSent] Called when the link is about to leave the page.
 * @returns {(link: string) => void}
 */
export function sendPanel(panel, onSent = () => {}) {
  const field = find(panel, "input", HTMLInputElement);

  async function copy() {
    onSent();
    field.select();
    // The newer way to copy needs HTTPS, which a site on a home network may lack.
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(field.value))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    fill(panel, { copied, uncopied: !copied });
  }

  async function send() {
    onSent();
    try {
      await navigator.share({ url: field.value });
    } catch (error) {
      // Unless the player closed the phone's list of apps, there was none to show.
      if (!(error instanceof DOMException && error.name === "AbortError")) copy();
    }
  }

  function add() {
    if (!(SERVER_FORM instanceof HTMLFormElement)) return;
    onSent();
    find(SERVER_FORM, "[name=link]", HTMLInputElement).value = field.value;
    SERVER_FORM.submit();
  }

  onClick(panel, { copy, send, add });
  field.addEventListener("copy", onSent);
  fill(panel, { served: Boolean(SERVER_FORM) });
  return (link) => {
    if (field.value === link) return;
    field.value = link;
    fill(panel, { copied: false, uncopied: false });
  };
}

/**
 * Calls `show` with what the address's link holds under a key, now and whenever it changes.
 * With no link, or one that can't be read, that is null, and the page says why.
 * @param {"character" | "report"} key
 * @param {(contents: Record<string, unknown> | null) => void} show
 */
export function onLink(key, show) {
  function open() {
    const link = decode(location.hash);
    const payload = asRecord(link?.payload);
    const fits = payload.game === PAGE.game && key in payload;
    const fault = link && !fits ? (link.fault ?? "foreign") : "";
    fill(MAIN, { cut: fault === "cut", newer: fault === "newer", foreign: fault === "foreign" });
    show(fits ? asRecord(payload[key]) : null);
  }
  // Our own anchors, such as the one that skips to the page, leave it as it is.
  addEventListener("hashchange", () => location.hash.startsWith("#-") || open());
  open();
}
