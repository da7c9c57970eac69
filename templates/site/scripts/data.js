// Data comes as a script that sets a global, because a page on a disk can fetch nothing else.
import { element } from "./dom.js";

/** The way from this page to the site's root, such as "../". */
export const ROOT = document.documentElement.dataset.root ?? "";

/**
 * Returns what a data file under assets/ holds. It tries twice, and a later call tries again.
 * @param {string} file
 * @param {string} name The global that the file sets.
 * @returns {Promise<unknown>}
 */
export function loadData(file, name) {
  const attempt = () =>
    new Promise((resolve, reject) => {
      const script = element("script", { src: `${ROOT}assets/${file}` });
      // A file that was cut short also "loads", but sets nothing.
      script.onload = script.onerror = () => {
        script.remove();
        if (name in window) resolve(Reflect.get(window, name));
        else reject(new Error(`${file} did not load`));
      };
      document.head.append(script);
    });
  return attempt().catch(attempt);
}
