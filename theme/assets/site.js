// Waits for the reader to want something, and only then loads the code that does it.
const dialog = document.querySelector(".wk-search");

async function openSearch(query) {
  dialog.showModal();
  if (query) dialog.querySelector("input").value = query;
  dialog.querySelector("input").select();
  const status = dialog.querySelector("[role=status]");
  if (!dialog.querySelector("link")) {
    status.textContent = "Loading the index…";
    const index = { rel: "preload", as: "fetch", crossOrigin: "", href: new URL("search.json", import.meta.url) };
    dialog.append(Object.assign(document.createElement("link"), index)); // it need not wait for the scripts
  }
  const unloaded = () => (status.textContent = "Search could not be loaded. Check your connection, and reload the page.");
  import("./search.js").then(({ update }) => update(), unloaded);
}

document.addEventListener("click", async ({ target }) => {
  const search = target.closest("[data-search]")?.dataset.search;
  if (search !== undefined) {
    const lastPart = location.pathname.split("/").findLast((part) => part);
    openSearch(search === "address" && lastPart.replace(/\.\w+$/, "").replace(/[-_]|%20/g, " "));
  }
  if (target === dialog || target.matches(".wk-search button") || target.closest(".wk-search a")) dialog.close();
});

document.addEventListener("keydown", (event) => {
  const typing = dialog.open || event.target.matches("select, textarea");
  if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    openSearch();
  } else if (event.key === "Escape" && dialog.open) {
    event.preventDefault(); // or it would only empty the box
    dialog.close();
  }
});
dialog.addEventListener("submit", (event) => event.preventDefault());
if (new URLSearchParams(location.search).has("found")) import("./search-landing.js");

// Material leaves wide tables and, on a touch screen, wide code out of the keyboard's reach.
document$.subscribe(() => {
  for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) table.tabIndex = 0;
});
function keepCodeFocusable() {
  for (const code of document.querySelectorAll("pre > code:not([tabindex])")) code.tabIndex = 0;
}
keepCodeFocusable();
new MutationObserver(keepCodeFocusable).observe(document.querySelector("article"), { subtree: true, attributeFilter: ["tabindex"] });
