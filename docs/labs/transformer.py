# ---
# description: A one-layer transformer, put together from the snippets in NumPy, learns to reverse a string of digits.
# keywords: [transformer from scratch, GPT in NumPy, causal self-attention, teacher forcing, lab, notebook]
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
# ---

# %% [markdown]
# # Lab: a tiny transformer
#
# A language model is a few layers, repeated. Here we join the layers of the [Deep learning](../deep-learning/index.md)
# chapter into a transformer, write its backward pass, and train it in a few seconds. Then we take parts away to see what
# each was for. Unlike the blocks of other pages, the cells of a lab share their variables: run them in order.
#
# ## The task
#
# A sentence of our language is six random digits, a separator, and the same digits in reverse. As in any language model,
# each position predicts the next token. The first six digits are unpredictable, so we score only the last six predictions.

# %%
import matplotlib.pyplot as plt
import numpy as np

from snippets.deep_learning.attention import (
    causal_mask,
    multi_head,
    multi_head_backward,
)
from snippets.deep_learning.decoding import perplexity
from snippets.deep_learning.normalisation import (
    initialise,
    layer_norm,
    layer_norm_backward,
)
from snippets.deep_learning.optimisers import adam, schedule
from snippets.deep_learning.positional_encodings import sinusoids
from snippets.learning.backpropagation import cross_entropy

LENGTH, SEPARATOR, WIDTH, HEADS = 6, 10, 24, 2


def sentences(count, rng):
    digits = rng.integers(10, size=(count, LENGTH))
    middle = np.full((count, 1), SEPARATOR)
    return np.hstack([digits, middle, digits[:, ::-1]])


held_out = sentences(200, np.random.default_rng(1))
print(held_out[:2])

# %% [markdown]
# ## Forwards
#
# Each token becomes a row of an embedding table, plus a [sinusoid](../deep-learning/positional-encodings.md) for its
# position. Two branches then add to this *residual stream*. [Attention](../deep-learning/attention.md) moves information
# between positions, and a two-layer perceptron (MLP) works on each position alone. Each branch reads the stream through a
# [layer norm](../deep-learning/normalisation.md), and so does the output matrix, which gives a logit for each digit.

# %%
rng = np.random.default_rng(0)
START = {
    "embed": rng.normal(size=(11, WIDTH)) / 2,
    "attend": np.array(
        [initialise(WIDTH, WIDTH, rng, gain=1) for _ in "QKVO"]
    ),
    "up": initialise(WIDTH, 4 * WIDTH, rng, gain=1),
    "down": initialise(4 * WIDTH, WIDTH, rng),
    "out": initialise(WIDTH, 10, rng, gain=0.01),
    "gamma": np.ones((3, WIDTH)),
    "beta": np.zeros((3, WIDTH)),
}


def forward(p, tokens, positions=True):
    """Logits (batch, n, 10), and what the backward pass needs."""
    n = tokens.shape[1]
    x0 = p["embed"][tokens] + positions * sinusoids(range(n), WIDTH)
    a = layer_norm(x0, p["gamma"][0], p["beta"][0])
    mixed, A = multi_head(a, p["attend"], HEADS, causal_mask(n, n))
    x1 = x0 + mixed
    b = layer_norm(x1, p["gamma"][1], p["beta"][1])
    hidden = np.maximum(b @ p["up"], 0)
    x2 = x1 + hidden @ p["down"]
    c = layer_norm(x2, p["gamma"][2], p["beta"][2])
    return c @ p["out"], (x0, a, x1, b, hidden, x2, c, A)


def held_out_perplexity(p, positions=True):
    logits, _ = forward(p, held_out[:, :-1], positions)
    return perplexity(logits[:, LENGTH:], held_out[:, -LENGTH:])


print(sum(a.size for a in START.values()), "parameters")
print(f"perplexity {held_out_perplexity(START):.1f}")

# %% [markdown]
# The output matrix starts small, so the model starts out guessing evenly among ten digits, and its
# [perplexity](../deep-learning/decoding.md#perplexity) is close to ten. A first value far from that is a sign of a bug.
#
# ## Backwards
#
# [Backpropagation](../learning/backpropagation.md) takes the same lines in reverse. The gradient `dx` runs down the residual
# stream untouched, and each branch adds its part. A matrix is shared by every position of every sentence, so its gradient
# is a sum over both.


# %%
def summed(inputs, gradients):
    return np.tensordot(inputs, gradients, ([0, 1], [0, 1]))


