"""Sliders, copying, printing, and reading without JavaScript."""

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
    assert page.evaluate("navigator.clipboard.readText()") == r"x_{n+1} := x_n - \frac{f(x_n)}{f'(x_n)}."
    page.locator(".result").evaluate("box => getSelection().selectAllChildren(box)")
    page.keyboard.press("Control+c")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert r"Given $f$ smooth, $x, x_0 \in \mathbb{R}$" in copied
    assert "zero,\n\n$$\nx_{n+1} := x_n - \\frac{f(x_n)}{f'(x_n)}.\n$$\n\nFrom a start" in copied


@pytest.mark.parametrize("scripts", [True, False])
def test_print_unfolds_answers_and_tabs(visit, scripts):
    page = visit(TOPIC, java_script_enabled=scripts, color_scheme="dark")
    page.emulate_media(media="print")
    if scripts:
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".answer p").last).to_be_visible()
    assert all(tab.is_visible() for tab in page.locator(".tabbed-block").all())
    assert not page.locator("button:visible:not(.wk-why)").count()
    expect(page.locator("h1")).to_have_css("color", "rgba(0, 0, 0, 0.87)")


def test_without_javascript_everything_is_there(visit):
    page = visit(TOPIC, phone=True, java_script_enabled=False)
    for part in ("mjx-container > svg", ".highlight code", ".wk-output samp", ".wk-figure img"):
        expect(page.locator(part).first).to_be_visible()
    assert not page.locator("button:visible:not(.wk-why)").count()
    page.locator(".tabbed-labels").get_by_text("SciPy").click()
    expect(page.locator(".highlight", has_text="scipy.optimize")).to_be_visible()
    page.locator(".answer > summary").first.click()
    expect(page.locator(".answer mjx-container").first).to_be_visible()


def test_the_notebook_downloads(visit):
    page = visit(TOPIC)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download notebook").click()
    assert download.value.suggested_filename == "newtons-method.ipynb"
    assert json.loads(download.value.path().read_text("utf-8"))["cells"][0]["source"].startswith("# Newton's method")


def test_screen_readers_get_the_mathml_of_formulas_far_down_the_page(launch, address):
    page = launch("--force-renderer-accessibility").new_page()  # as a screen reader starts it
    page.goto(address + TOPIC)
    expect(page.locator("mjx-assistive-mml").first).to_have_css("display", "block")
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    spoken = [node for node in nodes if not node["ignored"] and node["role"]["value"] == "MathMLMath"]
    assert len(spoken) == page.locator("mjx-container:not(details *, .tabbed-block:not(:first-child) *)").count()


def test_the_chosen_colour_scheme_is_kept(visit):
    page = visit(TOPIC)
    page.get_by_title("Switch to dark mode").click()
    page.route("**/bundle*.js", lambda route: route.fulfill(body="document$ = { subscribe() {} }"))
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_the_systems_scheme_is_followed_until_the_reader_chooses_the_other(visit):
    page = visit(TOPIC)
    body = page.locator("body")
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.reload()
    page.get_by_role("button", name="Switch to light mode").press("Enter")
    page.reload()
    page.get_by_role("button", name="Switch to dark mode").click()  # the system's again
    page.emulate_media(color_scheme="light")
    expect(body).to_have_attribute("data-md-color-scheme", "default")


def test_with_storage_blocked_the_buttons_work(visit):
    page = visit(TOPIC)
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
    }""")
    page.reload()
    page.get_by_title("Copy to clipboard").first.click()
    assert "def step(" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("button", name="Switch to dark mode").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_an_open_answer_outlasts_a_reload_and_back_but_not_a_new_visit(visit, address):
    def still_there():
        expect(answers.nth(1)).to_have_attribute("open", "")
        expect(answers.nth(1).locator("summary")).to_be_in_viewport()
        expect(page.locator("details[open]")).to_have_count(1)

    page = visit(TOPIC)
    answers = page.locator("details.answer")
    answers.nth(1).locator("summary").click()
    page.reload()
    still_there()
    page.goto(address)
    page.go_back()
    still_there()
    page.goto(address)
    page.goto(address + TOPIC)
    expect(page.locator("details[open]")).to_have_count(0)


UNDER_THE_FOCUS = """async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const focused = document.activeElement, box = focused.getClientRects()[0];
    return focused.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""


@pytest.mark.parametrize("width", [360, 1100])
def test_the_menu_works_by_keyboard_and_tab_stops_only_at_what_is_shown(visit, width):
    def stops_in_the_menu():
        names = []
        while page.evaluate("!!document.activeElement.closest('.md-sidebar--primary')"):
            assert page.evaluate(UNDER_THE_FOCUS), names
            names.append(page.evaluate("document.activeElement.innerText.trim()"))
            page.keyboard.press("Tab")
        return names

    page = visit(TOPIC, viewport={"width": width, "height": 1200})
    menu = page.get_by_role("button", name="Menu")
    menu.focus()
    for _ in range(6):
        page.keyboard.press("Tab")
        assert not stops_in_the_menu()
    menu.press("Enter")
    expect(menu).to_have_attribute("aria-expanded", "true")
    chapter = stops_in_the_menu()
    assert "Newton's method" in chapter
    assert "Formula sheet" not in chapter
    page.locator(".md-nav__title", has_text="Calculus").press("Enter")
    chapters = stops_in_the_menu()
    assert "Formula sheet" in chapters
    assert "Newton's method" not in chapters
    page.get_by_role("link", name="Formula sheet").first.press("Escape")
    expect(menu).to_be_focused()
    expect(menu).to_have_attribute("aria-expanded", "false")


def test_the_formula_sheet_is_short_on_a_phone_and_its_contents_lead_to_each_result(visit):
    page = visit("formula-sheet/", phone=True)
    expect(page.locator(".wk-sheet > details[open]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollHeight") < 5000
    targets = page.locator(".wk-contents a").evaluate_all("all => all.map((link) => link.hash.slice(1))")
    assert targets == page.locator(".wk-sheet :is(.result, [data-chapter])").evaluate_all(
        "all => all.map((each) => each.id)"
    )
    page.locator(".wk-contents").get_by_role("link", name="Ridge regression").tap()
    title = page.locator(".result h3").get_by_role("link", name="Ridge regression")
    expect(title).to_be_in_viewport()
    shared = visit(f"formula-sheet/#{page.url.partition('#')[2]}", phone=True)
    expect(shared.locator(":target h3")).to_be_in_viewport()
    expect(shared.locator(".wk-sheet > details[open]")).to_have_count(1)
    shared.emulate_media(media="print")
    expect(shared.locator(".wk-sheet .result").first).to_be_visible()


def test_a_load_has_few_elements_to_draw_and_styles_them_once(visit):
    """A change of class on <html>, or of colours on <body>, would style every element again."""
    page = visit(TOPIC, phone=True)
    page.add_init_script("""window.changed = [];
        new MutationObserver((changes) => changes.forEach(({ target, attributeName, oldValue }) => {
            const late = target.matches("html, body") && document.querySelector("article");
            if (late && target.getAttribute(attributeName) !== oldValue) changed.push(attributeName);
        })).observe(document, { subtree: true, attributes: true, attributeOldValue: true });""")
    page.reload()
    assert not [name for name in page.evaluate("changed") if name == "class" or name.startswith("data-md-color")]
    assert page.locator("mjx-container svg *").count() < 2 * page.locator("mjx-container").count()
