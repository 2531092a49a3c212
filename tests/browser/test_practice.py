"""Marking, rounds and progress, on a small site of their own."""

import json
import subprocess
import sys
import threading
from datetime import UTC, datetime, timedelta
from functools import partial
from http.server import ThreadingHTTPServer
from math import comb, e, log, pi, sqrt
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import FOLDER, Pages
from tests.browser.test_every_page import violations

SAMPLE = Path(__file__).with_name("progress-1.json")
START = datetime(2027, 3, 1, tzinfo=UTC)
TOPIC = "probability/dice/"
CONFIG = """\
INHERIT: {root}/mkdocs.yml
theme: {{custom_dir: "{root}/theme"}}
watch: []
not_in_nav: "*/problems/*"
nav: [practice.md, {{Probability: [probability/dice.md]}}, {{Deep learning: [deep-learning/layers.md]}}]
"""
RESULT = "!!! result\n\n    It holds.\n\n"
SIXTH = r"<!-- final -->$\frac{6}{36} = \frac{1}{6}$"
FILL = "for (let size = 1 << 22; size > 16; size >>= 1) try { localStorage[size] = 'x'.repeat(size) } catch {}"
BLOCK = "\n\n        ```python\n        print(6)\n        ```"


def written(name, grade, answer=SIXTH, mark=""):
    return (
        f'!!! question "{grade}"\n\n    <!-- name: {name} -->{mark}\n    The story of {name}, with $x$.\n\n'
        f"    ??? hint\n\n        Count.\n\n    ??? answer\n\n        So {answer}\n\n"
    )


TAUGHT = "<!-- taught: ../dice.md -->"
PAGES = {
    "probability/dice.md": f"# Dice\n\n{RESULT}"
    + written("one-face", "Easy", SIXTH + BLOCK)
    + written("why-fair", "Medium", "it is.")
    + '!!! question "Hard"\n\n    Nameless?\n\n    ??? answer\n\n        Yes.\n',
    "probability/problems/mixed.md": "# Mixed\n\n"
    + written("a-double", "Medium", mark=TAUGHT)
    + written("a-double-again", "Medium", mark=TAUGHT + "<!-- follows: a-double -->"),
    "deep-learning/layers.md": f"# Layers\n\n{RESULT}"
    + written("two-layers", "Easy")
    + written("ten-layers", "Medium"),
}


@pytest.fixture(scope="module")
def address(tmp_path_factory, pytestconfig):
    root, practice = (
        tmp_path_factory.mktemp("practice"),
        (pytestconfig.rootpath / "docs/practice.md").read_text("utf-8"),
    )
    (root / "mkdocs.yml").write_text(CONFIG.format(root=pytestconfig.rootpath.as_posix()))
    for name, text in (PAGES | {"practice.md": practice}).items():
        (root / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "docs" / name).write_text(text, "utf-8")
    build = subprocess.run([sys.executable, "-m", "mkdocs", "build", "-s"], cwd=root, capture_output=True, text=True)
    assert not build.returncode, build.stderr
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Pages, directory=root / "site")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{FOLDER}"
        server.shutdown()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def answer(page, text, said):
    page.get_by_label("Your answer").first.fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".wk-said").first).to_contain_text(said)


def asked(page):
    name = parse_qs(urlsplit(page.url).query)["q"][0]
    expect(page.locator(".wk-question")).to_have_attribute("data-name", name)
    return name


def row(page, folder="probability"):
    return page.locator(f"[data-folder={folder}] td")


def exported(page):
    with page.expect_download() as download:
        press(page, "Export")
    return json.loads(download.value.path().read_text("utf-8"))


def upload(page, data, said):
    page.locator(".wk-filed").evaluate("status => status.textContent = ''")
    page.locator("[type=file]").set_input_files({"name": "p.json", "mimeType": "application/json", "buffer": data})
    expect(page.locator(".wk-filed")).to_contain_text(said)


