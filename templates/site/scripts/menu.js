// The menu on a narrow screen. Without scripts it stands at the foot of the page.
import { find } from "./dom.js";

/** Makes the Menu button open it. The backdrop, Escape and leaving it all close it. */
export function startMenu() {
  const button = find(document, "button.open-menu", HTMLButtonElement);
  const menu = find(document, ".menu", HTMLElement);

  /** @param {boolean} open */
  function show(open) {
    menu.classList.toggle("open", open);
    button.setAttribute("aria-expanded", String(open));
    if (open) scrollToCurrent();
  }

  /** Brings this page's line into view, in a menu that is longer than the screen. */
  function scrollToCurrent() {
    const line = menu.querySelector("[aria-current]");
    if (line instanceof HTMLElement && line.offsetTop + line.offsetHeight > menu.clientHeight) {
      menu.scrollTop = line.offsetTop - menu.clientHeight / 2;
    }
  }

  scrollToCurrent();
  button.addEventListener("click", () => show(!menu.classList.contains("open")));
  find(document, ".menu + .backdrop", HTMLElement).addEventListener("click", () => show(false));
  addEventListener("pagehide", () => show(false));
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Node && target !== button && !menu.contains(target)) show(false);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.classList.contains("open")) return;
    show(false);
    button.focus();
  });
}
