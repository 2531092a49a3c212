"""A question whose script has not arrived when the connection goes, on a bare page that needs no build."""

import shutil

import pytest
from playwright.sync_api import expect

from workings.reference.article import ROOT
from workings.reference.practice.markup import ASSETS, ATTEMPT, STATUS

# Far enough down that its script is not yet wanted.
PAGE = f"""<!doctype html><meta charset="utf-8">{ASSETS.replace(ROOT, "")}
<div class="wk-question" data-name="six" data-value="6" style="margin-top: 500vh">
<span class="wk-standing"></span><button class="wk-star">Star</button>{ATTEMPT}{STATUS}
<details class="answer"><summary>Answer</summary>Six.</details></div>"""


@pytest.fixture(scope="module")
def address(serve, tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("offline")
    shutil.copytree(pytestconfig.rootpath / "theme/assets/practice", folder / "assets/practice")
    (folder / "index.html").write_text(PAGE, "utf-8")
    return serve(folder)


@pytest.mark.parametrize(("peeks", "standing"), [(False, "solved"), (True, "")])
def test_a_press_offline_is_answered_and_a_later_one_works(visit, peeks, standing):
    page = visit("")
    page.context.set_offline(True)
    if peeks:
        page.get_by_text("Answer", exact=True).click()
    page.get_by_label("Your answer").fill("6")
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("status")).to_contain_text("check your connection")
    page.context.set_offline(False)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("status")).to_contain_text("Right.")
    expect(page.locator(".wk-standing")).to_have_text(standing)