# The true value; then answers that are solved, missed, and not counted, between bars.
MARKS = [
    (1 / 6, "1/6|0.167|.1667|16.7%|16,7 %|0,167|1.67e-1|1.67 × 10^-1|1/3!| = 1 ÷ 6.|⅙|6⁻¹|1 - 0.8333|１/６|100%/6", "0.166|0.170|167/1000|0|-1/6|16.6|0.1671", "16.7|(0.17)|1 - 0.83|1.67 e-1|0.1(6)|50/3%|1/2^2(3)|0.17|0.2|17%|0.16666||one sixth|1/0|1/|(1/6|1 1/6|1, 6|1/2e|1/2(3)|1/2 pi|sqrt(-1)|0.1.6|1,23,4|%|."),
    (1 - 1 / e, "1 - 1/e|1−e^-1|1-exp(-1)|(e-1)/e|1 - e**(-1)|1 - 1/2.7183", "1/e|1 - 1/2.5|1", "0.63|1 - 1/2.7"),
    (e - 1, "e-1|e−1|-1+e", "e+1|-e+1", "e1"),
    (2 * e - 1, "2e - 1|2*e-1", "2e-2", "2e-1"),
    (sqrt(2) - 1, "sqrt(2) - 1|√2 − 1|Sqrt 2 - 1|2^0.5-1|2^(1/2)-1", "sqrt(2 - 1)", "sqrt"),
    (1000, "1,000|1 000|1000|1e3|$1,000.00|1.000,0|10 x 100|10³", "999|1001", "1.000|1000 days|1,234"),
    (1, "1|1.0|100%", "2,000|2", "1,000"),
    (2500, "2,500|50^2|2.5e3", "2501|2510", "3000|2,600"),
    (1234, "1 234|1’234|1,234|1.23e3", "1233|1240", "1230|1200|1000|1.2e3|0.5 * 2466"),
    (1234.5, "1230|1234|1235", "1240", "1200"),
    (5039, "7! - 1", "7!", "5040"),
    (26**11 + 26**4 + 26, "26^11 + 26^4 + 26|3670344487444778|3.67e15", "26^11|26^11 + 26^4", "3670344487444779"),
    (7, "7", "10", ""),
    (1.5, "1½|1 ½", "½", "1 1/2"),
    (sqrt(0.5), "√½|½√2|2^-½|1∕√2", "√¼", ""),
    (-1 / 3, "- 0.333|‐0.333|‑1/3|\u200e-1/3", "0.333", "- 0.33"),
    (3, "log2(8)|log2 8|log_2(8)|log₂8|log10 1000|log_10 1 000", "log(8)|log28", "log(8,2)|log₃27"),
    (2 * log(2) - 1, "2ln2-1|2log2-1|2 log 2 - 1", "2log20-1", ""),
    (120, "12C(5,2)|10!/3!7!", "10!/3!", "10!/3!6!"),
    (253, "253", "252|254", "250|300"),
    (0.9996, "1.00|0.9996", "0.999", "1|1.0"),
    (99.96, "100|100.0", "99.9", "1e2"),
    (0.1235, "0.123|0.124", "0.125", "0.12"),
    (-4, "-2^2|−4", "4|(-2)^2", ""),
    (0, "0|0.0|-0|−0.0|sin(pi)", "0.001|1e-15", ""),
    (1e-20, "10^-20|1e-20", "0|1/10^19", ""),
    (0.5 - 0.2, "0.5 - 20%", "0.4", "5 % 2"),
    (2 * pi, "2pi|2π|8arctan(1)", "44/7", ""),
    (log(2), "ln 2|log(2)|ln2|log(4)/2", "log2(2)|log10(2)", ""),
    (4 / comb(52, 5), "4/C(52,5)|4/binom(52, 5)|4/(52 choose 5)|4*5!47!/52!|4/2,598,960", "4/C(52,4)", "C(1e15, 5e14)|9^9^9|5!!|x = 3|zeros(9)|" + "1" * 201),
]  # fmt: skip


