/** Keeps a page of `hatrack serve` in step with the campaign's files. */

const POLL_MS = 100;
const RETRY_MS = 1000;
const LEAVING_MS = 1000;
const FORBIDDEN = 403;

const panel = /** @type {HTMLElement} */ (document.getElementById("-preview"));
const stopped = /** @type {HTMLElement} */ (document.getElementById("-stopped"));
const scrollKey = `hatrack-preview-scroll:${location.pathname}`;
const focusKey = `hatrack-preview-focus:${location.pathname}`;
const dismissedKey = "hatrack-preview-dismissed";
/**
 * The forms that hold something typed, by id. One of the GM's pages is redrawn round them, since a
 * reload would clear them.
 * @type {Map<string, HTMLFormElement>}
 */
export const typedIn = new Map();

/** Whether this is the real page, scrolled to the reader's place, and not a list of errors. */
let placed = false;
/** Until when the browser is taken to be waiting for another page, which a reload would cancel. */
let leavingUntil = 0;
/** Whether a form is on its way, whose answer will take this page's place. */
let sending = false;

/** @returns {Promise<{version: string, busy: boolean, token: string} | null>} null if the server has gone */
function askServer() {
  return fetch(`${panel.dataset.root}/.version`)
    .then(async (reply) => ({
      version: await reply.text(),
      busy: reply.headers.get("Hatrack-Unanswered") !== "0",
      token: reply.headers.get("Hatrack-Token") ?? "",
    }))
    .catch(() => null);
}

async function follow() {
  const shown = panel.dataset.version;
  const status = await askServer();
  if (status?.busy && Date.now() < leavingUntil) leavingUntil = Date.now() + LEAVING_MS;
  const waiting = sending || document.querySelector("a[aria-busy]") !== null;
  const leaving = Date.now() < leavingUntil || waiting || shown !== panel.dataset.version;
  stopped.hidden = status !== null || leaving;
  // After a restart there is a new token, which a form that is not redrawn needs as well.
  if (status?.token && status.version !== panel.dataset.version)
    for (const field of document.querySelectorAll("input[type=hidden][name=token]"))
      field.setAttribute("value", status.token);
  const own = document.querySelector("main")?.dataset.ownPage;
  // A refused form's page has no address that would show it again.
  if (status && status.version !== panel.dataset.version && !leaving && own !== "refused") {
    if (!typedIn.size) return location.reload();
    // If the server has gone, the next question shows it.
    await fetch(location.href)
      .then(redraw)
      .catch(() => null);
  }
  setTimeout(follow, status ? POLL_MS : RETRY_MS);
}

/**
 * Sends a form and shows the answer, without leaving the page.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Promise<boolean>} whether it did
 */
export async function sendInPlace(form, button) {
  if (sending) return false;
  sending = true;
  form.setAttribute("aria-busy", "true");
  const body = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  const address = form.getAttribute("action") ?? ""; // a field may be called "action" too
  const reply = await fetch(address, { method: "POST", body }).catch(() => null);
  const answered = reply !== null && reply.status !== FORBIDDEN; // as it is just after a restart
  if (answered) {
    typedIn.delete(form.getAttribute("id") ?? "");
    if (reply.ok) history.replaceState(null, "", reply.url);
    await redraw(reply).catch(() => null);
  }
  form.removeAttribute("aria-busy");
  sending = false;
  return answered;
}

/** Shows a page's contents, with the forms that have been typed in. @param {Response} reply */
async function redraw(reply) {
  const html = await reply.text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const [focused, spot] = [document.activeElement, focusedId()];
  saveScroll();
  for (const fold of document.querySelectorAll("details[id][open]"))
    page.getElementById(fold.id)?.setAttribute("open", "");
  for (const [id, form] of typedIn) {
    const fresh = page.getElementById(id);
    if (!form.closest("details:not([open])")) fresh?.closest("details")?.setAttribute("open", "");
    fresh?.replaceWith(form);
  }
  document.title = page.title;
  document.querySelector("main")?.replaceWith(...page.querySelectorAll("main"));
  Object.assign(panel.dataset, page.getElementById("-preview")?.dataset);
  keepRefused();
  focusOn(focused?.isConnected ? focused : document.getElementById(spot));
  await restoreScroll(true);
}

/** The id of what has the focus on one of the GM's pages, or else of the part that it is in. */
export function focusedId() {
  return document.activeElement?.closest("main[data-own-page] [id]")?.getAttribute("id") ?? "";
}

/** Lets the keyboard carry on from there, without scrolling. @param {Element | null} element */
export function focusOn(element) {
  const spot = element?.matches(":disabled") ? element.parentElement : element;
  if (!(spot instanceof HTMLElement) || spot === document.body) return;
  if (spot.tabIndex < 0) spot.tabIndex = -1;
  spot.focus({ preventScroll: true });
}

/** A long text that was refused is still unsaved, though it was typed on the page before. */
function keepRefused() {
  const id = document.querySelector("main")?.dataset.refused ?? "";
  const form = document.getElementById(id)?.querySelector("textarea")?.form;
  if (form) typedIn.set(id, form);
}

function saveScroll() {
  if (placed) sessionStorage.setItem(scrollKey, String(scrollY));
  placed = false;
}

/** @param {boolean} again Whether the reader was here already, and didn't just follow a link. */
async function restoreScroll(again) {
  if (!again) sessionStorage.removeItem(scrollKey);
  if (panel.dataset.standingIn === "true") return;
  await document.fonts.ready;
  const top = sessionStorage.getItem(scrollKey);
  if (top !== null) scrollTo(0, Number(top));
  placed = true;
}

/** Dismissed warnings stay away until they change. @param {HTMLElement} bar */
function offerDismissal(bar) {
  const key = bar.dataset.key ?? "";
  bar.hidden = sessionStorage.getItem(dismissedKey) === key;
  bar.querySelector("button")?.addEventListener("click", () => {
    sessionStorage.setItem(dismissedKey, key);
    bar.hidden = true;
  });
}

const warnings = document.getElementById("-warnings");
if (warnings) offerDismissal(warnings);
addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("main[data-own-page] form[id]");
  if (form instanceof HTMLFormElement) typedIn.set(form.getAttribute("id") ?? "", form);
});
addEventListener("beforeunload", () => {
  leavingUntil = Date.now() + LEAVING_MS;
});
addEventListener("pagehide", () => {
  saveScroll();
  sessionStorage.setItem(focusKey, focusedId());
});
addEventListener("pageshow", () => {
  const [arrival] = performance.getEntriesByType("navigation");
  const how = arrival instanceof PerformanceNavigationTiming ? arrival.type : "navigate";
  restoreScroll(how === "reload");
  if (how !== "navigate" && !focusedId())
    focusOn(document.getElementById(sessionStorage.getItem(focusKey) ?? ""));
});
// Making a printable page's PDF runs the page checks, whose warnings then come with a reload.
if (panel.dataset.pdf) fetch(panel.dataset.pdf, { method: "HEAD" }).catch(() => null);
keepRefused();
follow();
