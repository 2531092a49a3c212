"""A true page passes, and the same page with one slip fails. The pairs in pairs.txt are model-labelled."""

import re
from pathlib import Path

import pytest

from workings.equations.document.pages import check_page
from workings.scan import scan

PAIRS = Path(__file__).with_name("pairs.txt").read_text("utf-8").strip().split("\n\n")[1:]
CHOICE = re.compile("«(?P<true>.*?)¦(?P<slip>.*?)»")
each_pair = pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair.splitlines()[-1][:60])


def faults(pair, side, root, seed):
    text = CHOICE.sub(lambda choice: choice[side], pair).replace("\n", "\n\n").replace("-->\n", "-->")
    verdicts = check_page(scan(root / "page.md", root, text), root, seed).values()
    return [message for verdict in verdicts for _, message in verdict.faults]


@each_pair
def test_the_true_page_passes(pair, tmp_path):
    assert faults(pair, "true", tmp_path, seed=0) == []


@each_pair
@pytest.mark.parametrize("seed", [0, 1, 2])
def test_the_slip_fails(pair, seed, tmp_path):
    assert faults(pair, "slip", tmp_path, seed)