def test_what_is_solved_missed_and_not_counted(visit, address):
    cases = [
        (typed, truth, result)
        for truth, *groups in MARKS
        for group, result in zip(groups, ("solved", "missed", None), strict=True)
        for typed in group.split("|") * bool(group)
    ]
    script = """async ([url, cases, language]) => {
        const { mark } = await import(url);
        return Promise.all(cases.map(([typed, truth]) => mark(typed, truth, language)));
    }"""
    page, url = visit(TOPIC), address + "assets/practice/marking.js"
    marks = page.evaluate(script, [url, cases, "en"])
    assert [(case, mark) for case, mark in zip(cases, marks, strict=True) if mark.get("result") != case[2]] == []
    assert page.evaluate(script, [url, [("1,414", sqrt(2))], "de"])[0]["result"] == "solved"
    assert "could be 1414 or 1.414" in page.evaluate(script, [url, [("1,414", sqrt(2))], "en"])[0]["message"]


def test_a_topic_marks_the_first_try_and_fetches_the_library_only_for_an_expression(visit):
    page = visit(TOPIC)
    standing = page.locator("#q-one-face .wk-standing")
    answer(page, "0.17", "three significant figures")
    expect(standing).to_be_empty()
    answer(page, "0.5", "Not right")
    assert not [url for url in page.requested if "vendor/" in url]
    answer(page, "1/6", "Right.")
    words = page.locator("#q-why-fair")
    words.get_by_text("Answer").click()
    press(words, "I missed it")
    press(words, "I had it")
    expect(words.locator(".wk-standing")).to_have_text("solved")
    page.reload()
    standing.scroll_into_view_if_needed()
    expect(standing).to_have_text("missed")


def test_a_round_lives_in_the_address_and_hides_the_method(visit):
    page = visit("practice/")
    page.get_by_label("Quant").check()
    expect(page.locator("[value=deep-learning]")).to_be_hidden()
    page.get_by_label("Medium").check()
    page.reload()
    expect(page.locator(".wk-choice [role=status]")).to_have_text("3 questions")
    assert not [url for url in page.requested if "questions/" in url]
    press(page, "Start a round")
    names = [asked(page)]
    assert "Dice" not in page.inner_text("article")
    page.get_by_text("Hint", exact=True).click()
    expect(page.get_by_role("link", name="Dice", exact=True)).to_be_visible()
    for _ in range(2):
        press(page, "Next question")
        page.reload()
        names.append(asked(page))
    assert names in (["why-fair", "a-double", "a-double-again"], ["a-double", "a-double-again", "why-fair"])
    page.go_back()
    assert asked(page) == names[1]
    page.go_forward()
    press(page, "Next question")
    expect(page.get_by_role("heading", name="You solved 0 of 3")).to_be_focused()


def test_a_follow_up_brings_its_story_and_a_block_announces_itself(visit):
    page = visit("practice/?q=a-double-again")
    expect(page.locator(".wk-earlier")).to_contain_text("The story of a-double,")
    page.add_init_script("addEventListener('workings:block', ({ target }) => (window.block = target.textContent))")
    page.goto(page.url.replace("a-double-again", "one-face"))
    page.wait_for_function("window.block?.includes('print(6)')")
    page.goto(page.url.replace("one-face", "<b>gone"))
    expect(page.locator(".wk-stage")).to_contain_text("No question has this name")


def test_a_miss_comes_back_at_widening_gaps(visit, address):
    page, now = visit("practice/", clock=True), START
    page.clock.set_fixed_time(now)
    page.goto(address + "practice/?q=one-face")
    page.get_by_text("Answer", exact=True).click()
    expect(page.locator(".wk-standing")).to_have_text("missed")
    for days in (1, 3, 7, 21):
        now += timedelta(days=days)
        page.clock.set_fixed_time(now - timedelta(minutes=1))
        page.goto(address + "practice/")
        expect(row(page).nth(2)).to_have_text("0")
        page.clock.set_fixed_time(now)
        press(page, "Start a round")
        assert asked(page) == "one-face"
        answer(page, "0.167", "Right.")
    page.clock.set_fixed_time(now + timedelta(days=999))
    page.goto(address + "practice/")
    expect(row(page)).to_have_text(["1 of 5", "0", "0", "0"])


