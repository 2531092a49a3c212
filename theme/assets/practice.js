// The practice page: its filters, a random question, and answers that are laid out only when wanted.
const form = document.querySelector(".wk-filters");
const questions = [...document.querySelectorAll("[data-grade]")];
let drawn = [];

function matching() {
  const { chapter, difficulty } = form.elements;
  const fits = (menu, value) => !menu.value || menu.value === value;
  return questions.filter((each) => fits(chapter, each.parentElement.dataset.chapter) && fits(difficulty, each.dataset.grade));
}

function show(chosen, status = `${chosen.length} question${chosen.length === 1 ? "" : "s"}`) {
  for (const question of questions) question.hidden = !chosen.includes(question);
  for (const section of document.querySelectorAll("[data-chapter]")) {
    section.hidden = !chosen.some((question) => question.parentElement === section);
  }
  form.querySelector("[role=status]").textContent = status;
}

/** No question comes up twice until all that match have come up. */
function draw() {
  const pool = matching();
  if (!pool.length) return;
  if (pool.every((question) => drawn.includes(question))) drawn = pool.length > 1 ? drawn.slice(-1) : [];
  const fresh = pool.filter((question) => !drawn.includes(question));
  const question = fresh[Math.floor(Math.random() * fresh.length)];
  drawn.push(question);
  question.querySelector("details").open = false;
  show([question], `One of ${pool.length}, at random`);
}

function unpack(within) {
  for (const answer of within.querySelectorAll("noscript")) answer.outerHTML = answer.textContent;
}

form.addEventListener("change", () => show(matching()));
form.addEventListener("reset", () => show(questions));
form.querySelector("[type=button]").addEventListener("click", draw);
document.addEventListener("toggle", ({ target }) => unpack(target), true);
addEventListener("beforeprint", () => unpack(document));
document.querySelectorAll("details[open]").forEach(unpack);
show(matching());
