import doctest
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

TOPIC = "puzzles/birthday-problem/"
DONE = re.compile("Ran in your browser|Ended with an error|Stopped|press Run")
UNLOADED = "Python could not be downloaded: check your connection and press Run again."
# The bar may come and go between two looks from outside.
WATCH_PROGRESS = """() => new MutationObserver(() => {
    window.progressed ||= document.querySelector(".wk-run progress")?.checkVisibility();
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""
SYMPY = """import sympy as sp
from sympy.stats import Normal, variance
x = sp.symbols("x")
print(sp.integrate(sp.exp(-x**2), (x, 0, sp.oo)), sp.Matrix([[2, 1], [1, 2]]).eigenvals(), variance(Normal("Z", 0, 2)))
print(sp.lambdify(x, sp.cos(x), "numpy")([0, 0]), sp.N(sp.pi, 30), sp.solve(x**2 - 2), sp.sympify("x + x"))"""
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

RUN_EACH = """async (done) => {
    const results = [];
    for (const block of document.querySelectorAll("article > section")) {
        const [code, bar, output] = block.children;
        const before = [block.title, "session" in bar.dataset, code.querySelector("code").textContent, output.textContent];
        const status = () => bar.querySelector("[role=status]").textContent;
        await new Promise((ended, failed) => {
            new MutationObserver(() => status().match(done) && ended()).observe(bar, { subtree: true, childList: true });
            setTimeout(() => failed(new Error(`a block of ${block.title} does not end`)), 60000);
            bar.querySelector("[data-action=run]").click();
        });
        results.push([...before, status(), output.textContent]);
    }
    return results;
}"""


class Block:
    def __init__(self, page, number=0):
        self.page = page
        self.bar = page.locator(".wk-run").nth(number)
        self.code = self.bar.locator("xpath=preceding-sibling::*[1]//code")
        self.editor = self.bar.locator("xpath=preceding-sibling::*[1]//textarea")
        self.output = self.bar.locator("xpath=following-sibling::*[1]")
        self.status = self.bar.locator("[role=status]")

    def press(self, name):
        self.bar.get_by_role("button", name=name, exact=True).click()

    def write(self, code):
        if self.bar.get_by_role("button", name="Edit").is_visible():
            self.press("Edit")
        self.editor.fill(code)

    def run(self, code=None):
        if code:
            self.write(code)
        self.press("Run")
        expect(self.status).to_have_text(DONE)
        return self.output.text_content().rstrip()


def on_this_machine(program):
    return subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout.splitlines()


def test_every_block_prints_in_the_browser_what_the_page_shows(visit, site):
    pages = [path.parent.relative_to(site).as_posix() + "/" for path in sorted(site.rglob("*/index.html"))]
    page = visit("")
    page.evaluate(GATHER, [path for path in pages if path not in ("practice/", "formula-sheet/")])
    sources, wrong = [], []
    for source, session, code, built, status, ran in page.evaluate(RUN_EACH, DONE.pattern):
        sources.append(source)
        shown = "".join(each.want for each in doctest.DocTestParser().get_examples(code)) if session else built
        if ran.rstrip() != shown.rstrip() or "Ran in your" not in status:
            wrong.append(f"{source} shows\n{shown}\nand the browser printed\n{ran}")
    assert not wrong, "\n\n".join(wrong)
    topics = {path.relative_to(site).with_suffix("").as_posix() + "/" for path in site.glob("*/*.ipynb")}
    assert {topic for topic in topics if not topic.startswith("labs/")} <= set(sources)


def test_a_library_tab_has_no_run_button(visit):
    page = visit("regression/least-squares/")
    assert page.locator(".tabbed-block", has_text="sklearn").locator(".wk-output").count() == 1
    assert page.locator(".tabbed-block", has_text="sklearn").locator(".wk-run").count() == 0


def test_python_loads_on_the_first_click_with_progress_and_only_what_is_needed(visit):
    def wheels():
        return {url.rpartition("/")[2].partition("-")[0] for url in page.requested if ".whl" in url}

    page = visit(TOPIC)
    block = Block(page)
    block.write("# no numpy\nprint(6 * 7)")
    assert not [url for url in page.requested if "vendor/" in url]
    page.evaluate(WATCH_PROGRESS)
    block.press("Run")
    expect(block.output).to_have_text("42")
    assert page.evaluate("window.progressed")
    assert wheels() == set()
    assert block.run(SYMPY).splitlines() == on_this_machine(SYMPY)
    assert wheels() == {"numpy", "sympy", "mpmath"}


def test_the_wheels_hold_no_tests_stubs_or_headers(site):
    names = [name for wheel in site.glob("assets/vendor/*.whl") for name in ZipFile(wheel).namelist()]
    assert "numpy/testing/__init__.py" in names
    assert not [name for name in names if "/tests/" in name or name.endswith((".pyi", ".h"))]


def test_integers_are_as_wide_as_on_this_machine(visit):
    program = Path(__file__).with_name("integers.txt").read_text("utf-8")
    block = Block(visit(TOPIC))
    assert block.run(program).splitlines() == on_this_machine(program)

    printed = block.run("import numpy as np\nnp.array([1j]).astype(float)\nnp.prod(5, axis=3)")
    assert printed.startswith("block.py:2: ComplexWarning")
    assert re.findall(r'File "(.*?)"', printed)[0] == "block.py"
    assert "/workings/" not in printed
    assert "keeps some integers in 32 bits" in block.run("import numpy as np\n(np.ones(2) > 0) * 10**10")


def test_a_program_leaves_nothing_for_the_next(visit):
    block = Block(visit(TOPIC))
    built = block.output.text_content()
    block.run("import builtins, fractions, math\nleft = math.pi = 3\nfractions.Fraction.__str__ = lambda _: 'x'")
    expect(block.status).to_have_text("Ran in your browser, and printed nothing")
    check = "import builtins, fractions, math\nprint(math.pi, fractions.Fraction(1, 2), 'left' in dir())\n"
    assert block.run(check + "builtins.print = None") == "3.141592653589793 1/2 False"
    block.press("Reset")
    assert block.run() == built


def test_errors_markup_and_endless_loops(visit):
    block = Block(visit(TOPIC))
    traceback = block.run("print('<img src=x> λ')\n1 / 0")
    assert traceback.startswith(
        '<img src=x> λ\nTraceback (most recent call last):\n  File "block.py", line 2, in <module>'
    )
    assert traceback.endswith("ZeroDivisionError: division by zero")
    assert block.output.locator("img").count() == 0
    assert "SyntaxError" in block.run("def (")
    assert block.run("raise SystemExit('n is odd')") == "n is odd"
    assert "little memory" in block.run("[0] * 10**9")
    assert "32 bits" in block.run("len(range(10**10))")

    block.run("while True: print('again')")
    expect(block.status).to_have_text("Stopped: too much output")

    block.write("print('looping')\nwhile True: pass")
    block.bar.get_by_role("button", name="Run").dblclick()
    expect(block.output).to_have_text("looping")
    block.press("Stop")
    expect(block.status).to_have_text("Stopped")


def test_what_the_page_lacks_is_said_with_the_notebook_on_offer(visit, address):
    block = Block(visit(TOPIC))
    for code, said in {
        "import matplotlib.pyplot": "NumPy, SymPy.* but not matplotlib",
        "input()": "cannot ask",
        "import sys\nprint(sum(map(int, sys.stdin)))": "cannot ask",
        "import threading\nthreading.Thread().start()": "cannot start threads",
        "import multiprocessing\nmultiprocessing.Pool(2)": "cannot start threads",
    }.items():
        assert re.search(said, printed := block.run(code))
        assert "Traceback" not in printed
        expect(block.output.get_by_role("link")).to_have_attribute("href", f"{address}{TOPIC[:-1]}.ipynb")


def test_every_failed_download_gets_one_sentence_and_a_retry(visit):
    def fails():
        assert block.run() == ""
        expect(block.status).to_have_text(UNLOADED)

    page = visit(TOPIC, clock=True)
    block = Block(page)
    page.locator(".question").evaluate_all("all => all.forEach((each) => each.remove())")  # they load scripts too
    page.context.set_offline(True)
    fails()
    block.write("import mpmath\nprint(1)")
    page.context.set_offline(False)
    for file, status in {"python.json": 503, "pyodide.asm.mjs": 503, "*.wasm*": 503, "*.whl*": 200}.items():
        with page.context.route(f"**/{file}", lambda route, _, status=status: route.fulfill(status=status, body="<p>")):
            fails()

    with page.context.route("**/python.json", lambda route: None):
        block.press("Run")
        expect(block.status).to_have_text("Loading Python…")
        page.clock.fast_forward(21_000)
        expect(block.status).to_have_text(UNLOADED)
    assert block.run() == "1"


def test_an_edit_outlasts_a_reload_and_a_reset(visit):
    page = visit(TOPIC)
    block = Block(page)
    code, output = block.code.text_content(), block.output.text_content()
    block.write("print('mine')")
    page.reload()
    expect(block.editor).to_have_value("print('mine')")
    label = block.output.locator("pre").evaluate("pre => getComputedStyle(pre, '::before').content")
    assert "before your edit" in label
    block.press("Reset")
    assert (block.code.text_content(), block.output.text_content()) == (code, output)
    page.reload()
    expect(block.code).to_be_visible()
    block.press("Undo reset")
    expect(block.editor).to_have_value("print('mine')")


def test_the_editor_numbers_and_indents_lines_and_lets_the_keyboard_leave(visit):
    def after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return block.editor.input_value()

    page = visit(TOPIC)
    block = Block(page)
    block.write("")
    page.keyboard.type("if x:\na / b\nc")
    assert after("Shift+Tab") == "if x:\n    a / b\nc"
    assert page.locator(".wk-editor span").inner_text() == "1\n2\n3"
    assert after("Control+a", "Tab") == "    if x:\n        a / b\n    c"
    assert after("Control+z", "Control+End") == "if x:\n    a / b\nc"
    block.press("Indent")
    assert after("d") == "if x:\n    a / b\n    cd"
    after("Escape", "Tab")
    expect(block.bar.get_by_role("button", name="Run")).to_be_focused()


def test_a_block_that_is_added_later_gets_its_buttons(visit):
    page = visit(TOPIC)
    page.evaluate("""() => {
        const html = '<div class="language-pycon highlight"><pre><code>>>> x = 2\\n>>> x + 1\\n3</code></pre></div>';
        document.querySelector("h1").insertAdjacentHTML("afterend", html);
        for (const _ of "12") document.querySelector(".highlight").dispatchEvent(new Event("workings:block", { bubbles: true }));
    }""")
    assert page.locator("article > .wk-run").first.get_by_role("button").all_inner_texts() == ["Run", "Edit"]
    assert Block(page).run() == "3"


@pytest.mark.parametrize("phone", [False, True])
def test_the_copy_button_gives_the_snippet_and_then_the_edit(visit, pytestconfig, phone):
    def copied():
        block.code.locator("..").get_by_title("Copy to clipboard").click()
        return page.evaluate("navigator.clipboard.readText()")

    page = visit(TOPIC, phone=phone)
    block = Block(page)
    snippet = (pytestconfig.rootpath / "snippets/puzzles/birthday_problem.py").read_text("utf-8")
    assert copied() == snippet.rstrip()
    block.write("if True:")
    page.keyboard.type("\nprint(1 / 2)")
    assert copied() == "if True:\n    print(1 / 2)"