def test_a_mock_interview_keeps_its_clock_and_ends_with_what_to_read(visit):
    page = visit("practice/", clock=True)
    page.clock.set_fixed_time(START)
    press(page, "Mock interview")
    drawn = parse_qs(urlsplit(page.url).query)["mock"]
    assert len(set(drawn)) == 6
    assert {*drawn[:2]} == {"one-face", "two-layers"}
    asked(page)
    answer(page, "0.167", "Right.")
    press(page, "Next question")
    page.clock.set_fixed_time(START + timedelta(minutes=10))
    page.reload()
    assert asked(page) == drawn[1]
    expect(page.get_by_role("timer")).to_have_text("20:00 left")
    page.clock.set_fixed_time(START + timedelta(minutes=30))
    expect(page.get_by_role("heading", name="You solved 1 of 6")).to_be_visible()
    assert sorted(page.locator(".wk-report ul a").all_inner_texts()) == ["Dice", "Layers"]


def test_two_tabs_keep_each_others_work(visit, address):
    one = visit("practice/?q=one-face")
    two, overview = one.context.new_page(), one.context.new_page()
    two.goto(address + TOPIC)
    overview.goto(address + "practice/")
    answer(one, "0.5", "Not right")
    answer(two, "0.167", "Right.")
    press(one, "Star")
    expect(row(overview)).to_have_text(["1 of 5", "0", "0", "1"])
    assert [each["result"] for each in exported(overview)["questions"]["one-face"]["tries"]] == ["missed", "solved"]


def test_version_1_opens_and_is_erased_only_when_confirmed(visit):
    page = visit("practice/", clock=True)
    page.clock.set_fixed_time(START)
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        upload(page, SAMPLE.read_text().replace("\n", "\r\n").encode(encoding), "on 3 questions")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Erase")
    page.reload()
    expect(row(page)).to_have_text(["0 of 5", "1", "1", "1"])
    assert exported(page) == json.loads(SAMPLE.read_text())
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Erase")
    assert exported(page)["questions"] == {}
    page.evaluate("key => localStorage.setItem(key, 'solved')", f"{FOLDER}.progress.1/two-layers/try/1793736000000")
    page.reload()
    expect(row(page, "deep-learning").first).to_have_text("1 of 2")


def test_a_bad_import_changes_nothing_and_says_why(visit):
    page, good = visit("practice/"), SAMPLE.read_text()
    for text, reason in [
        ("", "empty"),
        (good[:200], "cut short"),
        ("null", "not a progress file"),
        (good.replace('"version": 1', '"version": 2'), "version 2"),
        (good.replace("two-layers", "Two/layers"), "not the name"),
        (good.replace("2026-11-03", "2026-13-03"), "two-layers has a time"),
        (good.replace("missed", "skipped"), "neither solved nor missed"),
        (good.replace("true", '"yes"'), "star"),
        (good + " " * 5_000_000, "5 MB"),
    ]:
        upload(page, text.encode(), reason)
    page.evaluate(f"() => {{ localStorage.room = 'x'.repeat(80); {FILL}; delete localStorage.room }}")
    upload(page, good.encode(), "blocked or full")
    assert exported(page)["questions"] == {}


def test_what_full_storage_refused_is_saved_once_there_is_room(visit):
    page = visit("practice/?q=one-face")
    page.evaluate(f"() => {{ {FILL} }}")
    answer(page, "0.167", "Right.")
    expect(page.locator(".wk-unkept")).to_contain_text("nothing is kept")
    press(page, "End round")
    page.locator("[data-do=choose]").click()
    saved = exported(page)
    upload(page, json.dumps(saved).encode(), "blocked or full")
    page.evaluate("localStorage.clear()")
    page.reload()
    assert exported(page) == saved