def backward(p, batch, positions=True):
    """The mean loss, and its gradient for each parameter."""
    tokens, n = batch[:, :-1], 2 * LENGTH
    logits, kept = forward(p, tokens, positions)
    x0, a, x1, b, hidden, x2, c, _ = kept
    targets = np.eye(10)[batch[:, -LENGTH:].ravel()]
    loss, delta = cross_entropy(
        logits[:, LENGTH:].reshape(-1, 10), targets
    )
    dz = np.zeros(logits.shape)
    dz[:, LENGTH:] = delta.reshape(-1, LENGTH, 10)
    g = {name: np.zeros(value.shape) for name, value in p.items()}

    def through_norm(k, dy, x):
        dx, g["gamma"][k], g["beta"][k] = layer_norm_backward(
            dy, x, p["gamma"][k]
        )
        return dx

    g["out"] = summed(c, dz)
    dx = through_norm(2, dz @ p["out"].T, x2)
    dh = (dx @ p["down"].T) * (hidden > 0)
    g["down"], g["up"] = summed(hidden, dx), summed(b, dh)
    dx += through_norm(1, dh @ p["up"].T, x1)
    da, g["attend"] = multi_head_backward(
        dx, a, p["attend"], HEADS, causal_mask(n, n)
    )
    dx += through_norm(0, da, x0)
    np.add.at(g["embed"], tokens, dx)  # Tokens repeat: add them up.
    return loss, g


# %% [markdown]
# Test a backward pass before you train with it. Nudge each array along a random direction, and compare the change in the
# loss with what the gradient predicts.

# %%
batch = held_out[:4]
_, g = backward(START, batch)
print("        backward  difference")
for name, value in START.items():
    nudge = rng.normal(size=value.shape)
    up, down = (
        backward(START | {name: value + h * nudge}, batch)[0]
        for h in (1e-6, -1e-6)
    )
    slope = np.sum(g[name] * nudge)
    print(f"{name:7} {slope:8.5f} {(up - down) / 2e-6:11.5f}")

# %% [markdown]
# ## Training
#
# [Adam](../deep-learning/optimisers.md) sees the parameters as one long vector. Each step draws 32 new sentences, and the
# learning rate warms up and then follows a cosine. For comparison, train a second model with no positional encoding.


# %%
def flat(p):
    return np.concatenate(list(p.values()), axis=None)


def named(w):
    ends = np.cumsum([a.size for a in START.values()])
    parts = zip(START, np.split(w, ends[:-1]), strict=True)
    return {name: a.reshape(START[name].shape) for name, a in parts}


def train(positions, steps=300):
    rng, losses = np.random.default_rng(2), []

    def gradient(w):
        loss, g = backward(named(w), sentences(32, rng), positions)
        losses.append(loss)
        return flat(g)

    rates = schedule(0.01, warmup=30, steps=steps)
    return named(adam(gradient, flat(START), steps, rates)), losses


_, ax = plt.subplots()
models = {}
for label, positions in ("sinusoids", True), ("no positions", False):
    models[positions], losses = train(positions)
    ax.plot(losses, lw=1, label=label)
    score = held_out_perplexity(models[positions], positions)
    print(f"{label:12} perplexity {score:.1f}")
ax.set(xlabel="step", ylabel="loss")
ax.legend()
plt.show()

# %% [markdown]
# With positions, the perplexity falls to 1: the model is sure of each digit, and right. Without them, one layer of
# attention sees the current token and a bag of the earlier ones. It learns to guess among the digits in the bag, but the bag
# does not give their order.
#
# ## Generating
#
# In training, each position was shown the true tokens before it, which is called *teacher forcing*. The real test feeds the
# model its own output. Give it the first half, append the most probable digit, and repeat.


# %%
def complete(p, tokens, positions=True):
    for _ in range(LENGTH):
        logits, _ = forward(p, tokens, positions)
        tokens = np.c_[tokens, logits[:, -1].argmax(axis=1)]
    return tokens


print(complete(models[True], np.array([[3, 1, 4, 1, 5, 9, 10]]))[0])
for label, positions in ("sinusoids", True), ("no positions", False):
    prompts = held_out[:, : LENGTH + 1]
    written = complete(models[positions], prompts, positions)
    right = (written == held_out).all(axis=1).sum()
    print(f"{label:12} {right} of {len(held_out)} reversed")

# %% [markdown]
# There are a million strings of six digits, and training drew fewer than one in a hundred of them. The model has learned the
# rule, and not the examples.
#
# ## Where it looks
#
# Here are the attention weights of each head, averaged over the held-out sentences. A row is a position that asks, and a
# column is one that it reads.

# %%
A = forward(models[True], held_out[:, :-1])[1][-1].mean(axis=1)
_, axes = plt.subplots(1, HEADS, figsize=(4.8, 2.8), sharey=True)
for head, ax in enumerate(axes):
    ax.imshow(A[head], cmap="Blues", clim=(0, 1))
    ax.set(title=f"head {head + 1}", xlabel="key position")
axes[0].set(ylabel="query position", yticks=range(0, 12, 2))
plt.show()
print("positions 6 to 11 read", A.mean(axis=0)[LENGTH:].argmax(axis=1))

# %% [markdown]
# The causal mask leaves everything above the diagonal blank. In the lower half, the weights run along the opposite diagonal:
# the separator, at position 6, reads position 5, the next token reads position 4, and so on. That is reversal. The upper
# half was never scored, so its weights mean nothing.
#
# ## Try it
#
# - Pass `None` for the mask in both passes. The training loss still falls. Does generation still work, and why?
# - Make the second half the digits in sorted order. How much do positions matter now?
# - Remove the MLP. Does reversal need it?
