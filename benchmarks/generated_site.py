"""One site, written for each of the tools that are compared.

Each page has 600 words, 15 displays, 30 inline formulas and 3 blocks, of which one is a SymPy integral. Its numbers
are its own, so no page's results can serve another. Material's search is on.
"""

import random
from pathlib import Path

WORDS = ["the", "a", "sample", "model", "error", "mean", "grows", "with", "each", "step", "and", "its", "limit", "is"]
GIVEN = (
    r"> **Given** $n \in \mathbb{N}$, $x, y \in \mathbb{R}$, $p \in (0, 1)$, "
    r"$\mathbf{v} \in \mathbb{R}^n$, $A \in \mathbb{R}^{n \times n}$."
)
DISPLAYS = [
    r"(x + K)^2 = x^2 + 2 \cdot K x + K^2",
    r"\frac{K}{p} + \frac{K}{1 - p} = \frac{K}{p(1 - p)}",
    r"\sum_{k=1}^{n} K k = \frac{K n(n + 1)}{2}",
    r"\frac{d}{dx} \sin(K x) = K \cos(K x)",
    r"\int_0^1 K t^n \, dt = \frac{K}{n + 1}",
    r"\sum_{k=0}^{\infty} K p^k = \frac{K}{1 - p}",
    r"\lim_{t \to 0} \frac{\sin(K t)}{t} = K",
    r"\begin{vmatrix} K & x \\ y & 1 \end{vmatrix} = K - xy",
    r"\nabla_{\mathbf{v}} K \mathbf{v}^T A \mathbf{v} = K (A + A^T) \mathbf{v}",
    r"\|K \mathbf{v}\|^2 = K^2 \mathbf{v}^T \mathbf{v}",
    r"x^2 + K^2 \geq 2 \cdot K x",
    r"\log(K p) = \log K + \log p",
    r"\sum_{k=0}^{n} \binom{n}{k} K^k = (K + 1)^n",
    r"\operatorname{tr}(K A^T) = K \operatorname{tr}(A)",
    r"e^{x + K} e^{-y} = e^{x - y + K}",
]
INLINE = [r"x_{K}", r"\alpha + K", r"K p^2", r"\sqrt{K n}", r"f(K)", "x", "n", "p", r"\mathbf{v}", "A"]
BLOCKS = [
    "import numpy as np\n\nprint(np.linalg.solve([[K, 1], [1, 2]], [1, 0]).round(4))",
    "import numpy as np\n\nprint(np.arange(K).sum())",
    "import sympy\n\nx = sympy.Symbol('x')\nprint(sympy.integrate(sympy.sin(K * x) * x, x))",
]
PLUGINS = {
    "Workings": "[search, workings]",
    "mkdocs-jupyter": "[search, mkdocs-jupyter: {execute: true, allow_errors: false, include: ['*.py']}]",
    "markdown-exec": "[search, markdown-exec]",
    "Material": "[search]",
}


def page_path(tool: str, root: Path, index: int) -> Path:
    return root / "docs" / f"page{index}.{'py' if tool == 'mkdocs-jupyter' else 'md'}"


def write_site(tool: str, root: Path, pages: int) -> None:
    (root / "docs").mkdir(parents=True)
    extensions = "[]" if tool == "Workings" else "[pymdownx.superfences, pymdownx.arithmatex: {generic: true}]"
    settings = f"site_name: Speed\ntheme: material\nplugins: {PLUGINS[tool]}\nmarkdown_extensions: {extensions}\n"
    (root / "mkdocs.yml").write_text(settings)
    (root / "docs" / "index.md").write_text("# Speed\n")
    for index in range(pages):
        write_page(tool, root, index)


def write_page(tool: str, root: Path, index: int, prose: int = 0, formula: int = 0, code: int = 0) -> None:
    """`prose`, `formula` and `code`, when not zero, put that number into one sentence, display or integral."""
    rng, number = random.Random(index), index + 2
    cells = [("text", f"# Page {index}\n\nRevision {prose}.\n\n{GIVEN}")]
    for place, display in enumerate(DISPLAYS):
        words = rng.choices(WORDS, k=40)
        for spot in (10, 25):
            words[spot] += " $" + rng.choice(INLINE).replace("K", str(number)) + "$"
        heading = f"## Part {place // 5}\n\n" if place % 5 == 0 else ""
        tex = display.replace("K", str(formula if formula and place == 0 else number))
        cells.append(("text", f"{heading}{' '.join(words)}.\n\n$$\n{tex}\n$$"))
        if place % 5 == 4:
            cells.append(("code", BLOCKS[place // 5].replace("K", str(code if code and place == 14 else number))))
    page_path(tool, root, index).write_text("\n\n".join(_cell(tool, kind, text) for kind, text in cells) + "\n")


def _cell(tool: str, kind: str, text: str) -> str:
    if tool == "mkdocs-jupyter":
        commented = "\n".join(f"# {line}".rstrip() for line in text.split("\n"))
        return f"# %%\n{text}" if kind == "code" else f"# %% [markdown]\n{commented}"
    options = ' exec="on" source="above" result="text"' if tool == "markdown-exec" else ""
    return f"```python{options}\n{text}\n```" if kind == "code" else text
