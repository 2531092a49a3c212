"""A Markov decision process of n states and m actions. Action a in
state s earns R[s, a], and leads to t with probability P[s, a, t]."""

import math
from collections import Counter

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def evaluate(
    P: ArrayLike, R: ArrayLike, gamma: float, policy: ArrayLike
) -> Array:
    """The values (n,) of a policy (n, m) of action probabilities.

    >>> evaluate([[[1]]], R=[[1]], gamma=0.75, policy=[[1]])
    array([4.])
    """
    (P, R, gamma), policy = _process(P, R, gamma), _rows(policy)
    if policy.shape != R.shape:
        raise ValueError("the policy must have the shape of R")
    moves = np.einsum("sa,sat->st", policy, P)
    rewards = (policy * R).sum(axis=1)
    return np.linalg.solve(np.eye(len(R)) - gamma * moves, rewards)


def value_iteration(
    P: ArrayLike, R: ArrayLike, gamma: float, tol: float = 1e-10
) -> Array:
    """The optimal Q (n, m), to within tol times the largest reward.

    Q.max(axis=1) is V, and Q.argmax(axis=1) is a best policy.
    """
    P, R, gamma = _process(P, R, gamma)
    if not 0 < tol < 1:
        raise ValueError("need 0 < tol < 1")
    # After k sweeps the error is at most gamma^k max|R| / (1 - gamma).
    sweeps = math.log(float(tol) * (1 - gamma), gamma) if gamma else 1
    Q = np.zeros_like(R)
    for _ in range(math.ceil(sweeps)):
        Q, old = R + gamma * (P @ Q.max(axis=1)), Q
        if np.array_equal(Q, old):
            break
    return Q


def q_learning(steps: ArrayLike, n: int, m: int, gamma: float) -> Array:
    """Q (n, m), learnt from rows (s, a, reward, next s, done).

    done is 1 if the episode ended there, and 0 if not. Any policy
    may have gathered them, if it tries every action often.
    """
    steps, Q = _real(steps), np.zeros((n, m))
    if steps.shape[1:] != (5,) or not 0 <= gamma <= 1:
        raise ValueError("need rows of five, and 0 <= gamma <= 1")
    index = steps[:, [0, 1, 3, 4]]
    if np.any((index % 1 != 0) | (index < 0) | (index >= [n, m, n, 2])):
        raise ValueError("a state, action or done is out of range")
    visits: Counter[tuple[int, int]] = Counter()
    for row, reward in zip(index.astype(int), steps[:, 2], strict=True):
        s, a, t, done = row.tolist()
        visits[s, a] += 1
        target = reward + (0 if done else gamma * Q[t].max())
        Q[s, a] += (target - Q[s, a]) / visits[s, a] ** 0.7
    return Q


def _process(
    P: ArrayLike, R: ArrayLike, gamma: float
) -> tuple[Array, Array, float]:
    P, R = _rows(P), _real(R)
    if R.ndim != 2 or P.shape != (*R.shape, len(R)):
        raise ValueError("need P of shape (n, m, n), and R of (n, m)")
    if not 0 <= gamma < 1:
        raise ValueError("need 0 <= gamma < 1")
    return P, R, float(gamma)


def _rows(p: ArrayLike) -> Array:
    p = _real(p)
    total = p.sum(axis=-1, keepdims=True)
    if p.min() < 0 or abs(total - 1).max() > 1e-5:
        raise ValueError("probabilities must be >= 0 and sum to 1")
    return p / total


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    # States 0 to 5 show the faces 1 to 6, and 6 is the end.
    # Action 0 takes the face. Action 1 rolls again.
    P, R = np.zeros((7, 2, 7)), np.zeros((7, 2))
    P[:, 0, 6] = P[6, 1, 6] = 1
    P[:6, 1, :6] = 1 / 6
    R[:6, 0] = range(1, 7)
    Q = value_iteration(P, R, gamma=0.9)
    print("values:", Q.max(axis=1)[:6].round(4))
    print("actions:", Q.argmax(axis=1)[:6])

    rng = np.random.default_rng(0)  # now play at random, without P
    s, a, t = rng.integers([6, 2, 6], size=(20_000, 3)).T
    steps = np.column_stack([s, a, R[s, a], t, a == 0])
    print("learnt:", q_learning(steps, 6, 2, 0.9).max(axis=1).round(1))
