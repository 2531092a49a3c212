// Finds the passage of one page that answers a query best.
import { WORD, matters, stem } from "./search-words.js";

const NEARBY_WORDS = 12;
const EXCERPT_LENGTH = 150;
const JOINS = /^(\S*|\s+((of|a|an|the|to|and|in|by)\s+)*)$/i; // what may stand between the words of a phrase

/** Of the terms that stand near each other in the text: their weight, where they start, and which make a phrase. */
function read(text, terms) {
  const words = [...text.matchAll(WORD)].filter(([word]) => matters(word));
  const held = words.map(([word]) => terms.filter((term) => term.forms.has(stem(word))));
  const between = (at) => text.slice(words[at].index + words[at][0].length, words[at + 1].index);
  const follows = (term, at) => held[at + 1]?.includes(terms[terms.indexOf(term) + 1]) && JOINS.test(between(at));
  const phrased = new Set(held.flatMap((here, at) => here.filter((term) => follows(term, at))));
  let best = { near: [], start: 0 };
  held.forEach((here, at) => {
    const near = here.length ? [...new Set(held.slice(at, at + NEARBY_WORDS).flat())] : [];
    if (weightOf(near) > weightOf(best.near)) best = { near, start: words[at].index };
  });
  return { ...best, phrased: [...phrased] };
}

export const weightOf = (terms) => [...new Set(terms)].reduce((sum, term) => sum + term.weight, 0);

/** A heading is a passage too, and lends its words to those under it. Of equal passages, the first wins. */
export function bestPassage({ sections }, terms, inTitle) {
  let best = { near: [], phrased: [], score: 0 };
  for (const section of sections) {
    const heading = read(section.heading, terms);
    for (const text of [section.heading, ...section.passages]) {
      const { near, phrased, start } = read(text, terms);
      const together = [...near, ...heading.near];
      const isHeading = text === section.heading;
      const score = weightOf([...together, ...inTitle]) + weightOf(phrased) / 2 + weightOf(isHeading ? near : []) / 10;
      if (near.length && score > best.score) best = { section, text, isHeading, start, near: together, phrased, score };
    }
  }
  return best;
}

export function excerpt(text, at = 0) {
  const start = at > 40 ? text.indexOf(" ", at - 40) + 1 : 0;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}
