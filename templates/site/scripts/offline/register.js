// Asks the service worker to keep this page for when there is no signal.
import { ROOT } from "../data.js";
import { fill, MAIN } from "../player/page.js";
import { SERVER_FORM } from "../player/send.js";

/** A page on a disk needs no copy, and a preview must never show one. */
export async function keepOffline() {
  const workers = location.protocol === "file:" ? null : navigator.serviceWorker;
  if (!workers) return;
  if (SERVER_FORM) return (await workers.getRegistration())?.unregister();
  workers.onmessage = () => fill(MAIN, { offline: true });
  try {
    await workers.register(`${ROOT}offline.js`);
  } catch {
    return; // A private window may refuse.
  }
  const own = [...document.images].map(({ src }) => src).filter((src) => src.includes("/own/"));
  const registration = await workers.ready;
  const ask = () => registration.active?.postMessage([location.href, ...own]);
  // A new build's worker may take over before the old one has answered.
  workers.addEventListener("controllerchange", ask);
  ask();
}
