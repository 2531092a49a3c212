# ---
# description: SGD, Adam and AdamW race on one badly scaled regression, and show how a penalty differs from a decay.
# keywords: [optimizers, optimiser comparison, lab, notebook]
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
# ---

# %% [markdown]
# # Lab: racing optimisers
#
# Why is Adam so often quicker than plain stochastic gradient descent (SGD), and what does the W in AdamW change? We try all
# three on a problem whose exact answer we know, with the update rules of the [weight decay](../learning/weight-decay.md)
# page. Unlike the blocks of other pages, the cells of a lab share their variables: run them in order.
#
# Before this page: [gradient descent](../learning/gradient-descent.md) and [Adam](../deep-learning/optimisers.md).
#
# ## A badly scaled problem
#
# The task is [least squares](../regression/least-squares.md) with eight features. Every true weight is 1, but the features
# come in different units: their standard deviations, or *scales*, run from 0.1 to 10. The loss is half the mean squared error,
# so that its gradient has no factor 2.
#
# <!-- given: $n, p \in \mathbb{N}$, $X \in \mathbb{R}^{n \times p}$, $\mathbf{y} \in \mathbb{R}^n$, $\mathbf{w} \in \mathbb{R}^p$ -->
#
# $$
# \begin{aligned}
# L(\mathbf{w}) &:= \frac{1}{2n} \|X\mathbf{w} - \mathbf{y}\|^2 \\
# \nabla L(\mathbf{w}) &= \frac{1}{n} X^T (X\mathbf{w} - \mathbf{y}) \\
# \nabla^2 L(\mathbf{w}) &= \frac{1}{n} X^T X
# \end{aligned}
# $$
#
# Each step estimates this gradient from a random *minibatch* of 32 rows, and every run sees the same 2,000 minibatches.
# The estimates are noisy, so the step size, or *learning rate*, falls linearly towards zero to let the weights settle.
#
# The eigenvalues of the Hessian are the curvatures of the loss. Gradient descent needs a learning rate
# $\gamma < 2/\lambda_{\max}$, and the [condition number](../learning/gradient-descent.md#the-condition-number)
# $\lambda_{\max}/\lambda_{\min}$ says how slow it will be.

# %%
import matplotlib.pyplot as plt
import numpy as np

from snippets.learning.weight_decay import adam, sgd
from snippets.regression.least_squares import least_squares

rng = np.random.default_rng(0)
scale = np.geomspace(0.1, 10, 8)
X = rng.normal(size=(1000, 8)) * scale
y = X.sum(axis=1) + 0.1 * rng.normal(size=1000)
batches = rng.integers(1000, size=(2000, 32))
best = least_squares(X, y)


def train(method, rate, penalty=0.0, decay=0.0):
    """The weights after each step. The rate falls towards zero."""
    w, m, s = np.zeros((3, 8))
    history = []
    for t, rows in enumerate(batches, 1):
        g = X[rows].T @ (X[rows] @ w - y[rows]) / 32 + penalty * w
        gamma = rate * (1 - (t - 1) / len(batches))
        if method == "SGD":
            w = sgd(w, g, gamma, decay)
        else:
            w, m, s = adam(w, m, s, g, t, gamma, decay)
        history.append(w)
    return np.array(history)


curvature = np.linalg.eigvalsh(X.T @ X / 1000)
print(f"condition number: {curvature[-1] / curvature[0]:.0e}")
print(f"largest stable rate: {2 / curvature[-1]:.2f}")

# %% [markdown]
# ## The race
#
# [Gradient descent](../learning/gradient-descent.md#the-step-size) diverges above the learning rate just printed, which
# the direction of greatest curvature sets. Start SGD at about half of that, and Adam at the same rate. The table gives the final weights, which
# should all be near 1.

# %%
runs = {name: train(name, 0.01) for name in ("SGD", "Adam")}

_, ax = plt.subplots()
for (name, history), style in zip(runs.items(), "-:", strict=True):
    distance = np.linalg.norm(history - best, axis=1)
    ax.plot(np.arange(0, 2000, 10), distance[::10], style, label=name)
ax.set(xlabel="step", ylabel="distance from the best weights")
ax.legend()
plt.show()

print("scale   SGD  Adam")
for j in range(8):
    ends = (f"{history[-1, j]:5.1f}" for history in runs.values())
    print(f"{scale[j]:5.1f}", *ends)

# %% [markdown]
# SGD learns the weights of the large features at once, and barely starts on the smallest. Its one learning rate must be safe
# for the greatest curvature, and so is far too low for the least. Adam divides each entry of the gradient by its own running root
# mean square, so the small features no longer wait for the large ones.
#
# This problem flatters Adam, because the bad scaling lies along the axes, where a *diagonal preconditioner* can undo it.
# Standardising the features would cure SGD just as well.
#
# ## Penalty or decay?
#
# There are two ways to pull weights towards zero. An *L2 penalty* adds $\lambda \mathbf{w}$ to the gradient. *Decoupled
# weight decay* shrinks the weights directly, outside the optimiser. For SGD they are the same rule:

# %%
lam = 0.3
gap = train("SGD", 0.01, penalty=lam) - train("SGD", 0.01, decay=lam)
print("same path:", np.abs(gap).max() < 1e-9)

# %% [markdown]
# For Adam they are not. The penalty goes through the division by the gradient's size, and the decay of AdamW does not. To
# see where each ends up, compare them with the exact minimum of the penalised loss, which is
# [ridge regression](../regression/ridge.md). Setting the penalised gradient to zero gives the equations solved here.

# %%
ridge = np.linalg.solve(
    X.T @ X / 1000 + lam * np.eye(8), X.T @ y / 1000
)
penalised = train("Adam", 0.01, penalty=lam)[-1]
decayed = train("Adam", 0.01, decay=lam)[-1]

_, ax = plt.subplots()
ax.semilogx(scale, ridge, color="C5", lw=1, label="ridge, exact")
ax.semilogx(scale, penalised, "o", label="Adam with a penalty")
ax.semilogx(scale, decayed, "s", label="AdamW")
ax.set(xlabel="scale of the feature", ylabel="final weight")
ax.legend()
plt.show()

for name, w in ("penalty", penalised), ("AdamW", decayed):
    print(f"{name}: weights from {w.min():.1f} to {w.max():.1f},")
    print(f"  up to {np.abs(w - ridge).max():.2f} from ridge")

# %% [markdown]
# With the penalty, Adam finds the ridge solution. It crushes the weights of the small features, whose gradients are too weak
# to resist, and leaves the large ones almost alone. AdamW shrinks the weights far more evenly. So the same $\lambda$ means
# two different things, and a value tuned for one does not carry over to the other.
#
# ## Try it
#
# - Just after `y` is made, multiply `X` on the right by a random orthogonal matrix, such as
#   `np.linalg.qr(rng.normal(size=(8, 8))).Q`. The condition number stays the same. Does Adam keep its lead? Judge by the
#   plot, as the best weights are no longer near 1.
# - Keep the rate constant. How near does each method get to the best weights, and how does that change with the batch size?
