// Loads the code that marks questions only once a question is near the screen, or is used.
const UNLOADED = "That did not work: check your connection, then press again or reload the page.";
let loading;
let failures = 0;

/** Gives nothing if the code did not arrive. A browser remembers a failed import, so each new try has a new address. */
function load() {
  return (loading ??= import(failures ? `./question.js?try=${failures}` : "./question.js").catch(() => {
    failures += 1;
    loading = undefined;
  }));
}

async function pass({ type, target }) {
  const question = target.closest(".wk-question");
  if (!question) return;
  if (type === "toggle" && target.matches(".answer[open]")) question.dataset.unfolded = ""; // seen, even if offline
  const code = await load();
  const status = question.querySelector(".wk-said");
  if (code) {
    if (status.textContent === UNLOADED) status.textContent = "";
    code.on[type](target);
  } else if (type === "submit" || target.matches(".wk-star, .wk-own-mark button")) {
    status.textContent = UNLOADED;
  }
}

for (const type of ["submit", "input", "click", "toggle"]) document.addEventListener(type, pass, true);

// A reload, or a quick reader, can open an answer before this file arrives.
for (const answer of document.querySelectorAll(".wk-question .answer[open]")) answer.closest(".wk-question").dataset.unfolded = "";

const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && load(), { rootMargin: "50%" });
for (const question of document.querySelectorAll(".wk-question")) watcher.observe(question);
