# ---
# description: Least squares, R² and the lasso path on the diabetes data, with a held-out test of each.
# keywords: [diabetes, lab, notebook]
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
# ---

# %% [markdown]
# # Lab: predicting diabetes
#
# Ten measurements were taken of each of 442 patients with diabetes, and a year later a score of how far the disease had
# progressed. How much of that score can a linear model predict, and does it need all ten measurements?
#
# The data ship with scikit-learn, whose description credits Efron, Hastie, Johnstone and Tibshirani, "Least Angle
# Regression" (2004). Unlike the blocks of other pages, the cells of a lab share their variables: run them in order.
#
# Before this page: [least squares](../regression/least-squares.md), [R²](../regression/r-squared.md) and the
# [lasso](../regression/lasso.md).
#
# ## Split first, then standardise
#
# We fit on 300 patients and keep the rest for a test. The means and standard deviations that standardise the features
# come from the training set alone, so that nothing [leaks](../learning/cross-validation.md#leakage) from the test set.

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_diabetes

from snippets.regression.lasso import lambda_max, lasso
from snippets.regression.least_squares import least_squares
from snippets.regression.r_squared import r_squared

data = load_diabetes(scaled=False)
names, y = data.feature_names, data.target
train, test = np.arange(300), np.arange(300, len(y))

raw = data.data
X = (raw - raw[train].mean(axis=0)) / raw[train].std(axis=0)
mean = y[train].mean()
print(len(train), "to train on,", len(test), "to test")
print(*names)

# %% [markdown]
# The features are age, sex, body mass index, blood pressure, and six blood-serum measurements.
#
# ## Least squares
#
# With centred features, the best intercept is the mean of the targets. So subtract it, and fit the rest by
# [least squares](../regression/least-squares.md). Each weight is then the change in the predicted score for one standard
# deviation of its feature, with the others held fixed.

# %%
w = least_squares(X[train], y[train] - mean)
for name, weight in zip(names, w, strict=True):
    print(f"{name:>3} {weight:6.1f}")

for label, rows in ("train", train), ("test", test):
    print(f"R² {label}: {r_squared(y[rows], mean + X[rows] @ w):.3f}")

# %% [markdown]
# The model removes about half of the squared error that guessing the mean would make, on new patients as well as old. That
# is what [R²](../regression/r-squared.md) measures, for the targets $\mathbf{y}$ and the predictions $\hat{\mathbf{y}}$.
#
# <!-- given: $n \in \{2, 3, \dots\}$, $\hat{\mathbf{y}} \in \mathbb{R}^n$ -->
#
# > **Given** $\mathbf{y} \in \mathbb{R}^n$ not constant.
#
# <!-- code: snippets.regression.r_squared.r_squared -->
# $$
# R^2 := 1 - \frac{\sum_{i=1}^n (y_i - \hat{y}_i)^2}{\sum_{i=1}^n (y_i - \bar{y})^2}.
# $$

# %%
_, ax = plt.subplots()
ax.plot(mean + X[test] @ w, y[test], "o", alpha=0.6)
ax.axline((100, 100), slope=1, color="C5", ls="--", lw=1)
ax.set(xlabel="predicted score", ylabel="true score")
plt.show()

# %% [markdown]
# The test patients scatter evenly about the line of perfect prediction, but widely. The model can rank groups of patients;
# it says little about any one of them.
#
# ## Can the weights be trusted?
#
# Fit again on resamples of the training rows, drawn with replacement, and see how far each weight moves. This is the
# [bootstrap](../statistics/confidence-intervals.md#the-bootstrap), and the standard deviation of a weight over the refits estimates its
# *standard error*. A resample is no longer centred, so each refit gets a column of ones.

# %%
rng = np.random.default_rng(0)
with_ones = np.column_stack([X, np.ones(len(y))])
resamples = rng.choice(train, (500, len(train)))
refits = [least_squares(with_ones[r], y[r])[:-1] for r in resamples]

_, ax = plt.subplots()
ax.errorbar(names, w, 2 * np.std(refits, axis=0), fmt="o")
ax.axhline(0, color="C5", lw=1)
ax.set(ylabel="weight ± 2 standard errors")
plt.show()

s1, s2 = X[train, 4], X[train, 5]
print(f"correlation of s1 and s2: {np.corrcoef(s1, s2)[0, 1]:.2f}")

# %% [markdown]
# Body mass index and blood pressure have steady weights. The weights of `s1` and `s2` swing widely, because the two
# features nearly repeat each other: more of one and less of the other gives almost the same predictions. This is
# [multicollinearity](../regression/regression-inference.md#variance-inflation). A bar that crosses
# zero does not show that its feature is useless: the others may be standing in for it, or the sample may be too small to tell.
#
# ## The lasso path
#
# The [lasso](../regression/lasso.md) adds the L1 penalty $\lambda \lVert \boldsymbol{\beta} \rVert_1$ to the loss, where
# $\boldsymbol{\beta}$ holds the weights. Start from the least $\lambda$ at which every weight is zero, and lower it to trace the
# *regularisation path*. Features enter one at a time, and now and then one leaves again. The plot names the first four to
# enter. Read it from right to left.

# %%
top = lambda_max(X[train], y[train] - mean)
shares = np.geomspace(1, 0.01, 25)
path = np.array(
    [lasso(X[train], y[train] - mean, s * top) for s in shares]
)

# For each feature, count the penalties before it first enters.
wait = (np.cumsum(path != 0, axis=0) == 0).sum(axis=0)
order = np.argsort(wait, kind="stable")
print("first in:", *(names[j] for j in order[:4]))

_, ax = plt.subplots()
ax.semilogx(shares, path[:, order[4:]], color="C5", lw=1)
for j, style in zip(order, ["-", "--", "-.", ":"], strict=False):
    ax.semilogx(shares, path[:, j], style, label=names[j])
ax.set(xlabel="penalty, as a fraction of the largest", ylabel="weight")
ax.legend(ncols=4, loc="lower center", bbox_to_anchor=(0.5, 1))
plt.show()

# %% [markdown]
# ## What do the other features buy?
#
# Score some of the models along the path on both sets of patients. Each row gives the penalty as a fraction of the largest, the
# number of features in use, and the two values of R².

# %%
print("share  used  train  test")
for share, beta in zip(shares[3::3], path[3::3], strict=True):
    fit = [r_squared(y[r], mean + X[r] @ beta) for r in (train, test)]
    used = np.count_nonzero(beta)
    print(f"{share:5.2f} {used:5} {fit[0]:6.2f} {fit[1]:5.2f}")

# %% [markdown]
# A handful of features give most of what all ten do. At best the lasso is level with least squares here: with thirty
# patients for each weight, there was little overfitting to cure. What it gives is a *sparse* model.
#
# This table describes the path; it must not choose from it. A penalty picked by its test score has been fitted to the test
# rows. Choose it by [cross-validation](../learning/cross-validation.md) within the training rows.
#
# ## Try it
#
# - Train on only 30 patients. How far apart are the two values of R² now, and does the lasso help?
# - Leave out the division by the standard deviation. Which changes: the predictions of least squares, or the order in which
#   the lasso takes features?
