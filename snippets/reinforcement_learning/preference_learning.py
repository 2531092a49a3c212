"""Rewards from comparisons, and policies from rewards."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def bradley_terry(wins: ArrayLike, lam: float = 0) -> Array:
    """Scores (n,) of mean 0, where i beat j wins[i, j] times. They
    maximise the log-likelihood, less lam / 2 times their squares.

    >>> r = bradley_terry([[0, 3], [1, 0]])
    >>> print(np.exp(r[0] - r[1]).round(6))
    3.0
    """
    wins, lam = _real(wins), float(_real(lam))
    if wins.ndim != 2 or len(wins) != len(wins.T):
        raise ValueError("wins must be square")
    if min(wins.min(), lam) < 0 or not (lam or _connected(wins > 0)):
        raise ValueError("need wins >= 0; for a split field, lam > 0")
    r, games = np.zeros(len(wins)), wins + wins.T
    for _ in range(1000):  # Newton's method
        p = _sigmoid(r[:, None] - r)  # that i beats j
        gradient = (wins * p.T - wins.T * p).sum(axis=1) - lam * r
        W = games * p * p.T
        H = np.diag(W.sum(axis=1) + lam) - W
        # Adding a constant to H makes the step sum to 0.
        step = np.linalg.solve(H + (H.max() or 1), gradient)
        # Move no gap between opponents by more than 1.
        r += step / (step[:, None] - step)[games > 0].max(initial=1)
        if np.ptp(step) < 1e-9:
            return r - r.mean()
    raise ValueError("no convergence: raise lam")


def optimal_policy(ref: ArrayLike, r: ArrayLike, beta: float) -> Array:
    """The pi (..., m) that maximises E[r] - beta KL(pi || ref).

    >>> optimal_policy([0.5, 0.5], r=[0, np.log(3)], beta=1).round(6)
    array([0.25, 0.75])
    """
    ref, r = _alike(ref, r, beta=beta)
    if ref.min() < 0 or abs(ref.sum(axis=-1) - 1).max() > 1e-5:
        raise ValueError("each row of ref must be a distribution")
    r = np.where(ref > 0, r, -np.inf)
    pi = ref * np.exp((r - r.max(axis=-1, keepdims=True)) / float(beta))
    return pi / pi.sum(axis=-1, keepdims=True)


def dpo_loss(
    log_pi: ArrayLike, log_ref: ArrayLike, beta: float
) -> tuple[float, Array]:
    """The mean loss, and its gradient by log_pi. Each row of the
    log-probabilities (..., 2) is the winner's, then the loser's."""
    log_pi, log_ref = _alike(log_pi, log_ref, beta=beta)
    if log_pi.shape[-1:] != (2,) or not log_pi.size:
        raise ValueError("need a row (winner, loser) for each pair")
    signs = np.array([1, -1]) * float(beta)
    margin = (log_pi - log_ref) @ signs
    gradient = -_sigmoid(-margin)[..., None] * signs / margin.size
    return float(np.logaddexp(0, -margin).mean()), gradient


def group_advantages(rewards: ArrayLike) -> Array:
    """Each prompt's row of rewards, standardised. A tie gives 0.

    >>> group_advantages([[1, 0, 0, 0, 0], [1, 1, 1, 1, 1]]).round(6)
    array([[ 2. , -0.5, -0.5, -0.5, -0.5],
           [ 0. ,  0. ,  0. ,  0. ,  0. ]])
    """
    r = _real(rewards)
    r = r - r[..., :1]  # a tied row becomes exactly zero
    sd = r.std(axis=-1, keepdims=True)
    return (r - r.mean(axis=-1, keepdims=True)) / np.where(sd, sd, 1)


def _sigmoid(x: Array) -> Array:
    return np.exp(-np.logaddexp(0, -x))


def _connected(beat: NDArray[np.bool_]) -> bool:
    """Whether a chain of wins leads from everyone to everyone."""
    reach = beat + np.eye(len(beat))
    for _ in range(len(beat).bit_length()):
        reach = np.sign(reach @ reach)
    return bool(reach.all())


def _alike(a: ArrayLike, b: ArrayLike, beta: float) -> list[Array]:
    if np.shape(a) != np.shape(b) or not 0 < beta < np.inf:
        raise ValueError("need arrays of one shape, and beta > 0")
    return [_real(a), _real(b)]


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    wins = np.array([[0, 6, 8], [4, 0, 7], [2, 3, 0]])
    ref, beta = np.array([0.2, 0.3, 0.5]), 0.5
    r = bradley_terry(wins)
    print("rewards:", r.round(3))
    print("by the rewards:", optimal_policy(ref, r, beta).round(3))

    # DPO reaches the same policy, and never fits a reward.
    pairs = np.repeat(np.argwhere(wins), wins[wins > 0], axis=0)
    z = np.log(ref)  # logits: the normaliser cancels within a pair
    for _ in range(100):
        gradient = dpo_loss(z[pairs], np.log(ref)[pairs], beta)[1]
        np.subtract.at(z, pairs, 5 * gradient)
    print("by DPO:", (np.exp(z) / np.exp(z).sum()).round(3))
