// What every page needs for reading: its colour scheme, a menu for the keyboard, and folds that stay as they were left.

// The system's scheme holds, unless the reader has chosen the other one.
const system = matchMedia("(prefers-color-scheme: dark)");
const systemScheme = () => (system.matches ? "slate" : "default");
const schemeButton = document.querySelector(".wk-scheme");
let chosen = __md_get("scheme");

function showScheme() {
  const scheme = (document.body.dataset.mdColorScheme = chosen ?? systemScheme());
  schemeButton.title = schemeButton.ariaLabel = `Switch to ${scheme === "slate" ? "light" : "dark"} mode`;
}
schemeButton.addEventListener("click", () => {
  const other = document.body.dataset.mdColorScheme === "slate" ? "default" : "slate";
  __md_set("scheme", (chosen = other === systemScheme() ? null : other));
  showScheme();
});
system.addEventListener("change", showScheme);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) chosen = __md_get("scheme");
  showScheme();
});
showScheme();

// The menu's controls are labels of checkboxes. Material presses a focused label on Enter.
const drawer = document.querySelector("#__drawer");
const menu = Object.assign(document.querySelector('.md-header [for="__drawer"]'), { tabIndex: 0, role: "button", ariaExpanded: "false" });
const panels = document.querySelector(".md-nav--primary");
const slides = matchMedia("(max-width: 76.234em)");

/** The focus goes to the title of the panel that is on top. */
function followMenu() {
  menu.ariaExpanded = String(drawer.checked);
  if (!drawer.checked) return panels.contains(document.activeElement) && menu.focus({ preventScroll: true });
  let panel = panels;
  for (let next; (next = panel.querySelector(":scope > ul > li > :checked ~ nav")); ) panel = next;
  for (const label of panel.querySelectorAll("label")) label.tabIndex = 0;
  panel.querySelector(".md-nav__title").focus({ preventScroll: true });
}
document.addEventListener("change", ({ target }) => slides.matches && target.matches("#__drawer, .md-nav__toggle") && followMenu());
document.addEventListener("keydown", (event) => {
  if (event.key === " " ? event.target.matches("label[tabindex]") : event.key === "Escape" && drawer.checked) {
    event.preventDefault();
    (event.key === " " ? event.target : menu).click();
  }
});

// On a phone the formula sheet starts with its chapters folded.
if (matchMedia("(max-width: 59.984em)").matches) {
  for (const chapter of document.querySelectorAll(".wk-sheet > details:not(:has(:target))")) chapter.open = false;
}
document.querySelector(".wk-sheet")?.classList.add("wk-settled");

// A reload or Back finds the folds as they were left. Any other visit starts afresh, so that it gives no answer away.
const folds = [...document.querySelectorAll("article details")];
const foldsKey = `folds ${location.pathname}`;
try {
  const left = __md_get(foldsKey, sessionStorage);
  if (performance.getEntriesByType("navigation")[0].type !== "navigate" && left?.length === folds.length) {
    folds.forEach((fold, index) => (fold.open = left[index]));
  }
  document.addEventListener("visibilitychange", () => __md_set(foldsKey, folds.map(({ open }) => open), sessionStorage));
} catch {} // storage is blocked
