from matplotlib.axes import Axes

from snippets.deep_learning.convolutions import output_size
from workings.drawing import slider


@slider("stride", [1, 2], start=2)
def field(ax: Axes, s: int) -> None:
    """Three layers with kernels of 3 above a row of 15 pixels. Lines join one top unit to all that it depends on.

    It sees 7 pixels with a stride of 1, and all 15 with a stride of 2.
    """
    places = [list(range(1, 16))]
    for _ in range(3):
        places.append([places[-1][s * i + 1] for i in range(output_size(len(places[-1]), 3, s))])
    seen = {len(places[3]) // 2}
    for layer in 3, 2, 1, 0:
        ax.plot(places[layer], [layer] * len(places[layer]), "o", color="C5", mfc="none")
        ax.plot([places[layer][i] for i in seen], [layer] * len(seen), "o", color="C0", ms=7)
        links = [(i, s * i + a) for i in seen for a in range(3) if layer]
        for i, j in links:
            ax.plot([places[layer][i], places[layer - 1][j]], [layer, layer - 1], color="C0", lw=0.8)
        seen = {j for _, j in links}
    ax.set(xlabel="pixel", ylabel="layer", xticks=range(1, 16, 2), yticks=range(4))
