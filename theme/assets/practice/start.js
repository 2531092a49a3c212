// Loads the code that marks questions only once a question is near the screen, or is used.
const load = () => import("./question.js");

for (const type of ["submit", "input", "click", "toggle"]) {
  const pass = async ({ target }) => target.closest(".wk-question") && (await load()).on[type](target);
  document.addEventListener(type, pass, true);
}

const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && load(), { rootMargin: "50%" });
for (const question of document.querySelectorAll(".wk-question")) watcher.observe(question);
