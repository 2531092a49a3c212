"""The queries name subjects, and passages are picked from the built site, so that pages can be reworded."""

import json
import re

import pytest
from playwright.sync_api import expect

WANTED = {
    "OLS": "regression/least-squares",
    "normal equations": "regression/least-squares",
    "least_squares": "regression/least-squares",
    "R2": "regression/r-squared",
    "R²": "regression/r-squared",
    "coefficient of determination": "regression/r-squared",
    "LOESS": "regression/locally-weighted-regression",
    "soft thresholding": "regression/lasso",
    "ridge": "regression/ridge",
    "bias variance tradeoff": "regression/bias-variance",
    "MLE": "statistics/maximum-likelihood",
    "Bessel's correction": "statistics/estimator-bias",
    "KL divergence": "statistics/entropy-and-kl",
    "Wilson interval": "statistics/confidence-intervals",
    "AdamW": "learning/weight-decay",
    "principal components": "learning/pca",
    "backprop": "learning/backpropagation",
    "Gaussian": "probability/normal",
    "Monty Hall": "probability/bayes-rule",
    "CLT": "probability/central-limit-theorem",
    "stationary distribution": "probability/markov-chains",
    "80/20": "probability/pareto",
    "birthday paradox": "puzzles/birthday-problem",
    "gamblers ruin": "puzzles/gamblers-ruin",
    "Penney's game": "puzzles/coin-patterns",
    "Kelly criterion": "puzzles/kelly-betting",
    "Cauchy Schwarz": "linear-algebra/hilbert-spaces",
    "cauchy-schwartz": "linear-algebra/hilbert-spaces",
    "Cholesky": "linear-algebra/positive-definite-matrices",
    "Gram Schmidt": "linear-algebra/projections-and-qr",
    "SVD": "linear-algebra/svd",
    "Newton Raphson": "calculus/newtons-method",
    "optimise_step": "calculus/newtons-method",
    "KKT": "calculus/lagrange-multipliers",
    "log-sum-exp": "calculus/floating-point",
    "what is a taylor series": "calculus/taylor-series",
    "how does backprop work": "learning/backpropagation",
    "can someone explain why lasso is sparse": "regression/lasso",
    "np.linalg.solve": "linear-algebra/inverses",
    "possion": "probability/poisson",
    "netwon": "calculus/newtons-method",
    "laso": "regression/lasso",
    "eigen values": "linear-algebra/eigenvalues",
    "crossentropy": "statistics/entropy-and-kl",
    "principle component analysis": "learning/pca",
    "l1 vs l2 regularization": "regression/lasso",
    "sklearn LogisticRegression": "regression/logistic-regression",
    "std dev": "probability/expectation-and-variance",
    "P(A|B)": "probability/bayes-rule",
    "E[X]": "probability/expectation-and-variance",
}
SAID_AS = {"iid": r"i\.?i\.?d|independent", "mgf": "mgf|moment", "center": "centre|center", "optimizer": "optimis"}
LACKING = ["kalman smoother", "navier stokes", "sql joins", "prime number theorem", "galois group", "binary heap"]
# Each word of the article that stands in an element matching the selector, outside formulas and hidden parts.
WORDS_IN = """(selector) => [...document.querySelectorAll(`article ${selector}`)]
    .flatMap((each) => [...each.childNodes].flatMap((node) => node.data?.match(/\\b[a-z]{6,}\\b/g) ?? []))"""


@pytest.fixture(scope="module")
def index(site):
    return json.loads((site / "assets/search.json").read_text("utf-8"))


def ask(page, query):
    """The pages that are listed."""
    if not page.get_by_role("dialog").is_visible():
        page.get_by_role("banner").get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill(query)
    page.locator(".wk-search ol[aria-busy=false]").wait_for(state="attached")
    links = page.locator(".wk-search a").evaluate_all("links => links.map((link) => link.pathname)")
    return [link.removeprefix("/workings/").rstrip("/") for link in links]


def status(page):
    return page.locator(".wk-search [role=status]")


def test_what_people_type_finds_its_page_in_the_first_three(visit):
    page = visit("")
    missed = {
        query: listed
        for query, wanted in WANTED.items()
        if wanted not in (listed := ask(page, query)[:3]) or "No page" in status(page).text_content()
    }
    assert not missed
    for query, words in SAID_AS.items():
        ask(page, query)
        assert re.search(words, page.locator(".wk-search a").first.text_content(), re.IGNORECASE), query


