// Loaded before the page is drawn, so that a chosen colour scheme doesn't flash.
(() => {
  const root = document.documentElement;
  root.classList.add("js");
  // Storage may be refused, on a disk or in a private window; the choice then lasts one page.
  const attempt = (action) => { try { return action(); } catch { return null; } };
  const stored = attempt(() => localStorage.getItem("hatrack-scheme"));
  if (stored) root.dataset.scheme = stored;

  function addRollButton(table) {
    const rows = [...table.querySelectorAll("tr:not(.again)")];
    const button = Object.assign(document.createElement("button"), {
      type: "button", className: "button quiet roll-one", textContent: "Roll one",
    });
    const said = Object.assign(document.createElement("span"), { className: "unseen" });
    said.setAttribute("aria-live", "polite");
    button.addEventListener("click", () => {
      const rolled = rows[Math.floor(Math.random() * rows.length)];
      for (const row of rows) row.classList.toggle("rolled", row === rolled);
      rolled.animate([{ opacity: 0.2 }, { opacity: 1 }], 250);
      said.textContent = rolled.cells[1].textContent;
    });
    table.after(button, said);
  }

  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".scheme").addEventListener("click", () => {
      const dark = root.dataset.scheme
        ? root.dataset.scheme === "dark"
        : matchMedia("(prefers-color-scheme: dark)").matches;
      root.dataset.scheme = dark ? "light" : "dark";
      attempt(() => localStorage.setItem("hatrack-scheme", root.dataset.scheme));
    });
    document.querySelectorAll("table.roll").forEach(addRollButton);
  });
})();
