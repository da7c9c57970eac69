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

addEventListener("change", ({ target }) => {
  const form = target instanceof Element && target.closest("form.choices");
  if (form instanceof HTMLFormElement) follow(form);
});
