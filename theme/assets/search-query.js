// Reads a query as terms. A term is one idea: the stems that would express it, each with how surely it does.
import { ABBREVIATIONS, NOTATION, SYNONYMS, fold, matters, stem, typos, wordsOf } from "./search-words.js";

const MOST_TERMS = 16;
const CODE = /[a-z][A-Z][a-z]|[a-z][_.][a-z]{2}/;
const [SURELY, PROBABLY, PERHAPS] = [1, 0.7, 0.4];

/** `vocabulary` gives the stem of each word of the site, and `named` has the stems of titles and keywords. */
export function termsOf(query, { vocabulary, uses, named }) {
  const typed = wordsOf(NOTATION.reduce((text, [from, to]) => text.replace(from, ` ${to} `), query)).map(fold);
  const known = (word) => uses.has(stem(word));
  const wanted = typed.some(matters) ? matters : () => true;
  const terms = [];

  for (const [position, word] of typed.entries()) {
    if (!wanted(word) || (/^\d/.test(word) && !known(word)) || terms.length >= MOST_TERMS) continue;
    const add = (...forms) => terms.push({ word, forms: new Map(forms.filter(([form]) => uses.has(form)).sort((a, b) => a[1] - b[1])) });
    const joined = [`${typed[position - 1]}${word}`, `${word}${typed[position + 1]}`].map(stem); // "soft max"
    const own = [stem(word), ...joined.filter((form) => form.length > 4)].map((form) => [form, SURELY]);
    const unfinished = word.length > 3 || position === typed.length - 1;
    const longer = unfinished ? [...vocabulary].filter(([each]) => each.startsWith(word)).map(([, form]) => form) : [];
    own.push(...(SYNONYMS.get(stem(word)) ?? []).map((form) => [form, PROBABLY]));
    if (ABBREVIATIONS.has(stem(word))) {
      for (const meant of ABBREVIATIONS.get(stem(word))) add(...own, [meant, SURELY]);
    } else if (own.some(([form]) => uses.has(form))) {
      add(...own, ...longer.filter((form) => word.length > 3 && named.has(form)).map((form) => [form, word.length > 6 ? PROBABLY : PERHAPS]));
    } else if (longer.length) {
      add(...longer.map((form) => [form, named.has(form) ? SURELY : PROBABLY]));
    } else {
      const meant = respelled(word, vocabulary, named);
      const parts = meant.length ? undefined : halves(word).find((pair) => pair.every((half) => known(half) && named.has(stem(half))));
      if (parts) for (const half of parts) add([stem(half), SURELY]);
      else add(...meant.map((form) => [form, SURELY]));
    }
  }
  const key = (term) => [...term.forms.keys()].at(-1) ?? term.word;
  return terms.filter((term, position) => terms.findIndex((other) => key(other) === key(term)) === position);
}

/** Whether it only names a subject, as "time series" and "what is a p-value" do, and asks nothing about it. */
export const isName = (query) => !CODE.test(query) && wordsOf(query.replace(/^(what('?s| is| are)|how do(es)?|explain|define)( an?| the)? | works?\W*$/gi, "")).every(matters);

export const isFormula = (query) => /[=^²³]/.test(query);
export const isComparison = (query) => /\b(vs|versus|between|or)\b/i.test(query);

const halves = (word) => [...word].slice(1, -2).map((_, cut) => [word.slice(0, cut + 1), word.slice(cut + 1)]);

/** The nearest stems. More is forgiven in a subject's name, and little elsewhere: the word may be right, and not here. */
function respelled(word, vocabulary, named) {
  const sorted = (text) => [...text].sort().join("");
  const found = [];
  for (const [each, form] of vocabulary) {
    if (each[0] !== word[0] || Math.abs(each.length - word.length) > 2) continue;
    const forgiven = named.has(form) ? (word.length > 3) + (word.length > 7) : Number(word.length > 6);
    const distance = word.length > 5 && sorted(each) === sorted(word) ? typos(word, each) / 2 : typos(word, each);
    if (distance <= forgiven) found.push([form, distance - named.has(form) / 2]);
  }
  const least = Math.min(...found.map(([, distance]) => distance));
  return found.filter(([, distance]) => distance === least).map(([form]) => form);
}
