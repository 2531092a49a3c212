// The search dialog. This file, the engine and the index load when it is first opened.
import { loadIndex } from "./search-index.js";

const dialog = document.querySelector(".wk-search");
const [input, status, list] = ["input", "[role=status]", "ol"].map((part) => dialog.querySelector(part));
let loading;
let answered;

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function row({ url, title, heading, excerpt }) {
  const words = excerpt.map(({ text, found }) => (found ? element("mark", text) : text));
  const link = element("a", element("b", title), heading && ` › ${heading}`, element("small", ...words));
  link.href = new URL(`../${url}`, import.meta.url);
  return element("li", link);
}

export async function update() {
  if (!loading) status.textContent = "Loading the index…";
  try {
    const search = await (loading ??= loadIndex());
    if (input.value === answered) return; // drawing the list again would take the focus from it
    answered = input.value;
    const { count, best } = search(input.value);
    list.replaceChildren(...best.map(row));
    status.textContent = input.value.trim() && `${count || "No"} page${count === 1 ? "" : "s"} found`;
  } catch {
    loading = undefined;
    status.textContent = "The index could not be loaded. Check your connection, and type again.";
  }
}

input.addEventListener("input", update);
dialog.addEventListener("submit", async () => {
  await update();
  list.querySelector("a")?.click();
});
dialog.addEventListener("keydown", (event) => {
  const stops = [input, ...list.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  } else if (event.target.matches("a") && (event.key.length === 1 || event.key === "Backspace")) {
    input.focus();
  }
});
