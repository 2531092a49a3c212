"""Sliders, copying, printing, practice, and reading without JavaScript."""

import json

import pytest
from playwright.sync_api import expect

TOPIC = "calculus/newtons-method/"


def frames_fetched(page):
    frames = [file for _, file in json.loads(page.get_by_role("slider").get_attribute("data-stops"))]
    return {file for file in frames if any(url.endswith(file) for url in page.requested)}


def test_a_slider_moves_by_keyboard_and_only_then_loads_its_frames(visit):
    page = visit(TOPIC)
    slider, image = page.get_by_role("slider", name="start"), page.locator(".wk-figure img")
    slider.focus()
    image.evaluate("image => image.decode()")
    first = image.get_attribute("src").rpartition("/")[2]
    assert frames_fetched(page) == {first}
    page.keyboard.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "1.3")
    expect(page.locator(".wk-slider")).to_have_text("start = 1.3")
    image.evaluate("image => image.decode()")
    assert not image.get_attribute("src").endswith(first)
    assert len(frames_fetched(page)) > 1


def test_a_slider_follows_a_finger(visit):
    page = visit(TOPIC, phone=True)
    slider = page.get_by_role("slider")
    slider.tap(position={"x": 3, "y": 20})
    expect(slider).to_have_attribute("aria-valuetext", "0.5")
    box, screen = slider.bounding_box(), page.context.new_cdp_session(page)
    for kind, share in [("touchStart", 0.03), ("touchMove", 0.3), ("touchMove", 0.6), ("touchMove", 1)]:
        point = {"x": box["x"] + share * box["width"], "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    expect(slider).to_have_attribute("aria-valuetext", "1.6")


def test_a_copied_formula_is_its_latex(visit):
    page = visit(TOPIC)
    page.get_by_role("button", name="Copy LaTeX").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == r"N(x) := x - \frac{f(x)}{f'(x)}"
    page.locator(".result").evaluate("box => getSelection().selectAllChildren(box)")
    page.keyboard.press("Control+c")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert r"Given $f$ smooth, $x \in \mathbb{R}$." in copied
    assert "by\n\n$$\nN(x) := x - \\frac{f(x)}{f'(x)}\n$$\n\nand repeat" in copied


@pytest.mark.parametrize("path", [TOPIC, "practice/"])
@pytest.mark.parametrize("scripts", [True, False])
def test_print_unfolds_answers_and_tabs(visit, path, scripts):
    page = visit(path, java_script_enabled=scripts, color_scheme="dark")
    page.emulate_media(media="print")
    if scripts:
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".answer p").last).to_be_visible()
    assert all(tab.is_visible() for tab in page.locator(".tabbed-block").all())
    assert not page.get_by_role("button").count()
    expect(page.locator("h1")).to_have_css("color", "rgba(0, 0, 0, 0.87)")


def test_without_javascript_everything_is_there(visit):
    page = visit(TOPIC, phone=True, java_script_enabled=False)
    for part in ("mjx-container > svg", ".highlight code", ".wk-output samp", ".wk-figure img"):
        expect(page.locator(part).first).to_be_visible()
    assert not page.get_by_role("button").count()
    page.locator(".tabbed-labels").get_by_text("SciPy").click()
    expect(page.locator(".highlight", has_text="scipy.optimize")).to_be_visible()
    page.locator("summary").first.click()
    expect(page.locator(".answer mjx-container").first).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_practice_unfolds_an_answer_and_leads_to_its_page(visit, address, scripts):
    page = visit("practice/", java_script_enabled=scripts)
    question = page.locator(".question", has_text="A processor can add and multiply")
    question.locator("summary").click()
    expect(question.locator(".answer mjx-container[display]").first).to_be_visible()
    question.get_by_role("link", name="Newton's method").click()
    expect(page).to_have_url(address + TOPIC)


def test_practice_has_every_question_and_filters_and_draws_them(visit, pytestconfig):
    def written(chapter, opening):
        pages = (pytestconfig.rootpath / "docs").glob(f"{chapter}/*.md")
        return sum(path.read_text("utf-8").count(opening) for path in pages if path.parent.name != "contributing")

    page = visit("practice/")
    shown = page.locator(".question:not([hidden])")
    expect(shown).to_have_count(written("*", "\n!!! question"))
    page.wait_for_load_state("networkidle")
    page.get_by_label("Chapter").select_option("Puzzles")
    page.get_by_label("Difficulty").select_option("Hard")
    hard = written("puzzles", '\n!!! question "Hard"')
    expect(shown).to_have_count(hard)
    pool, drawn = shown.all_text_contents(), []
    for _ in range(hard):
        page.get_by_role("button", name="Random question").click()
        drawn += shown.all_text_contents()
    assert sorted(drawn) == sorted(pool)
    page.get_by_role("button", name="Show all").click()
    expect(shown).to_have_count(written("*", "\n!!! question"))


def test_the_notebook_downloads(visit):
    page = visit(TOPIC)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download notebook").click()
    assert download.value.suggested_filename == "newtons-method.ipynb"
    assert json.loads(download.value.path().read_text("utf-8"))["cells"][0]["source"].startswith("# Newton's method")


def test_screen_readers_get_the_mathml_of_formulas_far_down_the_page(launch, address):
    page = launch("--force-renderer-accessibility").new_page()  # as a screen reader starts it
    page.goto(address + TOPIC)
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    spoken = [node for node in nodes if not node["ignored"] and node["role"]["value"] == "MathMLMath"]
    assert len(spoken) == page.locator("mjx-container:not(details *)").count()


def test_the_chosen_colour_scheme_is_kept(visit):
    page = visit(TOPIC)
    page.get_by_title("Switch to dark mode").click()
    page.route("**/bundle*.js", lambda route: route.fulfill(body="document$ = { subscribe() {} }"))
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
