// The practice page's table of progress, and its Export, Import and Erase buttons.
import { app, matching } from "./bank.js";
import { opened, written } from "./file.js";
import * as progress from "./progress.js";

const picker = app.querySelector("[type=file]");
const say = (text) => (app.querySelector(".wk-filed").textContent = text);
const on = (action, listener) => app.querySelector(`[data-do=${action}]`).addEventListener("click", listener);

progress.watch(() => {
  const questions = matching();
  for (const row of app.querySelectorAll("[data-folder]")) {
    const own = questions.filter(({ page }) => page.folder === row.dataset.folder);
    const [solved, ...others] = ["solved", "missed", "due", "starred"].map((word) => own.filter(({ standing }) => standing[word]).length);
    [`${solved} of ${own.length}`, ...others].forEach((text, column) => (row.cells[column + 1].textContent = text));
    row.style.setProperty("--solved", `${(100 * solved) / (own.length || 1)}%`);
  }
  app.querySelector(".wk-unkept").textContent = progress.isKept() ? "" : progress.UNKEPT;
});

on("export", () => {
  const href = URL.createObjectURL(new Blob([written(progress.histories())], { type: "application/json" }));
  const download = `workings-progress-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
});

on("import", () => picker.click());
picker.addEventListener("change", async () => {
  if (!picker.files.length) return;
  try {
    const histories = await opened(picker.files[0]);
    progress.merge(histories);
    say(`Imported your progress on ${histories.size} question${histories.size === 1 ? "" : "s"}.`);
  } catch (error) {
    say(`Nothing was imported, because ${error.message}.`);
  }
  picker.value = "";
});

on("erase", () => {
  if (!confirm("Erase every result and star in this browser? Only an exported file can bring them back.")) return;
  progress.erase();
  say("Your progress is erased.");
});
