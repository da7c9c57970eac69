// A button under each table that is rolled on, to pick one of its rows.
import { element } from "./dom.js";

/** Adds the button to every such table. */
export function addRollButtons() {
  for (const table of document.querySelectorAll("table.roll")) {
    const rows = [...table.querySelectorAll("tr:not(.again)")];
    const button = element(
      "button",
      { type: "button", className: "button quiet roll-one" },
      "Roll on this table",
    );
    const announced = element("span", { className: "unseen" });
    announced.setAttribute("aria-live", "polite");
    button.addEventListener("click", () => {
      const rolled = rows[Math.floor(Math.random() * rows.length)];
      for (const row of rows) row.classList.toggle("rolled", row === rolled);
      rolled.animate([{ opacity: 0.2 }, { opacity: 1 }], 250);
      announced.textContent = rolled.querySelector("td")?.textContent ?? "";
    });
    table.after(button, announced);
  }
}