def test_a_try_from_a_clock_that_runs_ahead_does_not_stand_for_todays(visit, address):
    page = visit("practice/")
    upload(page, SAMPLE.read_text().replace("2026-", "2999-").encode(), "Imported")
    page.goto(address + "practice/?q=one-face")
    answer(page, "0.167", "Right.")
    press(page, "End round")
    expect(page.get_by_role("heading", name="You solved 1 of 1")).to_be_visible()


def test_an_answer_that_awaits_the_library_is_still_the_first_try(visit):
    page = visit("practice/?q=one-face", clock=True)
    page.clock.pause_at(datetime.now(UTC) + timedelta(days=1))
    page.route("**/math.js", lambda route: None)
    with page.expect_request("**/math.js"):
        answer(page, "1/6", "Checking")
    page.get_by_text("Answer", exact=True).click()
    expect(page.locator(".wk-question")).to_have_attribute("data-unfolded", "")
    page.unroute("**/math.js")  # which lets the request go
    expect(page.locator(".wk-said")).to_have_text("Right.")
    expect(page.locator(".wk-standing")).to_have_text("solved")


def test_a_library_that_never_arrives_is_given_up(visit):
    page = visit(TOPIC, clock=True)
    page.clock.pause_at(datetime.now(UTC) + timedelta(days=1))
    page.route("**/math.js", lambda route: None)
    with page.expect_request("**/math.js"):
        answer(page, "1/6", "Checking")
    page.clock.fast_forward(21_000)
    expect(page.locator(".wk-said").first).to_contain_text("did not load")
    answer(page, "0.167", "Right.")


def test_an_answer_opened_before_the_script_arrives_has_been_seen(visit):
    page = visit(TOPIC)
    page.route("**/start.js", lambda route: route.abort())
    page.reload()
    page.get_by_text("Answer", exact=True).first.click()
    page.evaluate("import('../../assets/practice/start.js?late').then(() => {})")
    answer(page, "0.167", "Only a first try")


def test_with_storage_blocked_practice_works_and_says_so(visit):
    page = visit("practice/?chapter=deep-learning")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
    )
    page.reload()
    expect(page.locator(".wk-unkept")).to_contain_text("nothing is kept")
    press(page, "Start a round")
    answer(page, "0.167", "Right.")
    press(page, "End round")
    expect(page.get_by_role("heading", name="You solved 1 of 1")).to_be_visible()


def test_without_javascript_every_question_is_a_link_away(visit):
    page = visit("practice/", java_script_enabled=False)
    assert not page.get_by_role("button").count()
    read = 0
    for url in page.locator(".wk-bank a").evaluate_all("links => links.map((link) => link.href)"):
        page.goto(url)
        assert not page.get_by_role("button").count()
        for fold in page.locator(".answer").all():
            fold.locator("summary").click()
            read += fold.locator("p").first.is_visible()
    assert read == 7


@pytest.mark.parametrize("options", [{"phone": True}, {"color_scheme": "dark"}], ids=str)
def test_each_view_works_by_keyboard_fits_and_passes_axe(visit, options):
    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        assert not violations(page)

    def tab_to(name):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == name:
                return
        pytest.fail(f"Tab does not reach {name}")

    page = visit("practice/?chapter=deep-learning&grade=easy", **options)
    check()
    page.get_by_label("Easy").focus()
    tab_to("Start a round")
    page.keyboard.press("Enter")
    asked(page)
    tab_to("Your answer")
    page.keyboard.type("0.5\n")
    expect(page.locator(".wk-said")).to_contain_text("Not right")
    for name in ("Hint", "Answer"):
        tab_to(name)
        page.keyboard.press("Enter")
    check()
    tab_to("Next question")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="What to read")).to_be_visible()
    check()
