import numpy as np
from matplotlib.axes import Axes

from snippets.linear_algebra.projections_and_qr import Array, qr


def gram_schmidt(A: Array, modified: bool) -> Array:
    Q = A.copy()
    for j, q in enumerate(Q.T):
        for earlier in Q.T[:j]:
            q -= (earlier @ (q if modified else A[:, j])) * earlier
        q /= np.linalg.norm(q)
    return Q


def orthogonality(ax: Axes) -> None:
    """Loss of orthogonality against condition number, on logarithmic axes.

    Classical Gram-Schmidt climbs steeply to total loss, the modified method climbs half as steeply, and Householder's
    stays at rounding error.
    """
    rng = np.random.default_rng(0)
    U, V = qr(rng.normal(size=(30, 10)))[0], qr(rng.normal(size=(10, 10)))[0]
    kappas = np.logspace(0, 12, 13)
    matrices = [U * np.geomspace(1, 1 / kappa, 10) @ V.T for kappa in kappas]
    methods = [
        ("classical", "o-", [gram_schmidt(A, modified=False) for A in matrices]),
        ("modified", "s--", [gram_schmidt(A, modified=True) for A in matrices]),
        ("Householder", "^:", [qr(A)[0] for A in matrices]),
    ]
    for name, style, bases in methods:
        ax.loglog(kappas, [np.abs(Q.T @ Q - np.eye(10)).max() for Q in bases], style, label=name)
    ax.legend(loc="upper left")
    ax.set_position((0.19, 0.17, 0.78, 0.78))
    ax.set(xlabel=r"condition number $\kappa$", ylabel="largest entry of $Q^T Q - I$", yticks=[1e-15, 1e-10, 1e-5, 1])
