/** Lets files be dropped anywhere on the preview's first page, and keeps a paste over a reload. */

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.import"));
const chooser = /** @type {HTMLInputElement} */ (form.elements.namedItem("files"));
const pasted = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("link"));
const pastedKey = "hatrack-preview-pasted";

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("ready");
});
addEventListener("dragleave", () => form.classList.remove("ready"));
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  form.classList.remove("ready");
  chooser.files = event.dataTransfer.files;
  form.querySelector("button")?.click();
});

pasted.value = sessionStorage.getItem(pastedKey) ?? "";
pasted.addEventListener("input", () => sessionStorage.setItem(pastedKey, pasted.value));
form.addEventListener("submit", () => sessionStorage.removeItem(pastedKey));
