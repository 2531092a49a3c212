// Which question comes next. Each has its name, grade, page and the name that it follows, and `standing` from progress.js.
const MOCK_GRADES = ["easy", "easy", "medium", "medium", "medium", "hard"];
const GRADES = ["easy", "medium", "hard"];

function shuffled(items) {
  return items.map((item) => [Math.random(), item]).sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** A follow-up to the last one asked; else those due, those never tried, those missed, and the longest solved. */
export function nextOf(pool, asked) {
  const left = pool.filter(({ name }) => !asked.includes(name));
  for (const last of asked.toReversed()) {
    const followUp = left.find(({ follows }) => follows === last);
    if (followUp) return followUp;
  }
  const waiting = new Set(left.filter(({ standing }) => standing.new).map(({ name }) => name));
  const ready = left.filter(({ follows, standing }) => !(standing.new && waiting.has(follows)));
  const rank = ({ standing }) => ["due", "new", "missed", "solved"].findIndex((word) => standing[word]);
  return shuffled(ready).sort((a, b) => rank(a) - rank(b) || a.standing.at - b.standing.at)[0];
}

/** Rising in difficulty, spread over chapters and pages, and new to the reader where possible. */
export function mockOf(pool) {
  const drawn = [];
  for (const grade of MOCK_GRADES) {
    const cost = (question) =>
      100 * (question.grade !== grade) +
      10 * Boolean(question.follows) +
      5 * drawn.filter(({ page }) => page === question.page).length +
      3 * drawn.filter(({ page }) => page.folder === question.page.folder).length +
      4 * question.standing.solved;
    drawn.push(...shuffled(pool.filter((each) => !drawn.includes(each))).sort((a, b) => cost(a) - cost(b)).slice(0, 1));
  }
  return drawn.sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
}
