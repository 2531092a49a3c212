"""Two contrastive losses, each a mean over a batch of n, with the
gradients with respect to their embeddings of width d."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def info_nce(
    U: ArrayLike, V: ArrayLike, tau: float
) -> tuple[float, Array, Array]:
    """Row i of U (n, d) must pick row i of V (m, d), by cosine
    similarity. The other rows are its negatives, so m >= n.

    >>> loss, _, _ = info_nce([[1, 0]], [[1, 1], [1, -1]], tau=0.1)
    >>> round(loss, 4)  # A toss-up: log 2.
    0.6931
    """
    (U, u_length), (V, v_length) = _unit(U), _unit(V)
    if not (1 <= len(U) <= len(V) and 0 < tau < np.inf):
        raise ValueError("need 1 <= n <= m, and a finite tau > 0")
    S = U @ V.T / tau
    S -= S.max(axis=1, keepdims=True)
    log_p = S - np.log(np.exp(S).sum(axis=1, keepdims=True))
    dS = (np.exp(log_p) - np.eye(*S.shape)) / len(U) / tau
    dU, dV = _across(U, dS @ V), _across(V, dS.T @ U)
    return -float(log_p.diagonal().mean()), dU / u_length, dV / v_length


def negative_sampling(
    U: ArrayLike, V: ArrayLike
) -> tuple[float, Array, Array]:
    """U is (n, d), and V is (n, 1 + k, d): for each row of U, its
    positive and then its k negatives."""
    U, V = _real(U), _real(V)
    if V.ndim != 3 or V.shape[::2] != U.shape or not V.size:
        raise ValueError("need U of (n, d) and V of (n, 1 + k, d)")
    sign = np.where(np.arange(V.shape[1]) == 0, 1, -1)
    margin = sign * np.einsum("nd,nkd->nk", U, V)
    loss = np.logaddexp(0, -margin).sum() / len(U)
    dS = -sign * np.exp(-np.logaddexp(0, margin)) / len(U)
    dU = np.einsum("nk,nkd->nd", dS, V)
    return float(loss), dU, dS[..., None] * U[:, None]


def _unit(X: ArrayLike) -> tuple[Array, Array]:
    X = _real(X)
    if X.ndim != 2 or not X.any(axis=1).all():
        raise ValueError("need a matrix with no row of zeros")
    length = np.hypot.reduce(X, axis=1, keepdims=True, initial=0)
    return X / length, length


def _across(X: Array, G: Array) -> Array:
    """The part of each row of G at right angles to that of X."""
    return G - X * (G * X).sum(axis=1, keepdims=True)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    u, V = [[1, 0]], [[4, 3], [3, 4], [0, 1]]
    for tau in 1, 0.1:
        print(f"tau {tau}: loss {info_nce(u, V, tau)[0]:.4f}")
    print(f"negative sampling: {negative_sampling(u, [V])[0]:.4f}")

    # Learn a map that matches one view of an item to another.
    rng = np.random.default_rng(0)
    A = rng.normal(size=(300, 8))
    B = A[:, ::-1] + 0.1 * rng.normal(size=A.shape)
    W = np.eye(8)
    for _ in range(100):
        dU = info_nce(A[:200] @ W, B[:200], tau=0.2)[1]
        W -= 0.5 * A[:200].T @ dU
    new = B[200:] / np.linalg.norm(B[200:], axis=1, keepdims=True)
    picks = (A[200:] @ W @ new.T).argmax(axis=1)
    print("new pairs matched:", np.sum(picks == range(100)), "of 100")
