import json
import re

from playwright.sync_api import expect

FIRST = {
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
}


def searching(visit):
    page = visit("")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("least squares")
    page.locator(".wk-search a").first.wait_for()
    return page


def first_result(page, query):
    page.get_by_role("searchbox").fill(query)
    links = page.locator(".wk-search a").evaluate_all("links => links.map((link) => link.pathname)")
    return links[0].removeprefix("/workings/").rstrip("/") if links else None


def test_what_people_type_finds_the_right_page_first(visit):
    page = searching(visit)
    assert {query: first_result(page, query) for query in FIRST} == FIRST


def test_every_topic_is_first_for_its_title_and_its_module(visit, site):
    page = searching(visit)
    entries = json.loads((site / "assets/search.json").read_text("utf-8"))
    topics = {entry["url"].rstrip("/"): entry for entry in entries if entry["names"] and "labs/" not in entry["url"]}
    topics = {path: entry for path, entry in topics.items() if (site / f"{path}.ipynb").exists()}
    wanted = {entry["title"]: path for path, entry in topics.items()}
    wanted |= {path.partition("/")[2].replace("-", "_"): path for path in topics}
    assert topics
    assert {query: first_result(page, query) for query in wanted} == wanted


def test_the_index_holds_no_tex(site):
    entries = json.loads((site / "assets/search.json").read_text("utf-8"))
    about_tex = ("contributing/", "notation/")
    prose = [text for e in entries if not e["url"].startswith(about_tex) for part in e["sections"] for text in part]
    assert prose
    assert not [text for text in prose if re.search(r"\\[a-zA-Z]|[_^]\{|[\ue000-\ue004]", text)]


def test_by_keyboard_alone(visit, address):
    page = visit("calculus/newtons-method/")
    assert not [url for url in page.requested if "search" in url]
    page.keyboard.press("/")
    page.keyboard.type("<b>zzqx")
    expect(page.locator(".wk-search [role=status]")).to_contain_text("found")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("Control+k")
    page.keyboard.type("normal equatio")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".wk-search a").first).to_be_focused()
    page.keyboard.type("ns")
    page.keyboard.press("Enter")
    expect(page).to_have_url(address + "regression/least-squares/")


def test_a_passage_is_found_under_its_heading(visit):
    page = searching(visit)
    page.get_by_role("searchbox").fill("steps run away")
    link = page.locator(".wk-search a[href$='newtons-method/#pitfalls']")
    expect(link.locator("mark", has_text="away")).to_be_visible()


def test_a_lost_page_offers_the_one_that_was_meant(visit, address):
    page = visit("old-chapter/birthday-problem/")
    page.get_by_role("button", name="Search for this page").click()
    expect(page.locator(".wk-search a").first).to_have_attribute("href", address + "puzzles/birthday-problem/")
