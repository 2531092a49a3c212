// Ranks pages for a query, and picks the passage to show. The build writes the pages' words to search.json.
import MiniSearch from "./vendor/minisearch.js";

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’]s)?/gu;
const FILLER = new Set("a an and are do doe for how in is of on the to vs what why with".split(" "));
const BOOST = { title: 6, keywords: 4, description: 2, headings: 2, names: 1.5, text: 1, code: 0.3 };
const MOST_RESULTS = 10;
const EXCERPT_LENGTH = 150;

/** One spelling for "R²" and "r2", "Newton's" and "newtons", "optimize" and "optimise". */
const stem = (word) =>
  word.normalize("NFKD").toLowerCase().replace(/['’\p{M}]/gu, "").replace(/(?<=..)iz/, "is").replace(/(?<=..[^s])s$/, "");
const words = (text) => text.replace(/\^(?=\d)/g, "").match(WORD) ?? [];
const phrase = (text) => words(text).map(stem).filter((word) => !FILLER.has(word)).join("");

export async function loadIndex() {
  const pages = await (await fetch(new URL("search.json", import.meta.url))).json();
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: words,
    processTerm: (word) => (FILLER.has(stem(word)) ? null : stem(word)),
    searchOptions: {
      boost: BOOST,
      prefix: (word, position, all) => word.length > 3 || position === all.length - 1,
      fuzzy: (word) => (word.length > 5 ? 0.2 : 0),
    },
  });
  pages.forEach((page, id) => {
    const column = (number) => page.sections.map((section) => section[number]).join(" ");
    index.add({ ...page, id, headings: column(1), text: column(2) });
  });

  return (query) => {
    const withAll = index.search(query, { combineWith: "AND" });
    const hits = new Map((withAll.length ? withAll : index.search(query)).map((hit) => [hit.id, hit]));
    const ranked = pages
      .map((page, id) => ({ page, named: naming(page, query), score: 0, terms: [], ...hits.get(id) }))
      .filter(({ named, score }) => named || score)
      .sort((a, b) => b.named - a.named || b.score - a.score);
    return { count: ranked.length, best: ranked.slice(0, MOST_RESULTS).map(result) };
  };
}

/** A page that the query names outright comes before any that merely uses its words. */
function naming(page, query) {
  const wanted = phrase(query);
  const names = [page.title, page.url.split("/").at(-2) ?? ""];
  const aliases = [...page.keywords, ...(query.includes("_") ? page.names : [])];
  const has = (list) => wanted !== "" && list.some((each) => phrase(each) === wanted);
  return has(names) ? 2 : Number(has(aliases));
}

/** Where the passage starts that holds most of the query's words. */
function densest(text, found, count) {
  const starts = [...text.matchAll(WORD)].filter(([word]) => found(word)).map(({ index }) => index);
  const counts = starts.map((start) => count(text.slice(start, start + EXCERPT_LENGTH / 2)));
  return starts[counts.indexOf(Math.max(...counts))] ?? 0;
}

function result({ page, named, terms }) {
  const found = (word) => terms.includes(stem(word));
  const count = (text) => new Set(words(text).filter(found).map(stem)).size;
  const weight = ([, heading, text]) => 2 * count(heading) + count(text);
  const best = page.sections.reduce((best, section) => (weight(section) > weight(best) ? section : best), ["", "", ""]);
  const onlyInPassing = named && count(best[1]) < count(best.join(" "));
  const wholePage = named === 2 || onlyInPassing || best === page.sections[0] || count(page.title) >= count(best.join(" "));
  const [anchor, heading, text] = wholePage ? ["", "", page.description || best[2]] : best;
  const first = wholePage ? 0 : densest(text, found, count);
  const start = first > 40 ? text.indexOf(" ", first - 40) + 1 : 0;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  const passage = (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
  const excerpt = passage.split(new RegExp(`(${WORD.source})`, "u")).map((text) => ({ text, found: found(text) }));
  return { url: page.url + (anchor && `#${anchor}`), title: page.title, heading, excerpt };
}
