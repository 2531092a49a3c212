from pathlib import Path

import pytest

from workings.links import anchors_in, broken_links
from workings.scan import scan

FILES = {str(Path("docs", name)) for name in ("index.md", "a/one.md", "a/two words.md", "a/index.md", "a/plot.png")}


def faults(text, **options):
    page = scan(Path("docs/a/one.md"), Path(), text)
    return [
        fault.line for fault in broken_links(page, lambda path: str(path) in FILES, lambda path: {path.stem}, **options)
    ]


@pytest.mark.parametrize(
    "text",
    [
        *[
            "[x](../index.md#index)",
            "[x](#one)",
            "[x](two%20words.md)",
            "[x](<two words.md>)",
            '![x](plot.png "Title")',
        ],
        *[
            '<img src="../plot.png">',
            '<a href="../../#index">x</a>',
            "[x](../two%20words/)",
            "[x](https://example.org/a.md)",
        ],
        "[x](//example.org/a.md)",
        "[x](two words.md 'Title')",
        "[Note]: this is a sentence",
        "`[x](gone.md)` and $f[x](y)$",
    ],
)
def test_a_link_that_works(text):
    assert faults(text) == []


@pytest.mark.parametrize(
    "text",
    [
        *["[x](gone.md)", "[x](#gone)", "[x](index.md#gone)", "![x](gone.png)", "[x]: gone.md", "[x](Index.md)"],
        *['<img src="plot.png">', '<a href="../index.md">x</a>', "[x](two%20words/)", "[x](../../README.md)"],
        *["[x](..\\index.md)", "[x](no such.md)", "![x](plot (1).png)", "[x](gone.md 'Title')", '<IMG SRC="gone.png">'],
        *["[x](/index.md)", "![x](/a/plot.png)", "[x]: /", '<img src="/a/plot.png">', "<a href=/a/>x</a>"],
    ],
)
def test_a_link_that_does_not(text):
    assert faults(f"First\n\n{text}") == [3]


def test_a_questions_name_is_an_anchor():
    assert anchors_in('<h2 id="dice">Dice</h2><!-- name: two-sixes -->') == {"dice", "q-two-sixes"}


def test_raw_links_follow_the_addresses_that_the_site_has():
    text = '<img src="plot.png">\n<a href="one.html#one">x</a>\n<img src="../plot.png">'
    assert (faults(text), faults(text, directory_urls=False)) == ([1, 2], [3])


def test_a_link_from_the_root_is_followed_where_mkdocs_rewrites_it():
    text = '[x](/a/one.md#one)\n[x](/gone.md)\n<img src="/a/plot.png">'
    assert faults(text, rooted_at=Path("docs")) == [2, 3]
