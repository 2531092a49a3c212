# ---
# description: Principal components of handwritten digits, seen as images, used to compress them and to classify them.
# keywords: [handwritten digits, eigendigits, lab, notebook]
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
# ---

# %% [markdown]
# # Lab: compressing digits
#
# A handwritten digit on an 8 by 8 grid is a point in 64 dimensions. But neighbouring pixels move together, so the points
# fill only a thin part of that space. [PCA](../learning/pca.md) finds that part. How few numbers does a digit really need?
#
# The images ship with scikit-learn, whose description credits E. Alpaydin and C. Kaynak, and the UCI repository. Unlike the
# blocks of other pages, the cells of a lab share their variables: run them in order.
#
# Before this page: [principal component analysis](../learning/pca.md).
#
# ## The data

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_digits

from snippets.learning.pca import (
    fit,
    pca,
    reconstruct,
    scores,
    transform,
)

X, digit = load_digits(return_X_y=True)
print(X.shape[0], "images of", X.shape[1], "pixels")


def show(rows, labels, cmap="gray_r", limits=(0, 16)):
    """Draw each row of images in a strip, beside its label."""
    size = (4.8, 0.65 * len(rows))
    _, axes = plt.subplots(len(rows), figsize=size, squeeze=False)
    for ax, row, label in zip(axes.flat, rows, labels, strict=True):
        strip = np.hstack([image.reshape(8, 8) for image in row])
        ax.imshow(strip, cmap=cmap, clim=limits, interpolation="none")
        ax.set(xticks=[], yticks=[4], yticklabels=[label])
        ax.set_frame_on(False)
    plt.show()


show([X[:8], X[10:18]], ["0 to 7", "again"])

# %% [markdown]
# ## The directions are images too
#
# A principal direction is an eigenvector of the covariance matrix. It has one entry for each pixel, so it can be drawn. Moving
# along it adds ink where it is red, and takes ink away where it is blue.

# %%
variances, V = pca(X)
show([V.T[:6], V.T[6:12]], ["1 to 6", "7 to 12"], "bwr", (-0.4, 0.4))

# %% [markdown]
# The first directions are broad strokes, and later ones are finer detail. None of them is a digit: each is a way in which
# digits *differ* from the average image.
#
# ## How many are needed?
#
# Each eigenvalue is the variance along its direction. Its fraction of their sum is the *explained variance ratio*.

# %%
kept = np.cumsum(variances) / variances.sum()
for share in 0.5, 0.9, 0.99:
    k = np.searchsorted(kept, share) + 1
    print(f"{share:.0%} of the variance: {k} directions")
print("pixels that never vary:", np.sum(X.std(axis=0) == 0))

_, ax = plt.subplots()
ax.plot(np.arange(1, 65), kept)
ax.set(xlabel="directions kept", ylabel="cumulative explained variance")
plt.show()

# %% [markdown]
# An image's *scores* are its coordinates along the directions. Keep only the first $k$ of them, and reconstruct the image: start
# from the average image, and add each direction times its score.

# %%
ks = [2, 5, 10, 20, 64]
rebuilt = [reconstruct(X, k) for k in ks]
show([images[:8] for images in rebuilt], [f"k = {k}" for k in ks])

# %% [markdown]
# With two numbers the digits are smudges, and with ten most can be read. The theory says exactly what is lost. The
# *reconstruction error*, squared and averaged over the images, is the variance along the directions left out. Let the rows of
# $X$ be the $n$ centred images, and the columns of $V$ the directions kept.
#
# <!-- given: $n, p \in \mathbb{N}$, $k \in \{1, \dots, p\}$, $X \in \mathbb{R}^{n \times p}$ -->
#
# > **Given** $V \in \mathbb{R}^{p \times k}$ orthonormal.
#
# $$
# \frac{\|X - X V V^T\|_F^2}{n} = \frac{\|X\|_F^2}{n} - \frac{\|X V\|_F^2}{n}.
# $$
#
# This is Pythagoras' theorem for the orthogonal projection $V V^T$. The right side is the total variance less the variance
# explained.

# %%
print(" k   error  variance left out")
for k, images in zip(ks, rebuilt, strict=True):
    error = ((X - images) ** 2).sum(axis=1).mean()
    print(f"{k:2} {error:7.1f} {variances[k:].sum():7.1f}")

# %% [markdown]
# ## A map of the digits
#
# PCA never saw the labels. Yet its first two scores already pull some digits apart. To keep the picture clear, here are 60
# images each of five digits.

# %%
Z = scores(X, 2)
_, ax = plt.subplots()
for d, marker in (0, "o"), (1, "x"), (3, "s"), (4, "^"), (9, "+"):
    ax.plot(*Z[digit == d][:60].T, marker, ms=4, label=str(d))
ax.set(xlabel="first score", ylabel="second score")
ax.legend(ncols=5, loc="lower center", bbox_to_anchor=(0.5, 1))
plt.show()

# %% [markdown]
# Among these five, the zeros and the fours have regions of their own, while the nines run into the threes and the ones.
# Overlap in two dimensions does not mean overlap in 64.
#
# ## Is what was lost worth keeping?
#
# Variance is not the same as usefulness, so test it. Find the directions from the first 1,000 images only. Then give each of
# the other images the label of its [nearest neighbour](../learning/parametric-models.md) among those 1,000, measuring
# distance with $k$ scores. Both sets are centred by the mean of the first.

# %%
known, new = X[:1000], X[1000:]
for k in 2, 5, 10, 20, 40:
    model = fit(known, k)
    A, B = transform(model, known), transform(model, new)
    # Squared distances, less a term that is the same along a row.
    nearest = ((A**2).sum(axis=1) - 2 * B @ A.T).argmin(axis=1)
    right = np.mean(digit[nearest] == digit[1000:])
    print(f"k = {k:2}: {right:.0%} right")

# %% [markdown]
# Twenty numbers do nearly as well as forty. On these images, the directions of small variance hold little that tells one
# digit from another. That is a fact about the data, and not a promise of PCA.
#
# ## Try it
#
# - Add normal noise with standard deviation 4 to every pixel. Which $k$ brings the rebuilt images closest to the clean ones?
# - Divide each pixel that varies by its standard deviation before PCA. Why do the rarely inked edge pixels now matter so much?
