// The index of questions that the practice page carries, and the way to fetch one.
import { histories, ROOT, standing } from "./progress.js";

export const app = document.querySelector(".wk-practice");
const index = JSON.parse(app.querySelector("script").textContent);
const pages = index.pages.map(([url, title, folder]) => ({ url: new URL(url, ROOT).href, title, folder }));
export const tracks = new Map(Object.entries(index.tracks));
export const bank = new Map(index.questions.map(([name, grade, page, follows]) => [name, { name, grade, page: pages[page], follows }]));

/** The questions that fit the choice in an address, each with how the reader stands. */
export function matching(choice = new URLSearchParams()) {
  const done = histories();
  const allows = (values, value) => !values?.length || values.includes(value);
  return [...bank.values()]
    .filter(({ page }) => allows(tracks.get(choice.get("track")), page.folder) && allows(choice.getAll("chapter"), page.folder))
    .filter(({ grade }) => allows(choice.getAll("grade"), grade))
    .map((question) => ({ ...question, standing: standing(done.get(question.name)) }))
    .filter((question) => question.standing[choice.get("pool")] ?? true);
}

export async function htmlOf(name) {
  const response = await fetch(new URL(`assets/questions/${name}.json`, ROOT));
  return (await response.json()).html.replaceAll("\ue004", ROOT.href);
}