def test_every_topic_is_first_for_its_title_and_its_module(visit, site, index):
    page = visit("")
    titles = {each["url"].rstrip("/"): each["title"] for each in index["pages"] if "labs/" not in each["url"]}
    topics = [path for path in titles if (site / f"{path}.ipynb").exists()]
    wanted = {name: [path] for path in topics for name in (titles[path], path.partition("/")[2].replace("-", "_"))}
    assert topics
    assert {query: ask(page, query)[:1] for query in wanted} == wanted


def test_the_manual_comes_last(visit):
    in_manual = [path.startswith("contributing") for path in ask(visit(""), "checker notation")]
    assert in_manual == sorted(in_manual)
    assert set(in_manual) == {False, True}


def test_a_subject_that_the_site_lacks_is_said_to_be_lacking(visit):
    page = visit("")
    for query in LACKING:
        ask(page, query)
        assert status(page).text_content().startswith(f"No page has “{query}”")
    assert ask(page, "kelly betting zamboni")[0] == "puzzles/kelly-betting"
    expect(status(page)).to_have_text("No page has all of that. Without “zamboni”:")


def test_a_word_or_a_formula_that_is_not_found_does_not_deny_the_page(visit):
    page = visit("")
    assert ask(page, "kelly betting eigenvalue")[0] == "puzzles/kelly-betting"
    expect(status(page)).to_contain_text(re.compile("found.* does not mention “eigenvalue”"))
    ask(page, "zq^2 = qz")
    expect(status(page)).to_contain_text("few formulas")


def test_the_passages_hold_no_tex(site, index):
    urls = [each["url"] for each in index["pages"] if not each["url"].startswith(("contributing/", "notation/"))]
    sections = [each for url in urls for each in json.loads((site / url / "search.json").read_bytes())["sections"]]
    prose = [text for section in sections for text in (section["heading"], *section["passages"])]
    assert prose
    assert not [text for text in prose if re.search(r"\\[a-zA-Z]|[_^]\{|[\ue000-\ue004]", text)]


def test_by_keyboard_alone(visit, address):
    page = visit("calculus/newtons-method/")
    assert not [url for url in page.requested if "search" in url]
    page.keyboard.press("/")
    page.keyboard.type("<b>zzqx")
    expect(status(page)).to_contain_text("“<b>zzqx”")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("Control+k")
    page.keyboard.type("least squar")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".wk-search a").first).to_be_focused()
    page.keyboard.type("es")
    page.keyboard.press("Enter")
    expect(page).to_have_url(address + "regression/least-squares/")


def test_a_result_lands_on_its_passage(visit):
    page = visit("", phone=True)
    ask(page, "law of total variance")
    page.locator(".wk-search a[href*=expectation-and-variance]").click()
    expect(page.locator("article mark", has_text="total").first).to_be_in_viewport()
    expect(page).to_have_url(re.compile(r"variance/#[\w-]+$"))


@pytest.mark.parametrize("folded", ["details.answer > p", ".tabbed-block:not(:first-child) > p"])
def test_a_passage_in_an_answer_or_a_tab_is_opened(visit, address, index, folded):
    def is_unique(word):
        alike = [uses for each, uses in zip(index["words"], index["uses"], strict=True) if each.startswith(word[:4])]
        return [uses[1:] for uses in alike] == [[1]]

    def words():
        for each in index["pages"]:
            if each["url"].count("/") == 2:
                page.goto(address + each["url"])
                yield from filter(is_unique, page.evaluate(WORDS_IN, folded))

    page = visit("", phone=True)
    ask(page, word := next(words()))
    page.keyboard.press("Enter")
    expect(page.locator(f"{folded} > mark")).to_have_text(word)
    expect(page.locator(f"{folded} > mark")).to_be_in_viewport()


def test_a_failed_download_is_said(visit):
    page = visit("")
    with page.context.route("**/assets/search.json", lambda route: route.fulfill(status=503)):
        ask(page, "lasso")
        expect(status(page)).to_contain_text("could not be loaded")
    with page.context.route("**/lasso/search.json", lambda route: route.abort()):
        assert ask(page, "the lasso")[0] == "regression/lasso"
    page.context.route("**/search.js", lambda route: route.abort())
    page.reload()
    page.keyboard.press("/")
    expect(status(page)).to_contain_text("could not be loaded")


def test_a_lost_page_offers_the_one_that_was_meant(visit, address):
    page = visit("old-chapter/birthday-problem/")
    page.get_by_role("button", name="Search for this page").click()
    expect(page.locator(".wk-search a").first).to_have_attribute("href", address + "puzzles/birthday-problem/")
