site_name: Workings
site_description: The mathematics of machine learning and quantitative interviews. What you read was checked, and what you copy runs.
# The publishing workflow sets these two.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
repo_url: !ENV [REPO_URL, null]
# Not edit_uri, which fails a strict build when there is no repo_url.
extra: {edit_path: edit/main/docs/}

theme:
  name: material
  custom_dir: theme
  font: false
  icon:
    logo: material/check-decagram-outline
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
  palette: {primary: custom, accent: custom}

extra_css:
  - assets/site.css

exclude_docs: ruff.toml
# The practice page lists the problem sets.
not_in_nav: "*/problems/*"

watch:
  - theme

plugins:
  - workings: {checks_page: checks.md}
  - mkdocs-jupyter:
      include: [labs/*.py, labs/*.ipynb]
      ignore: ["*.md"]
      include_source: true
      cache: false
  - workings-reference

markdown_extensions:
  - pymdownx.highlight: {pygments_lang_class: true}
  - toc: {permalink: true, toc_depth: 3}

nav:
  - Home: index.md
  - Calculus:
      - calculus/index.md
      - calculus/taylor-series.md
      - calculus/newtons-method.md
      - calculus/matrix-calculus.md
      - calculus/lagrange-multipliers.md
      - calculus/convexity.md
      - calculus/separable-odes.md
      - calculus/second-order-odes.md
      - calculus/floating-point.md
  - Linear algebra:
      - linear-algebra/index.md
      - linear-algebra/inverses.md
      - linear-algebra/projections-and-qr.md
      - linear-algebra/eigenvalues.md
      - linear-algebra/positive-definite-matrices.md
      - linear-algebra/svd.md
      - linear-algebra/hilbert-spaces.md
  - Probability:
      - probability/index.md
      - probability/expectation-and-variance.md
      - probability/bayes-rule.md
      - probability/bernoulli.md
      - probability/binomial.md
      - probability/geometric.md
      - probability/poisson.md
      - probability/uniform.md
      - probability/exponential.md
      - probability/normal.md
      - probability/pareto.md
      - probability/order-statistics.md
      - probability/central-limit-theorem.md
      - probability/generating-functions.md
      - probability/correlation-matrices.md
      - probability/multivariate-normal.md
      - probability/markov-chains.md
  - Puzzles:
      - puzzles/index.md
      - puzzles/counting.md
      - puzzles/symmetry-arguments.md
      - puzzles/geometric-probability.md
      - puzzles/invariants.md
      - puzzles/winning-strategies.md
      - puzzles/game-theory.md
      - puzzles/mental-maths.md
      - puzzles/birthday-problem.md
      - puzzles/coupon-collector.md
      - puzzles/dice-with-rerolls.md
      - puzzles/gamblers-ruin.md
      - puzzles/coin-patterns.md
      - puzzles/secretary-problem.md
      - puzzles/kelly-betting.md
  - Stochastic processes:
      - processes/index.md
      - processes/martingales.md
      - processes/brownian-motion.md
      - processes/ito-calculus.md
      - processes/time-series.md
      - processes/monte-carlo.md
  - Statistics:
      - statistics/index.md
      - statistics/maximum-likelihood.md
      - statistics/estimator-bias.md
      - statistics/fisher-information.md
      - statistics/confidence-intervals.md
      - statistics/hypothesis-tests.md
      - statistics/ab-testing.md
      - statistics/multiple-testing.md
      - statistics/conjugate-priors.md
      - statistics/entropy-and-kl.md
  - Finance:
      - finance/index.md
      - finance/no-arbitrage.md
      - finance/binomial-pricing.md
      - finance/black-scholes.md
      - finance/greeks.md
      - finance/market-making.md
      - finance/sharpe-ratio.md
      - finance/portfolios.md
  - Regression:
      - regression/index.md
      - regression/simple-linear-regression.md
      - regression/least-squares.md
      - regression/r-squared.md
      - regression/regression-inference.md
      - regression/ridge.md
      - regression/lasso.md
      - regression/locally-weighted-regression.md
      - regression/logistic-regression.md
      - regression/generalised-linear-models.md
      - regression/bias-variance.md
  - Learning:
      - learning/index.md
      - learning/gradient-descent.md
      - learning/backpropagation.md
      - learning/weight-decay.md
      - learning/pca.md
      - learning/parametric-models.md
      - learning/cross-validation.md
      - learning/classification-metrics.md
      - learning/generative-classifiers.md
      - learning/support-vector-machines.md
      - learning/kernels.md
      - learning/decision-trees.md
      - learning/random-forests.md
      - learning/boosting.md
      - learning/k-means.md
      - learning/expectation-maximisation.md
  - Deep learning:
      - deep-learning/index.md
      - deep-learning/optimisers.md
      - deep-learning/normalisation.md
      - deep-learning/dropout.md
      - deep-learning/convolutions.md
      - deep-learning/recurrent-networks.md
      - deep-learning/attention.md
      - deep-learning/positional-encodings.md
      - deep-learning/transformer-arithmetic.md
      - deep-learning/decoding.md
      - deep-learning/contrastive-losses.md
      - deep-learning/variational-autoencoders.md
      - deep-learning/diffusion.md
  - Reinforcement learning:
      - reinforcement-learning/index.md
      - reinforcement-learning/bellman-equations.md
      - reinforcement-learning/policy-gradients.md
      - reinforcement-learning/preference-learning.md
  - Labs:
      - labs/index.md
      - labs/regression.py
      - labs/digits.py
      - labs/transformer.py
      - labs/optimisers.py
      - labs/hedging.py
  - practice.md
  - formula-sheet.md
  - notation.md
  - checks.md
  - Contributing:
      - contributing/index.md
      - contributing/writing.md
      - contributing/snippets.md
      - contributing/example.md
      - contributing/practice.md
      - contributing/notation.md
      - contributing/architecture.md
      - contributing/checker.md
      - contributing/reader-tools.md
      - contributing/build-speed.md
      - contributing/page-load.md
