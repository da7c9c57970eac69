/** Keeps a page of `hatrack serve` in step with the campaign's files. */

const POLL_MS = 100;
const RETRY_MS = 1000;
const LEAVING_MS = 1000;

const panel = /** @type {HTMLElement} */ (document.getElementById("-preview"));
const stopped = /** @type {HTMLElement} */ (document.getElementById("-stopped"));
const scrollKey = `hatrack-preview-scroll:${location.pathname}`;
const dismissedKey = "hatrack-preview-dismissed";
// While the campaign has errors, a list of them stands in for the page at this address.
const standingIn = "broken" in panel.dataset;

/** Until when the browser is taken to be waiting for another page, which a reload would cancel. */
let leavingUntil = 0;

/** @returns {Promise<{version: string, busy: boolean} | null>} null if the server has gone */
function askServer() {
  return fetch("/.version")
    .then(async (reply) => ({
      version: await reply.text(),
      busy: reply.headers.get("Hatrack-Unanswered") !== "0",
    }))
    .catch(() => null);
}

async function follow() {
  const status = await askServer();
  if (status?.busy && Date.now() < leavingUntil) leavingUntil = Date.now() + LEAVING_MS;
  const leaving = Date.now() < leavingUntil;
  stopped.hidden = status !== null || leaving;
  if (status && status.version !== panel.dataset.version && !leaving) {
    if (!standingIn) sessionStorage.setItem(scrollKey, String(scrollY));
    location.reload();
  } else {
    setTimeout(follow, status ? POLL_MS : RETRY_MS);
  }
}

async function restoreScroll() {
  const top = sessionStorage.getItem(scrollKey);
  if (top === null || standingIn) return;
  sessionStorage.removeItem(scrollKey);
  await document.fonts.ready;
  scrollTo(0, Number(top));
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
addEventListener("beforeunload", () => {
  leavingUntil = Date.now() + LEAVING_MS;
});
addEventListener("load", restoreScroll);
// Making a printable page's PDF runs the page checks, whose warnings then come with a reload.
if (panel.dataset.pdf) fetch(panel.dataset.pdf, { method: "HEAD" }).catch(() => null);
follow();
