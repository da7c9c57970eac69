/** Keeps the editor's line numbers in step with its text, and takes the caret to a problem. */

/** The page may be redrawn at any time, so its parts are looked for afresh. */
function editor() {
  const text = document.querySelector(".editor textarea");
  const lines = document.querySelector(".editor .lines");
  return text instanceof HTMLTextAreaElement && lines ? { text, lines } : null;
}

/** Changes only the lines that differ, so that each problem's mark moves with its line. */
function copyLines() {
  const { text, lines } = editor() ?? {};
  if (!text || !lines) return;
  const [typed, rows] = [text.value.split("\n"), [...lines.children]];
  let [start, end] = [0, 0];
  const most = Math.min(typed.length, rows.length);
  while (start < most && rows[start]?.textContent === typed[start]) start++;
  const endsAlike = () =>
    rows[rows.length - 1 - end]?.textContent === typed[typed.length - 1 - end];
  while (start + end < most && endsAlike()) end++;
  const stale = rows.slice(start, rows.length - end);
  for (const line of typed.slice(start, typed.length - end)) {
    const row =
      stale.shift() ??
      lines.insertBefore(document.createElement("div"), rows[rows.length - end] ?? null);
    row.textContent = line;
  }
  for (const row of stale) row.remove();
  text.scrollTop = 0;
}

/** Says which line the caret is in, and what is wrong there. */
function tellOfLine() {
  const { text, lines } = editor() ?? {};
  const status = document.getElementById("at-line");
  if (!text || !lines || !status) return;
  const number = text.value.slice(0, text.selectionStart).split("\n").length;
  const problem = lines.children[number - 1]?.getAttribute("data-problem");
  const words = problem ? `Line ${number}: ${problem}` : "";
  if (status.textContent !== words) status.textContent = words;
}

/** @param {string} hash Such as #line-12. */
function goTo(hash) {
  const { text, lines } = editor() ?? {};
  const row = document.getElementById(hash.slice(1));
  const index = row && lines ? [...lines.children].indexOf(row) : -1;
  if (!text || !row || index < 0) return;
  const before = text.value.split("\n").slice(0, index);
  const at = before.join("").length + index + Math.max(0, row.textContent.search(/\S/));
  text.focus({ preventScroll: true });
  text.setSelectionRange(at, at);
  row.scrollIntoView({ block: "center" });
  tellOfLine();
}

let saving = false;

addEventListener("input", copyLines);
for (const kind of ["input", "keyup", "click"]) addEventListener(kind, tellOfLine);
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#line-']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  goTo(link.hash);
});
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  editor()?.text.form?.requestSubmit();
});
addEventListener("submit", ({ target }) => {
  saving = target === editor()?.text.form;
});
addEventListener("beforeunload", (event) => {
  const text = editor()?.text;
  const unsaved = text?.value !== text?.defaultValue || document.querySelector("[data-unsaved]");
  if (unsaved && !saving) event.preventDefault();
});
addEventListener("pageshow", () => {
  saving = false;
  copyLines();
  goTo(location.hash);
});
