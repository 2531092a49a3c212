import doctest
import re

import pytest
from playwright.sync_api import expect

TOPIC = "puzzles/birthday-problem/"
DONE = re.compile("Ran in your browser|Ended with an error|Stopped|Python failed")
# Starting Python takes seconds, so the blocks of all pages are brought, with their buttons, into one.
GATHER = """async (paths) => {
    const article = document.querySelector("article");
    article.replaceChildren();
    for (const path of paths) {
        const page = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
        for (const bar of page.querySelectorAll(".wk-run")) {
            const block = Object.assign(document.createElement("section"), { title: path });
            block.append(bar.previousElementSibling, bar, bar.nextElementSibling);
            article.append(block);
        }
    }
}"""


class Block:
    def __init__(self, page, number=0):
        self.page = page
        self.bar = page.locator(".wk-run").nth(number)
        self.code = self.bar.locator("xpath=preceding-sibling::*[1]//code")
        self.output = self.bar.locator("xpath=following-sibling::*[1]")
        self.status = self.bar.locator("[role=status]")

    def press(self, name):
        self.bar.get_by_role("button", name=name, exact=True).click()

    def write(self, code):
        if self.bar.get_by_role("button", name="Edit").is_visible():
            self.press("Edit")
        self.code.fill(code)

    def run(self, code=None):
        if code:
            self.write(code)
        self.status.evaluate("status => status.textContent = ''")
        self.press("Run")
        expect(self.status).to_have_text(DONE)
        return self.output.text_content().rstrip()


def test_every_block_prints_in_the_browser_what_the_page_shows(visit, site):
    pages = [path.parent.relative_to(site).as_posix() + "/" for path in sorted(site.rglob("*/index.html"))]
    page = visit("")
    page.evaluate(GATHER, [path for path in pages if path not in ("practice/", "formula-sheet/")])
    sources, wrong = [], []
    for number in range(page.locator(".wk-run").count()):
        block = Block(page, number)
        sources.append(block.bar.locator("..").get_attribute("title"))
        built = block.output.text_content()
        if block.bar.get_attribute("data-session") is not None:
            built = "".join(each.want for each in doctest.DocTestParser().get_examples(block.code.text_content()))
        if (ran := block.run()) != built.rstrip() or block.status.text_content() != "Ran in your browser":
            wrong.append(f"{sources[-1]} shows\n{built}\nand the browser printed\n{ran}")
    assert not wrong, "\n\n".join(wrong)
    topics = {path.relative_to(site).with_suffix("").as_posix() + "/" for path in site.glob("*/*.ipynb")}
    assert {topic for topic in topics if not topic.startswith("labs/")} <= set(sources)


def test_a_library_tab_has_no_run_button(visit):
    page = visit("regression/least-squares/")
    assert page.locator(".tabbed-block", has_text="sklearn").locator(".wk-output").count() == 1
    assert page.locator(".tabbed-block", has_text="sklearn").locator(".wk-run").count() == 0


def test_python_loads_on_the_first_click_with_progress_and_only_what_is_imported(visit):
    def wheels():
        return {url.rpartition("/")[2].partition("-")[0] for url in page.requested if url.endswith(".whl")}

    page = visit(TOPIC)
    block = Block(page)
    block.write("print(6 * 7)")
    assert not [url for url in page.requested if "vendor/" in url]
    block.press("Run")
    expect(block.bar.get_by_role("progressbar")).to_be_visible()
    expect(block.output).to_have_text("42")
    assert wheels() == set()
    assert block.run("import numpy as np\nnp.set_printoptions(precision=2)\nprint(np.ones(1) / 3)") == "[0.33]"
    assert wheels() == {"numpy"}
    assert block.run("import numpy as np\nprint(np.ones(1) / 3)") == "[0.33333333]"
    assert block.run("from sympy import sqrt\nprint(sqrt(8))") == "2*sqrt(2)"
    assert wheels() == {"numpy", "sympy", "mpmath"}


def test_errors_markup_endless_loops_and_reset(visit):
    page = visit(TOPIC)
    block = Block(page)
    code, output = block.code.text_content(), block.output.text_content()

    traceback = block.run("left_over = 1\nprint('before')\n1 / 0")
    assert traceback.startswith('before\nTraceback (most recent call last):\n  File "block.py", line 3, in <module>')
    assert traceback.endswith("ZeroDivisionError: division by zero")
    assert "NameError" in block.run("left_over")
    assert "SyntaxError" in block.run("def (")
    assert "EOFError" in block.run("input()")
    assert "No module named 'scipy'" in block.run("import scipy")
    assert block.run("print('<img src=x> λ', end='')") == "<img src=x> λ"
    assert block.output.locator("img").count() == 0

    block.bar.evaluate("bar => bar.toggleAttribute('data-session')")
    assert block.run(">>> x = 2\n>>> x + 1\n3") == "3"
    block.bar.evaluate("bar => bar.toggleAttribute('data-session')")

    block.run("while True: print('again')")
    expect(block.status).to_have_text("Stopped: too much output")

    block.write("print('looping')\nwhile True: pass")
    block.press("Run")
    expect(block.output).to_have_text("looping")
    block.press("Stop")
    expect(block.status).to_have_text("Stopped")

    block.press("Reset")
    expect(block.status).to_be_empty()
    assert (block.code.text_content(), block.output.text_content()) == (code, output)
    assert block.run() == output


def test_a_failed_download_is_said_and_can_be_tried_again(visit):
    page = visit(TOPIC)
    block = Block(page)
    page.context.route("**/*.wasm", lambda route: route.abort())
    block.run("print(1)")
    expect(block.status).to_contain_text("Python failed")
    page.context.unroute("**/*.wasm")
    assert block.run() == "1"


@pytest.mark.parametrize("phone", [False, True])
def test_the_copy_button_gives_the_snippet_and_then_the_edit(visit, pytestconfig, phone):
    def copied():
        block.code.locator("..").get_by_title("Copy to clipboard").click()
        return page.evaluate("navigator.clipboard.readText()")

    page = visit(TOPIC, phone=phone)
    block = Block(page)
    snippet = (pytestconfig.rootpath / "snippets/puzzles/birthday_problem.py").read_text("utf-8")
    assert copied() == snippet.rstrip()
    block.press("Edit")
    expect(block.code).to_be_focused()
    page.keyboard.type("\nif True:\nprint(1 / 2)")
    assert copied() == snippet + "    if True:\n        print(1 / 2)"
