from matplotlib.axes import Axes

from snippets.deep_learning.transformer_arithmetic import training_flops


def context(ax: Axes) -> None:
    """Attention's share of a layer's operations against the length of the context, for widths of 768 and 4,096.

    Each curve is S-shaped on a logarithmic axis, and passes one half where the context is six times the width.
    """
    lengths = [2**k for k in range(7, 19)]
    for d, style in (768, "--"), (4096, "-"):
        share = [1 - training_flops(d, 1, 0, 0) / training_flops(d, 1, 0, n) for n in lengths]
        (line,) = ax.semilogx(lengths, share, style, label=f"$d$ = {d:,}")
        ax.plot(6 * d, 0.5, "o", color=line.get_color())
    ax.set(xlabel="context $n$, in tokens", ylabel="share spent on $QK^T$ and $AV$", ylim=(0, 1))
    ax.legend()
