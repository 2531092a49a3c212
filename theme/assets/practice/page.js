// The practice page. The address says what it shows:
//   track, chapter, grade, pool   the reader's choice
//   q                             the question being asked
//   mock, from, until             a mock interview's questions, and its start and end in milliseconds
// The browser's history also holds a round's start, and the questions that it has asked.
import { app, bank, htmlOf, matching, tracks } from "./bank.js";
import { mockOf, nextOf } from "./draw.js";
import "./overview.js";
import { histories, watch } from "./progress.js";
import { paint, resume } from "./question.js";
import { reportOf } from "./report.js";

const MOCK_MS_EACH = 5 * 60_000;
const part = (selector) => app.querySelector(selector);
const [form, stage, timer] = [".wk-choice", ".wk-stage", "[role=timer]"].map(part);
const address = () => new URLSearchParams(location.search);
const choice = () => new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
let ticking;
let showing; // tells a slow fetch that the reader has moved on

function mock() {
  const query = address();
  const names = query.getAll("mock").filter((name) => bank.has(name));
  const [from, until] = ["from", "until"].map((key) => Number(query.get(key)) || 0);
  return names.length ? { names, from, until } : undefined;
}

function go(query, state = null) {
  history.pushState(state, "", `${location.pathname}${query.size ? "?" : ""}${query}`);
  show(true);
}

function changed(changes) {
  const query = address();
  for (const [key, value] of Object.entries(changes)) value ? query.set(key, value) : query.delete(key);
  return query;
}

function open(view, heading, moved) {
  for (const section of app.querySelectorAll("[data-view]")) section.hidden = section.dataset.view !== view;
  const title = part(`[data-view=${view}] h2`);
  if (heading) title.textContent = heading;
  if (!moved) return;
  scrollTo(0, 0);
  (heading ? title : form.querySelector("button")).focus({ preventScroll: true });
}

function show(moved) {
  clearInterval(ticking);
  showing = undefined;
  stage.replaceChildren();
  const [query, interview] = [address(), mock()];
  for (const box of form.querySelectorAll("input")) box.checked = !box.value || query.getAll(box.name).includes(box.value);
  count();
  if (interview && !(query.has("q") && Date.now() < interview.until)) end(interview, moved);
  else if (query.has("q")) ask(query.get("q"), interview, moved);
  else if (history.state?.asked) end({ names: history.state.asked, from: history.state.from, until: Infinity }, moved);
  else open("choose", "", moved);
}

function count() {
  const inTrack = tracks.get(choice().get("track"));
  for (const box of form.querySelectorAll("[name=chapter]")) {
    box.disabled = box.parentElement.hidden = Boolean(inTrack) && !inTrack.includes(box.value);
  }
  const { length } = matching(choice());
  form.querySelector("[role=status]").textContent = `${length || "No"} question${length === 1 ? "" : "s"}`;
  for (const button of form.querySelectorAll("button")) button.disabled = !length;
}

/** An imported try may be from a clock that runs ahead, and is no part of this round. */
const firstTry = (history, from, until = Infinity) => history?.tries.find(({ at }) => from <= at && at <= Math.min(until, Date.now()));

async function ask(name, interview, moved) {
  if (!interview && !history.state?.asked) history.replaceState({ asked: [name], from: Date.now() }, "");
  const { names, from } = interview ?? { names: history.state.asked, from: history.state.from };
  const number = names.indexOf(name) + 1;
  open("ask", interview ? `Question ${number} of ${names.length}` : `Question ${number}`, moved);
  part("[data-do=leave]").ariaLabel = interview ? "End interview" : "End round";
  part("[data-do=next]").textContent = interview && number === names.length ? "Finish" : "Next question";
  timer.textContent = "";
  if (interview) startClock(interview.until);
  if (!bank.has(name)) return stage.append("No question has this name. It may have been withdrawn.");
  const mine = (showing = Symbol());
  const html = await htmlOf(name).catch(() => "<p>This question did not load. Check your connection, and reload the page.</p>");
  if (showing !== mine) return;
  stage.innerHTML = html;
  const [question, tried] = [stage.querySelector(".wk-question"), firstTry(histories().get(name), from)];
  if (!question) return;
  question.querySelector(".admonition-title a").href = `?q=${name}`;
  if (tried) resume(question, tried.at);
  paint();
  for (const block of stage.querySelectorAll(".highlight")) block.dispatchEvent(new Event("workings:block", { bubbles: true }));
}

function startClock(until) {
  const tick = () => {
    const seconds = Math.ceil((until - Date.now()) / 1000);
    if (seconds <= 0) return show(true);
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
  };
  ticking = setInterval(tick, 1000);
  tick();
}

function end({ names, from, until }, moved) {
  const done = histories();
  const questions = names.filter((name) => bank.has(name)).map((name) => ({ ...bank.get(name), ...firstTry(done.get(name), from, until) }));
  const solved = questions.filter(({ result }) => result === "solved").length;
  part(".wk-report").replaceChildren(...reportOf(questions));
  open("end", `You solved ${solved} of ${questions.length}`, moved);
}

function askNext({ asked, from }) {
  const query = choice();
  const next = nextOf(matching(query), asked);
  if (next) query.set("q", next.name);
  go(query, { asked: next ? [...asked, next.name] : asked, from });
}

const actions = {
  round: () => askNext({ asked: [], from: Date.now() }),
  mock() {
    const [query, from] = [choice(), Date.now()];
    const drawn = mockOf(matching(query));
    for (const { name } of drawn) query.append("mock", name);
    go(new URLSearchParams([...query, ["from", from], ["until", from + MOCK_MS_EACH * drawn.length], ["q", drawn[0].name]]));
  },
  next() {
    if (!mock()) return askNext(history.state);
    const { names } = mock();
    const q = names[names.indexOf(address().get("q")) + 1];
    return q ? go(changed({ q })) : actions.leave();
  },
  leave: () => go(changed({ q: "", until: mock() && Date.now() }), history.state),
  choose: () => go(choice()),
};

form.addEventListener("change", () => {
  count();
  history.replaceState(null, "", `${location.pathname}${choice().size ? "?" : ""}${choice()}`);
});
form.addEventListener("submit", ({ submitter }) => actions[submitter.value]());
app.addEventListener("click", ({ target }) => actions[target.dataset.do]?.());
addEventListener("popstate", () => show(!location.hash));
show(false);
watch(count);
