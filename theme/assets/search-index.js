// Ranks pages for a query: all of them by the index, with BM25, and then the best few by their passages.
import { bestPassage, excerpt, weightOf } from "./search-passage.js";
import { isComparison, isFormula, isName, termsOf } from "./search-query.js";
import { WORD, fold, matters, stem, wordsOf } from "./search-words.js";

const MOST_RESULTS = 6;
const USES = { title: 12, keyword: 5 }; // how many uses in the text a word counts as, there
const SATURATION = 2.5;
const MANUAL = /^contributing\//;
/** Pages that only list or use the topics yield to them. */
const standing = (url) => (MANUAL.test(url) ? 0.5 : /^labs\/|^[^/]*\/?$/.test(url) ? 0.7 : 1);
const stemsOf = (text) => wordsOf(text).filter(matters).map(stem);

/** `textOf(url)` fetches a page's passages. */
export function searcher({ pages, words, uses: lists }, textOf) {
  const index = { vocabulary: new Map(), uses: new Map(), named: new Set() };
  const count = (word, page, times) => {
    const form = stem(word);
    if (!index.uses.has(form)) index.uses.set(form, new Map());
    index.uses.get(form).set(page, (index.uses.get(form).get(page) ?? 0) + times);
  };
  const usualLength = pages.reduce((sum, page) => sum + page.length, 0) / pages.length;
  words.forEach((word, number) => {
    index.vocabulary.set(fold(word), stem(word));
    for (let list = lists[number], at = 0, page = 0; at < list.length; at += 2) {
      page += list[at];
      count(word, pages[page], list[at + 1] / (0.6 + (0.4 * pages[page].length) / usualLength));
    }
  });
  for (const page of pages) {
    const titles = [page.title, page.url.split("/").at(-2) ?? ""];
    page.names = [...titles, ...page.keywords].map((name, number) => ({ stems: stemsOf(name), isTitle: number < 2 }));
    for (const [kind, names] of [["title", titles], ["keyword", page.keywords]]) {
      for (const word of new Set(wordsOf(names.join(" ")).map(fold))) {
        count(word, page, USES[kind]);
        index.vocabulary.set(word, stem(word));
        index.named.add(stem(word));
      }
    }
  }
  const rarity = (form) => Math.log(1 + pages.length / (index.uses.get(form)?.size ?? 1));

  function judge(page, terms) {
    // The terms that the page holds, that its title holds, that spell out its names, and the most that one name holds.
    const hit = { page, score: 0, held: [], inTitle: [], inNames: [], inOneName: [], naming: 0 };
    for (const term of terms) {
      const scores = [...term.forms].map(([form, surely]) => {
        const uses = index.uses.get(form).get(page) ?? 0;
        return (surely * Math.min(term.weight, rarity(form)) * uses) / (uses + SATURATION);
      });
      hit.score += Math.max(0, ...scores);
      if (scores.some(Boolean)) hit.held.push(term);
    }
    let bonus = 0;
    for (const { stems, isTitle } of page.names) {
      const said = (term, form) => term.forms.get(form) > 0.5;
      const shared = terms.filter((term) => stems.some((form) => said(term, form)));
      if (isTitle) hit.inTitle.push(...shared);
      if (weightOf(shared) > weightOf(hit.inOneName)) hit.inOneName = shared;
      const part = stems.filter((form) => terms.some((term) => said(term, form))).length / stems.length;
      if (part === 1 || shared.length > 1) bonus = Math.max(bonus, part * weightOf(shared) * (isTitle ? 0.6 : 0.4));
      if (part !== 1) continue;
      hit.inNames.push(...shared);
      if (shared.length === terms.length) hit.naming = Math.max(hit.naming, isTitle ? 2 : 1);
    }
    hit.score += bonus;
    return hit;
  }

  return async (query) => {
    const terms = termsOf(query, index).map(({ word, forms }) => {
      const surest = [...forms.keys()].filter((form) => forms.get(form) === Math.max(...forms.values()));
      return { word, forms, weight: Math.min(rarity(), ...surest.map(rarity)) };
    });
    const merit = ({ page, score, naming }) => (score + (naming === 2) * weightOf(terms)) * standing(page.url);
    const byMerit = (a, b) => merit(b) - merit(a);
    const hits = pages.map((page) => judge(page, terms)).filter(({ score }) => score).sort(byMerit).slice(0, MOST_RESULTS);
    const texts = await Promise.all(hits.map(({ page }) => textOf(page.url)));
    hits.forEach((hit, number) => {
      hit.text = texts[number];
      hit.passage = bestPassage(hit.text, terms, hit.inTitle);
      hit.score += 0.3 * weightOf([...hit.passage.near, ...hit.inTitle, ...hit.inNames]) + 0.4 * weightOf(hit.passage.phrased);
    });
    const shown = hits.sort(byMerit).filter((hit) => merit(hit) > merit(hits[0]) / 3);
    const isLast = ({ page, naming }) => MANUAL.test(page.url) && naming < 2;
    const best = shown.slice(0, 3).filter((hit) => hit === shown[0] || !isLast(hit));
    const isNamed = (term) => best.some(({ inNames, inOneName }) => inNames.includes(term) || inOneName.includes(term));
    return {
      // The two sides of a comparison may have a page each.
      covered: best.some((hit) => covers(hit, terms, isName(query))) || (isComparison(query) && best.length > 0 && terms.every(isNamed)),
      isFormula: isFormula(query),
      isSubject: isName(query) && terms.length <= 3,
      without: shown.length ? leftOut(shown[0], terms) : [],
      results: shown.sort((a, b) => isLast(a) - isLast(b)).map((hit) => result(hit, terms)),
    };
  };
}

