"""Attention, forwards and backwards. Q is (..., n, d), K is
(..., m, d) and V is (..., m, d_v), with the same leading axes. A
mask is (n, m) or (..., n, m), and True where a query may see a key."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_] | None


def causal_mask(n: int, m: int) -> NDArray[np.bool_]:
    """For n queries that are the last n of m tokens."""
    if not 1 <= n <= m:
        raise ValueError("need 1 <= n <= m")
    return np.tri(int(n), int(m), int(m) - int(n), dtype=bool)


def attention(
    Q: ArrayLike, K: ArrayLike, V: ArrayLike, mask: Mask = None
) -> tuple[Array, Array]:
    """The output (..., n, d_v), and the weights A (..., n, m). A
    query that may see no key gets zeros.

    >>> attention([[0]], [[1], [2]], [[10], [20]])
    (array([[15.]]), array([[0.5, 0.5]]))
    """
    Q, K, V = _checked(Q, K, V)
    S = Q @ K.mT / np.sqrt(Q.shape[-1])
    if mask is not None:
        if np.asarray(mask).dtype != bool:
            raise ValueError("the mask must hold True and False")
        S = np.where(np.broadcast_to(mask, S.shape), S, -np.inf)
    top = S.max(axis=-1, keepdims=True)
    A = np.exp(S - np.where(top == -np.inf, 0, top))
    # A row's largest term is 1, unless the whole row is masked.
    A /= np.maximum(A.sum(axis=-1, keepdims=True), 1)
    return A @ V, A


def attention_backward(
    dY: ArrayLike,
    Q: ArrayLike,
    K: ArrayLike,
    V: ArrayLike,
    mask: Mask = None,
) -> tuple[Array, Array, Array]:
    """The gradients with respect to Q, K and V, from dY, which is
    the gradient with respect to the output."""
    dY, (Q, K, V) = _real(dY), _checked(Q, K, V)
    Y, A = attention(Q, K, V, mask)
    if dY.shape != Y.shape:
        raise ValueError("dY must have the shape of the output")
    dS = A * (dY @ V.mT - (dY * Y).sum(axis=-1, keepdims=True))
    dS /= np.sqrt(Q.shape[-1])
    return dS @ K, dS.mT @ Q, A.mT @ dY


def multi_head(
    X: ArrayLike, W: ArrayLike, heads: int, mask: Mask = None
) -> tuple[Array, Array]:
    """Self-attention on X (..., n, d). W (4, d, d) stacks W_Q, W_K,
    W_V and W_O. Returns the output (..., n, d), and the weights
    (heads, ..., n, n). Every head uses the same mask."""
    X, W = _real(X), _real(W)
    Q, K, V = _project(X, W, heads)
    Y, A = attention(Q, K, V, mask)
    return _join(Y) @ W[3], A


def multi_head_backward(
    dY: ArrayLike,
    X: ArrayLike,
    W: ArrayLike,
    heads: int,
    mask: Mask = None,
) -> tuple[Array, Array]:
    """The gradients with respect to X and W."""
    dY, X, W = _real(dY), _real(X), _real(W)
    Q, K, V = _project(X, W, heads)
    d_heads = _split(dY @ W[3].T, heads)
    dQ, dK, dV = map(_join, attention_backward(d_heads, Q, K, V, mask))
    joined = _join(attention(Q, K, V, mask)[0])
    pairs = (X, dQ), (X, dK), (X, dV), (joined, dY)
    dW = [_rows(a).T @ _rows(g) for a, g in pairs]
    return dQ @ W[0].T + dK @ W[1].T + dV @ W[2].T, np.array(dW)


def online_attention(
    Q: ArrayLike, K: ArrayLike, V: ArrayLike, block: int = 128
) -> Array:
    """The unmasked output, holding only n by block scores at once."""
    Q, K, V = _checked(Q, K, V)
    if not block >= 1:
        raise ValueError("need block >= 1")
    top, total, Y = np.array(-np.inf), np.zeros(()), np.zeros(())
    for j in range(0, K.shape[-2], block):
        keys = slice(j, j + int(block))
        S = Q @ K[..., keys, :].mT / np.sqrt(Q.shape[-1])
        old, top = top, np.maximum(top, S.max(axis=-1, keepdims=True))
        E, shrink = np.exp(S - top), np.exp(old - top)
        total = shrink * total + E.sum(axis=-1, keepdims=True)
        Y = shrink * Y + E @ V[..., keys, :]
    return Y / total


def _project(X: Array, W: Array, heads: int) -> list[Array]:
    d = X.shape[-1]
    if W.shape != (4, d, d) or not (heads >= 1 and d % int(heads) == 0):
        raise ValueError("need W of (4, d, d), and heads dividing d")
    return [_split(X @ w, heads) for w in W[:3]]


def _split(X: Array, heads: int) -> Array:
    """(..., n, d) to (heads, ..., n, d / heads)."""
    return np.stack(np.split(X, int(heads), axis=-1))


def _join(Y: Array) -> Array:
    return np.concatenate(list(Y), axis=-1)


def _rows(X: Array) -> Array:
    return X.reshape(-1, X.shape[-1])


def _checked(*arrays: ArrayLike) -> tuple[Array, Array, Array]:
    Q, K, V = map(_real, arrays)
    fit = Q.shape[:-2] == K.shape[:-2] and K.shape[:-1] == V.shape[:-1]
    if not (fit and Q.ndim == K.ndim >= 2 and K.size):
        raise ValueError("the shapes of Q, K and V do not fit")
    return Q, K, V


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    Q, K, V = rng.normal(size=(3, 5, 2))
    print("output", attention(Q, K, V)[0][0].round(4))
    print("online", online_attention(Q, K, V, block=2)[0].round(4))

    # Causal, with 2 sequences of 3 tokens, width 8 and 4 heads.
    X, dY = rng.normal(size=(2, 2, 3, 8))
    W, mask = rng.normal(size=(4, 8, 8)) / 8**0.5, causal_mask(3, 3)
    Y, A = multi_head(X, W, 4, mask)
    dX, dW = multi_head_backward(dY, X, W, 4, mask)
    print(A[0, 0].round(2))

    # The loss sum(dY * Y), nudged along a random direction of W.
    E = rng.normal(size=W.shape)
    up, down = (
        multi_head(X, W + h * E, 4, mask)[0] for h in (1e-6, -1e-6)
    )
    print(f"backward   {np.sum(dW * E):.5f}")
    print(f"difference {np.sum(dY * (up - down)) / 2e-6:.5f}")
