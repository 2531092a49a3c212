// One question, on its own page or in a round: marking, the star, and how the reader stands with it.
import { mark } from "./marking.js";
import * as progress from "./progress.js";
import { prepare } from "./reading.js";

const triedAt = new WeakMap(); // a showing of a question counts once
const marking = new WeakMap(); // the first expression waits for its library, and what comes after must wait too
const around = (element) => element.closest(".wk-question");

export const on = {
  async submit(form) {
    const question = around(form);
    const unfolded = "unfolded" in question.dataset;
    const typed = form.elements.answer.value;
    say(question, "Checking…");
    const verdict = Promise.allSettled([marking.get(question)]).then(() => mark(typed, Number(question.dataset.value)));
    marking.set(question, verdict);
    const { result, message } = await verdict;
    let note = "";
    if (result && !triedAt.has(question) && !unfolded) record(question, result);
    else if (result === "solved" && !question.dataset.solved) note = " Only a first try, made before you see the answer, counts.";
    if (result === "solved") question.dataset.solved = "yes";
    if (typed === form.elements.answer.value) say(question, message + note, result);
  },

  input(box) {
    if (!box.matches(".wk-attempt input")) return;
    say(around(box), "");
    prepare(box.value);
  },

  click(button) {
    const question = around(button);
    if (button.matches(".wk-star")) {
      progress.star(question.dataset.name, button.ariaPressed !== "true");
      if (!progress.isKept()) say(question, "");
    } else if (button.matches(".wk-own-mark button")) {
      const { result } = button.dataset;
      record(question, result);
      for (const each of button.parentElement.children) each.ariaPressed = each === button;
      say(question, `Marked as ${result}.`, result);
    }
  },

  async toggle(fold) {
    const question = around(fold);
    if (!fold.open || !fold.matches(".answer")) return;
    const inRound = question.closest(".wk-stage");
    await marking.get(question);
    if (inRound && question.dataset.value && !triedAt.has(question)) record(question, "missed");
  },
};

/** Tells a question that it was already tried, so that coming back to it gives no second first try. */
export const resume = (question, at) => triedAt.set(question, at);

function record(question, result) {
  if (!triedAt.has(question)) triedAt.set(question, Date.now());
  progress.record(question.dataset.name, result, triedAt.get(question));
}

function say(question, message, result = "") {
  const status = question.querySelector(".wk-said");
  const warn = (result || !message) && !question.closest(".wk-stage") && !progress.isKept();
  status.textContent = warn ? `${message} ${progress.UNKEPT}` : message;
  status.dataset.result = result;
}

export function paint() {
  const histories = progress.histories();
  for (const question of document.querySelectorAll(".wk-question")) {
    const standing = progress.standing(histories.get(question.dataset.name));
    question.querySelector(".wk-star").ariaPressed = standing.starred;
    question.querySelector(".wk-standing").textContent = ["due", "solved", "missed"].find((word) => standing[word]) ?? "";
  }
}

progress.watch(paint);
