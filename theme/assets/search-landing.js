// Brings a reader who followed a search result to its passage: unfolded, in view, and with the words marked.
import { WORD } from "./search-words.js";

const PASSAGES = "h1, h2, h3, h4, p, li, tr, figcaption, .highlight";
const address = new URL(location);
const [found, near] = ["found", "near"].map((name) => (address.searchParams.get(name) ?? "").split(" "));

function textsOf(passage) {
  const walker = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter(({ parentElement: parent }) => parent.closest(PASSAGES) === passage && !parent.closest("mjx-container, [hidden], button"));
}

function likeness(passage) {
  const words = new Set(textsOf(passage).flatMap((text) => text.data.match(WORD) ?? []));
  return [...found, ...found, ...near].filter((word) => words.has(word)).length;
}

function sectionPassages() {
  const all = [...document.querySelector("article").querySelectorAll(PASSAGES)];
  const start = Math.max(0, all.findIndex(({ id }) => id === decodeURIComponent(address.hash.slice(1))));
  const end = all.findIndex((passage, at) => at > start && passage.matches("h1, h2, h3"));
  return all.slice(start, end < 0 ? undefined : end);
}

function reveal(passage) {
  for (let box = passage; box; box = box.parentElement) {
    if (box.matches("details")) box.open = true;
    if (box.matches(".tabbed-block")) box.closest(".tabbed-set").children[[...box.parentElement.children].indexOf(box)].click();
  }
}

function mark(text) {
  for (const { 0: word, index } of [...text.data.matchAll(WORD)].reverse()) {
    if (!found.includes(word)) continue;
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    range.surroundContents(Object.assign(document.createElement("mark"), { className: "wk-found" }));
  }
}

function land() {
  const passage = sectionPassages().reduce((best, each) => (likeness(each) > likeness(best) ? each : best));
  reveal(passage);
  textsOf(passage).forEach(mark);
  passage.tabIndex = -1;
  passage.focus({ preventScroll: true });
  (passage.querySelector(".wk-found") ?? passage).scrollIntoView({ block: "center" });
  // Reload and Back then keep the reader's place, and a copied address is the section's own.
  history.replaceState(history.state, "", address.pathname + address.hash);
}

// Until the page has loaded, the browser keeps scrolling to the heading.
if (document.readyState === "complete") land();
else addEventListener("load", () => setTimeout(land));
