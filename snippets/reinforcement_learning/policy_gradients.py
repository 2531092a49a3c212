"""The pieces of REINFORCE and PPO, for a policy over m actions."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def log_policy(logits: ArrayLike) -> Array:
    """The log softmax of each row of logits (n, m)."""
    z = _real(logits)
    z = z - z.max(axis=-1, keepdims=True)
    return z - np.log(np.exp(z).sum(axis=-1, keepdims=True))


def policy_gradient(
    logits: ArrayLike, actions: ArrayLike, A: ArrayLike
) -> Array:
    """The gradient by the logits (n, m) of mean(A log pi(action)),
    for n sampled actions and their advantages A.

    >>> policy_gradient([[0, 0]], actions=[1], A=[4])
    array([[-2.,  2.]])
    """
    pi, (actions, A) = np.exp(log_policy(logits)), _alike(actions, A)
    taken = actions[..., None] == np.arange(pi.shape[-1])
    if pi.ndim != 2 or taken.shape != pi.shape or taken.sum() < len(A):
        raise ValueError("need an action, 0 to m - 1, for each row")
    return A[:, None] * (taken - pi) / len(A)


def advantages(
    rewards: ArrayLike, values: ArrayLike, gamma: float, lam: float = 1
) -> Array:
    """Generalised advantage estimates (..., T), an episode a row.

    values (..., T + 1) ends with that of the last state: 0 if the
    episode is over. lam = 1 gives the return less the value.

    >>> advantages([0, 0, 8], values=[1, 1, 1, 0], gamma=0.5)
    array([1., 3., 7.])
    """
    if not (0 <= gamma <= 1 and 0 <= lam <= 1):
        raise ValueError("need gamma and lam from 0 to 1")
    gamma, lam, values = float(gamma), float(lam), _real(values)
    rewards, now = _alike(rewards, values[..., :-1])
    A = rewards + gamma * values[..., 1:] - now  # the TD errors
    for t in reversed(range(A.shape[-1] - 1)):
        A[..., t] += gamma * lam * A[..., t + 1]
    return A


def clipped_objective(
    log_new: ArrayLike, log_old: ArrayLike, A: ArrayLike, eps: float
) -> tuple[float, Array]:
    """PPO's objective, to maximise, and its gradient by log_new.
    The logarithms are of the sampled actions' probabilities.

    >>> clipped_objective([-1, -1], [-2, -1], A=[2, 3], eps=0.25)
    (2.75, array([0. , 1.5]))
    """
    log_new, log_old, A = _alike(log_new, log_old, A)
    if not 0 < eps < 1:
        raise ValueError("need 0 < eps < 1")
    ratio, eps = np.exp(log_new - log_old), float(eps)
    plain, clipped = ratio * A, ratio.clip(1 - eps, 1 + eps) * A
    gradient = np.where(plain <= clipped, plain, 0) / A.size
    return float(np.minimum(plain, clipped).mean()), gradient


def _alike(*arrays: ArrayLike) -> list[Array]:
    if len(set(map(np.shape, arrays))) > 1 or not np.size(arrays[0]):
        raise ValueError("the arrays' shapes do not match")
    return [_real(x) for x in arrays]


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    # Three slot machines, of which the last pays most on average.
    rng, means = np.random.default_rng(0), np.array([10, 10.5, 11])
    theta, baseline = np.zeros(3), 10.0
    for step in range(201):
        pi = np.exp(log_policy(theta))
        if step % 50 == 0:
            print(f"step {step:3}:", pi.round(2))
        actions = rng.choice(3, size=16, p=pi)
        rewards = rng.normal(means[actions])
        logits = np.tile(theta, (16, 1))
        g = policy_gradient(logits, actions, rewards - baseline)
        theta += 0.3 * g.sum(axis=0)
        baseline = rewards.mean()  # from this batch, for the next
