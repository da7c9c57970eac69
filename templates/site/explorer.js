// Looks chances up in tables that Python made. No rule of any game is written here.
document.querySelectorAll(".explorer").forEach((form, panel) => {
  const COLUMNS = 11;
  const dials = [...form.querySelectorAll("[data-weight]")].sort((a, b) => a.dataset.place - b.dataset.place);
  const axis = form.elements[form.dataset.axis];
  const chart = form.querySelector(".chart");
  const valueOf = (dial) => Number(dial.type === "checkbox" ? dial.checked : dial.value);
  const make = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });
  const inWords = (shown) => (shown === "–" ? "0%" : `${shown}%`);

  function rowAt(table, axisValue) {
    const number = dials.reduce((sum, dial) => sum + dial.dataset.weight * (dial === axis ? axisValue : valueOf(dial)), 0);
    return table.rows[Math.min(Math.max(number - table.first, 0), table.rows.length - 1)];
  }

  function column(choice, row) {
    const bars = make("div", "bars");
    row.forEach(([, height], series) => {
      bars.appendChild(make("div", `series-${series + 1}`)).style.height = `${height * 100}%`;
    });
    const element = make("div", choice.selected ? "column chosen" : "column");
    element.append(make("span", "", row[0][0]), bars, make("b", "", choice.text));
    element.addEventListener("click", () => { choice.selected = true; show(); });
    return element;
  }

  function show() {
    const table = window.hatrackOdds[panel][dials.filter((dial) => dial.dataset.weight === "0").map(valueOf).join()];
    form.querySelector(".no-table").hidden = Boolean(table);
    form.querySelector(".stats").hidden = chart.hidden = !table;
    if (!table) return;
    const chances = rowAt(table, valueOf(axis));
    form.querySelectorAll(".stats dd").forEach((cell, series) => { cell.textContent = inWords(chances[series][0]); });
    const first = Math.max(0, Math.min(axis.selectedIndex - (COLUMNS >> 1), axis.length - COLUMNS));
    const columns = [...axis.options].slice(first, first + COLUMNS).map((choice) => [choice, rowAt(table, Number(choice.value))]);
    chart.replaceChildren(...columns.map((each) => column(...each)));
    chart.setAttribute("aria-label", columns.map(([choice, row]) => `${choice.text}: ${inWords(row[0][0])}`).join(", "));
  }

  form.addEventListener("input", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("pageshow", show);
  show();
});
