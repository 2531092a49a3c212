"""The HTML of what Python produced: a block's output, and figures."""

import json
import re
from html import escape
from typing import TypedDict

from workings.blocks.runner import Output
from workings.cache import digest
from workings.page import Block

FOLDER = "assets/figures/"
SIZE = re.compile(r'viewBox="[-\d.]+ [-\d.]+ ([\d.]+) ([\d.]+)"')
PIXELS_PER_POINT = 1.5


class Slider(TypedDict):
    label: str
    values: list[float]
    start: int


class Details(TypedDict):
    """What `workings.drawing.draw` prints."""

    description: str
    slider: Slider | None


def address_of(svg: str) -> str:
    return f"{FOLDER}{digest(svg)[:16]}.svg"


def output_html(block: Block, output: Output, base: str) -> str:
    """Every block gets this element, right after its code, even when it prints nothing."""
    text = output.text.rstrip()
    printed = f'<pre tabindex="0"><samp>{escape(text)}</samp></pre>' if text else ""
    shown = "".join(_image(svg, "The figure that the code above draws", base) for svg in output.figures)
    return f'<div class="wk-output" data-line="{block.line}">{printed}{shown}</div>'


def figure_html(output: Output, caption: str, base: str) -> str:
    if not output.figures:
        return f"<p>{caption}</p>"
    image, slider = _image(*still(output), base), _details(output)["slider"]
    control = _slider(slider, [address_of(svg).rpartition("/")[2] for svg in output.figures]) if slider else ""
    return f'<figure class="wk-figure">{image}{control}<figcaption>{caption.strip()}</figcaption></figure>'


def still(output: Output) -> tuple[str, str]:
    """The frame that a figure shows first, and its description."""
    details = _details(output)
    return output.figures[details["slider"]["start"] if details["slider"] else 0], details["description"]


def _details(output: Output) -> Details:
    return json.loads(output.text.splitlines()[-1])


def _image(svg: str, description: str, base: str) -> str:
    size_stated = ""
    if size := SIZE.search(svg):
        width, height = (round(float(points) * PIXELS_PER_POINT) for points in size.groups())
        size_stated = f'width="{width}" height="{height}"'
    return f'<img src="{base}/{address_of(svg)}" alt="{escape(description)}" {size_stated} loading="lazy">'


def _slider(slider: Slider, frames: list[str]) -> str:
    values, start = slider["values"], slider["start"]
    shown = [f"{value:.4g}".replace("-", "−") for value in values]
    stops = escape(json.dumps(list(zip(shown, frames, strict=True))))
    return (
        f'<label class="wk-slider"><span>{escape(str(slider["label"]))} = <b>{shown[start]}</b></span>'
        f'<input type="range" max="{len(frames) - 1}" value="{start}" aria-valuetext="{shown[start]}" '
        f'autocomplete="off" data-stops="{stops}"></label>'
    )
