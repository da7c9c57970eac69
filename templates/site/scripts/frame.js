// What every page does. It runs before the page is drawn, so that chosen colours don't flash.
import { startMenu } from "./menu.js";
import { addRollButtons } from "./roll-tables.js";
import { restoreScheme, startSchemeButton } from "./scheme.js";

document.documentElement.classList.add("js");
restoreScheme();
addEventListener("DOMContentLoaded", () => {
  startSchemeButton();
  startMenu();
  addRollButtons();
});
