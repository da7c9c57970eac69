/** Points each document's link at the paper, style and so on that are chosen above the list. */

/** @param {HTMLFormElement} form */
function follow(form) {
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const folder = form.dataset.folder + chosen.map(([, value]) => value).join("_");
  for (const link of document.querySelectorAll("a"))
    if (link.dataset.path)
      link.setAttribute("href", `${folder}/${link.dataset.path}${link.search}`);
  // So that Back, and a reload after a save, come to the same choices.
  history.replaceState(null, "", `?${new URLSearchParams(chosen)}`);
}

/** Copies a choice into the settings, so that saving them keeps it. @param {HTMLSelectElement} choice */
function offerToKeep({ name, value }) {
  const key = { sides: "duplex", sheets: "fillable" }[name] ?? name;
  const setting = document.getElementById(`settings-${key}`);
  if (setting instanceof HTMLInputElement) setting.checked = value === "form";
  if (setting instanceof HTMLSelectElement) setting.value = value === "one" ? "" : value;
}

addEventListener("change", ({ target }) => {
  const form = target instanceof Element && target.closest("form.choices");
  if (!(form instanceof HTMLFormElement)) return;
  follow(form);
  if (target instanceof HTMLSelectElement) offerToKeep(target);
});
