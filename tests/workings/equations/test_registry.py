"""Each notation has one entry, whose example is true and stands in the manual."""

import pytest

from workings.equations.core.registry import ENTRIES, USAGES, Entry, Rank, Usage
from workings.equations.document.manual import SECTIONS, SETTING, completed
from workings.equations.document.pages import check_page
from workings.scan import scan


def verdicts(text, root):
    return list(check_page(scan(root / "page.md", root, text), root).values())


@pytest.mark.parametrize("usage", USAGES, ids=lambda usage: usage.written)
def test_the_example_is_checked(usage, tmp_path):
    found = verdicts(f"> **Given** {SETTING}.\n\n> **Given** {usage.given}.\n\n$$\n{usage.example}\n$$\n", tmp_path)
    assert [fault for verdict in found for fault in verdict.faults] == []
    assert found[-1].checked
    assert usage.section in SECTIONS.split()


def test_the_manual_has_the_tables_of_the_registry(pytestconfig):
    """To bring it up to date: python -m workings.equations.document.manual docs/contributing/notation.md"""
    text = (pytestconfig.rootpath / "docs" / "contributing" / "notation.md").read_text("utf-8")
    assert "### Distributions" in text
    assert text == completed(text)


def test_a_phrase_that_two_entries_claim_is_refused(tmp_path, monkeypatch):
    rival = Entry(Usage("Functions", "rival", "", ""), ENTRIES[r"\cos"][0].read, bool, None, Rank.BUILT_IN)
    monkeypatch.setitem(ENTRIES, r"\sin", [*ENTRIES[r"\sin"], rival])
    assert "or as rival" in verdicts(r"$$\sin 0 = 0$$", tmp_path)[0].faults[0][1]


def test_a_bug_is_reported_as_the_checkers_own(tmp_path, monkeypatch):
    monkeypatch.setattr("workings.equations.numerics.linear._reduce", lambda *_: None.missing)
    (verdict,) = verdicts(r"$$\det I_2 = 1$$", tmp_path)
    assert verdict.findings == ("OUR_BUG",)
    assert "not in your page: AttributeError" in verdict.faults[0][1]
