/** Lets files be dropped anywhere on the Party page. */

// Each save puts this field in a new form, or in none while the campaign has errors.
const chooser = /** @type {HTMLInputElement} */ (document.querySelector("form.import [type=file]"));

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  chooser.form?.classList.add("ready");
});
addEventListener("dragleave", () => chooser.form?.classList.remove("ready"));
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  chooser.form?.classList.remove("ready");
  chooser.files = event.dataTransfer.files;
  chooser.form?.querySelector("button")?.click();
});
