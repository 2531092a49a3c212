// The English of search: what a word is, which forms are one word, and what students type for what the pages say.
export const WORD = /i\.i\.d|\d+\.\d+|[\p{L}\p{N}]+(?:['’]s\b)?/giu;

/** Applied in order, they give "optimizers" and "optimisation", or "centered" and "centre", one stem. */
const ENDINGS = [
  [/(?<=..[iy])z/, "s"],
  [/(?<=...)our/, "or"],
  [/(?<=matri)ces$/, "x"],
  [/(?<=....)ness$/, ""],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=[aeiouy].+)(ing|(?<!e)ed)$|(?<=....)ly$/, ""],
  [/(?<=b)ility$/, "l"],
  [/(?<=....)(ity|(?<=[st])ion|(?<=at)or|(?<=is)er)$|(?<=...)[ey]$/, ""],
  [/(?<=....)(at|(?<=.....)en[ct])$/, ""],
  [/(?<=...t)er$/, "r"],
  [/(?<=..)([^aeious\d])\1$/, "$1"],
];
const stems = new Map();

export const fold = (word) => word.normalize("NFKD").toLowerCase().replace(/['’\p{M}]|\.(?!\d)/gu, "");

export function stem(word) {
  if (!stems.has(word)) stems.set(word, ENDINGS.reduce((form, [from, to]) => form.replace(from, to), fold(word)));
  return stems.get(word);
}

export const wordsOf = (text) => text.replace(/\^(?=\w)/g, "").match(WORD) ?? [];

/** Words that say how a question is put, and not what it is about. */
const FILLER = new Set(
  `a about actually after all also always am an and any anyone anything application applications are as at be because been
  before being best better between both but by calculate calculating calculation can cant come comes compute computing could
  define definition derivation derive deriving did difference do does doesnt doing dont during each eli5 exactly example
  examples explain explained explanation find finding for formula formulas from get gets getting give given go goes good
  happen happens has have help how i if im in instead into intuition intuitive intuitively is isnt it its just know like
  look make makes many me meaning much my need needed no not np of on or our out pick please proof prove question really say
  scratch should show so some someone something take tell than that the their them then there these they this to too
  tutorial understand understanding up us use used uses using versus vs want was way we what whats when where whether which
  who why will with without work works would wrt you your`.split(/\s+/),
);
export const matters = (word) => !FILLER.has(fold(word));

/** Notation and turns of phrase, and the words for them. */
export const NOTATION = [
  [/\b(P|Pr)\s*[([][^|∣]*[|∣][^)\]]*[)\]]?/gi, "conditional probability"],
  [/\bE\s*[([][^|∣\]]*[|∣][^)\]]*[)\]]?/gi, "conditional expectation"],
  [/\b(var|E)\s*[([][^)\]]*\+[^)\]]*[)\]]?/gi, "$1() sum"],
  [/\bE\s*(\[[^\]]*\]?|\([^)]*\)?)(\^2|²)?/gi, "expectation"],
  [/\b(P|Pr)\s*(\[[^\]]*\]?|\([^)]*\)?)/gi, "probability"],
  [/\b(var|cov|corr|det|tr|kl)\s*[([][^)\]]*[)\]]?/gi, "$1"],
  [/\bN\s*\([^)]*,[^)]*\)/g, "normal distribution"],
  [/\^\s*[({]?-1[)}]?|⁻¹/g, " inverse"],
  [/\bAx\s*=\s*b\b/gi, "solve linear system"],
  [/\bnC[kr]\b/gi, "n choose k"],
  [/\bclosed.form\b|\breal.(life|world)\b|\bstep.by.step\b|\bby hand\b|\b(simple|plain) (terms|words|english)\b/gi, "formula"],
  [/\bprinciple(?= comp)/gi, "principal"],
  [/(?<=^what do.*)\bmean\W*$/i, ""],
];

const table = (text) => new Map(text.split(/;\s*/).map((line) => line.split(" ").map(stem)).map(([typed, ...meant]) => [typed, meant]));

/** Those that many pages share. A page's own abbreviations belong in its keywords. */
export const ABBREVIATIONS = table(
  `mgf moment generating function; pgf probability generating function; pdf density; pmf probability mass;
  cdf cumulative distribution; rv random variable; ev expected value; std standard deviation; stdev standard deviation;
  stddev standard deviation; sd standard deviation; dev deviation; se standard error; var variance; cov covariance;
  corr correlation; det determinant; tr trace; dist distribution; prob probability; reg regression; lin linear; eq equation;
  eqn equation; diff differential; ode differential equation; sde stochastic differential equation; ci confidence interval;
  cv cross validation; gd gradient descent; lr learning rate; nn neural network; net network; mlp multilayer perceptron;
  cnn convolution; conv convolution; rnn recurrent network; rl reinforcement learning; ml machine learning; mc monte carlo;
  bm brownian motion; gbm geometric brownian motion; dof degrees freedom; sqrt square root; ln log; max maximum; min minimum;
  atm money; avg mean; approx approximation; grad gradient; div divergence; thm theorem; bday birthday; ineq inequality; func function;
  coef coefficient; coeff coefficient; param parameter; stat statistics; deriv derivative; vol volatility; math mathematics;
  sklearn scikit; autodiff automatic differentiation; autograd automatic differentiation`,
);

/** The first word also finds the others, though less surely. */
export const SYNONYMS = table(
  `iid independent; llm transformer; mcmc metropolis; logarithm log; average mean; mean expectation; expectation mean;
  chance probability; probability chance; odds probability; flip toss; toss flip; die dice; dice die; throw roll;
  gaussian normal; normal gaussian; theorem rule; rule theorem; law rule; decomposition factorisation;
  factorisation decomposition; regularisation penalty; penalty regularisation; cost loss; invert inverse; bayesian bayes;
  derivative gradient; nan overflow; perpendicular orthogonal; paradox problem; puzzle problem; lambda λ; sigma σ; mu μ; pi π;
  chi χ; theta θ; tau τ; alpha α; beta β; rho ρ`,
);

/** How many letters must be added, dropped, changed or swapped to make one word of the other. */
export function typos(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2]?.[j - 2] : undefined;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]), (swapped ?? i + j) + 1);
    }
  }
  return rows[a.length][b.length];
}
