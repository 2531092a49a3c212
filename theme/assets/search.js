// The search dialog. This file, the ranking and the index load when it is first opened.
import { searcher } from "./search-index.js";
// Named here too, so that all are requested at once.
import "./search-passage.js";
import "./search-query.js";
import "./search-words.js";

const PATIENCE_MS = { index: 30_000, passages: 4_000 };
const dialog = document.querySelector(".wk-search");
const [input, status, list] = ["input", "[role=status]", "ol"].map((part) => dialog.querySelector(part));
const inSite = (path) => new URL(`../${path}`, import.meta.url);
const fetched = async (path, patience) => (await fetch(inSite(path), { signal: AbortSignal.timeout(patience) })).json();
const texts = new Map();
let loading;
let answered;

/** A page whose passages do not arrive is still listed, by its title. */
function textOf(url) {
  const missing = () => texts.delete(url) && { description: "", sections: [] };
  if (!texts.has(url)) texts.set(url, fetched(`${url}search.json`, PATIENCE_MS.passages).catch(missing));
  return texts.get(url);
}

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function row({ url, title, heading, parts }) {
  const words = parts.map(({ text, found }) => (found ? element("mark", text) : text));
  const link = element("a", element("b", title), heading && ` › ${heading}`, element("small", ...words));
  link.href = inSite(url);
  return element("li", link);
}

function verdict(query, { covered, isFormula, isSubject, without, results: { length } }) {
  const found = length === 1 ? "1 page found" : `The best ${length} pages found`;
  if (covered) return without.length ? `${found}. ${length === 1 ? "It" : "The first"} does not mention “${without.join(" ")}”.` : found;
  if (isFormula) return `Search reads words, and few formulas: try its name.${length ? " The nearest:" : ""}`;
  if (without.length) return `No page has all of that. Without “${without.join(" ")}”:`;
  if (length && !isSubject) return "No page has all of that. The nearest:"; // it may have the answer in other words
  return `No page has “${query}”.${length ? " The nearest:" : ""}`;
}

export async function update() {
  if (!loading) status.textContent = "Loading the index…";
  const query = input.value.trim();
  list.ariaBusy = true;
  try {
    const search = await (loading ??= fetched("assets/search.json", PATIENCE_MS.index).then((index) => searcher(index, textOf)));
    const isCurrent = () => query === input.value.trim();
    const answer = isCurrent() && (await search(query));
    if (!isCurrent()) return;
    // Drawing the same list again would take the focus from it.
    if (query !== answered) list.replaceChildren(...answer.results.map(row));
    answered = query;
    status.textContent = query && verdict(query, answer);
    status.classList.toggle("wk-lacking", !answer.covered);
  } catch {
    loading = undefined;
    status.textContent = "The index could not be loaded. Check your connection, and type again.";
  }
  list.ariaBusy = false;
}

input.addEventListener("input", update);
dialog.addEventListener("submit", async () => {
  await update();
  list.querySelector("a")?.click();
});
dialog.addEventListener("keydown", async (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    if (list.ariaBusy === "true") await update();
    const stops = [input, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  } else if (event.target.matches("a") && (event.key.length === 1 || event.key === "Backspace")) {
    input.focus();
  }
});