/** Whether the page treats the subject, and does not merely hold its words here and there. */
function covers({ held, inTitle, inNames, inOneName, passage }, terms, onlyNames) {
  const share = (...some) => weightOf(some.flat()) / weightOf(terms);
  const isNamed = inNames.length > 0 || ((!onlyNames || inOneName.length > 1) && share(inOneName) > 0.4);
  const isSaid = !onlyNames || passage.phrased.length > 0 || terms.length === 1;
  // A word after a subject's name asks about it. One before it, as in "graph neural network", makes another subject.
  if (terms.length > 2 && terms.slice(0, -1).every((term) => inNames.includes(term)) && terms.at(-1).forms.size) return true;
  if (terms.length > 2 && terms.every((term) => [passage.near, inTitle, inOneName].flat().includes(term))) return true;
  // A long question has words to spare.
  if (terms.length > 3) return share(held) >= (isNamed || isSaid ? 0.5 : 0.75);
  return isNamed ? share(held) >= 0.75 : isSaid && share(passage.near, inTitle) >= 0.75;
}

/** The words that a page lacks, if the rest of the query names it. */
function leftOut({ held, inNames, inOneName }, terms) {
  const isNamed = (inNames.length > 0 || inOneName.length > 1) && weightOf([...inNames, ...inOneName]) > weightOf(terms) / 3;
  return isNamed ? [...new Set(terms.filter((term) => !held.includes(term)).map(({ word }) => word))] : [];
}

/** The link leads to the passage, unless the title or the opening says as much. */
function result({ page, text, passage, inTitle, inNames }, terms) {
  const found = (word) => terms.some((term) => term.forms.has(stem(word)));
  const beyondTitle = weightOf([...passage.near, ...inTitle]) > weightOf(inTitle);
  const aside = beyondTitle && weightOf([...passage.near, ...inTitle]) >= weightOf(inNames);
  const { section, isHeading } = aside ? passage : {};
  const summary = !aside ? excerpt(text.description) : isHeading ? excerpt(section.passages[0] ?? "") : excerpt(passage.text, passage.start);
  const parts = summary.split(new RegExp(`(${WORD.source})`, "iu")).map((text) => ({ text, found: found(text) }));
  if (!aside) return { url: page.url, title: page.title, heading: "", parts };
  const landing = new URLSearchParams({
    found: [...new Set(passage.text.match(WORD).filter(found))].join(" "),
    near: excerpt(passage.text, passage.start).match(WORD).slice(0, 12).join(" "),
  });
  const heading = section === text.sections[0] ? "" : section.heading;
  return { url: `${page.url}?${landing}#${section.anchor}`, title: page.title, heading, parts };
}
