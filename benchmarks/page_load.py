"""How soon a phone shows all of a page's maths: ours, no typesetting, KaTeX and MathJax, side by side.

Prints a Markdown table, and exits with 1 if a target is missed. docs/contributing/page-load.md gives the method.
"""

import argparse
import gzip
import json
import mimetypes
import re
import shutil
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from workings import typeset
from workings.node import node_modules

Figures = dict[str, float]
Addresses = dict[str, dict[str, str]]  # of each page, in each variant

PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2, "is_mobile": True}
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
CPU_SLOWDOWN = 4
LONG_TASK_MS = 50
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
FORMULA = re.compile(r'<mjx-container( display="true")? data-tex="([^"]*)".*?</mjx-container>', re.DOTALL)

WATCH = """
window.seen = { blocking: 0, shift: 0 };
const watch = (type, add) => new PerformanceObserver((list) => list.getEntries().forEach(add)).observe({ type });
watch("longtask", (task) => (seen.blocking += task.duration - 50));
watch("layout-shift", (shift) => (seen.shift += shift.value));
window.mathsIsIn = () => requestAnimationFrame(async () => {
  document.body.offsetHeight;  // layout is what asks for fonts
  if (document.fonts.status === "loading") await document.fonts.ready.then(() => new Promise(requestAnimationFrame));
  scheduler.postTask(() => (seen.visible = performance.now() / 1000), { priority: "user-blocking" });
});
"""
# An inline script waits for the style sheets above it.
AT_ONCE = {"</article>": "<script>mathsIsIn()</script>"}
ADDED = {
    "Workings": AT_ONCE,
    "No typesetting": AT_ONCE,
    "KaTeX": {
        "</head>": '<link rel="stylesheet" href="/katex/katex/dist/katex.min.css">',
        "</body>": """<script src="/katex/katex/dist/katex.min.js"></script>
            <script src="/katex/katex/dist/contrib/auto-render.min.js"></script>
            <script>renderMathInElement(document.querySelector("article"), { throwOnError: false });
            mathsIsIn()</script>""",
    },
    "MathJax": {
        "</body>": """<script>MathJax = {
              loader: { paths: { fonts: "/mathjax/@mathjax" } },
              options: { ignoreHtmlClass: ".*|", processHtmlClass: "arithmatex" },
              startup: { pageReady: () => MathJax.startup.defaultPageReady().then(mathsIsIn) },
            }</script><script src="/mathjax/mathjax/tex-mml-chtml.js"></script>"""
    },
}


def variant(html: str, name: str) -> str:
    def source(formula: re.Match[str]) -> str:
        opening, closing = (r"\[", r"\]") if formula[1] else (r"\(", r"\)")
        return f'<span class="arithmatex">{opening}{formula[2]}{closing}</span>'

    if name != "Workings":
        html = FORMULA.sub(source, html)
    for tag, addition in ADDED[name].items():
        html = html.replace(tag, addition + tag)
    return html


def serve(site: Path) -> str:
    """Serves the site and the libraries with gzip. `page/?2` is a page in the variant with that index."""
    folders = {
        "site": site,
        "katex": node_modules(Path(__file__).parent / "page_load_libraries"),
        "mathjax": node_modules(typeset.HERE),
    }

    @cache
    def body(address: str) -> tuple[str, bytes]:
        _, folder, name = address.partition("?")[0].split("/", 2)
        if (path := folders[folder] / name).is_dir():
            html = variant((path / "index.html").read_text("utf-8"), list(ADDED)[int(address[-1])])
            return "text/html", gzip.compress(html.encode(), 6)
        return mimetypes.guess_type(path)[0] or "application/octet-stream", gzip.compress(path.read_bytes(), 6)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            kind, content = body(self.path)
            self.send_response(200)
            for header in {"Content-Type": kind, "Content-Encoding": "gzip", "Content-Length": len(content)}.items():
                self.send_header(header[0], str(header[1]))
            self.end_headers()
            self.wfile.write(content)

        def handle(self) -> None:
            with suppress(ConnectionError):  # the browser closed the page
                super().handle()

        def log_message(self, *_: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/site/"


def throttle(page: Page, slowdown: float = CPU_SLOWDOWN) -> None:
    """Gives the page a phone's link and processor."""
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})


def load(browser: Browser, url: str, *, throttled: bool = True) -> Figures:
    """One visit with an empty cache."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        if throttled:
            throttle(page)
        page.goto(url, timeout=300_000)
        page.wait_for_function("seen.visible", polling=250, timeout=300_000)
        page.wait_for_timeout(1000 * throttled)  # for late shifts and tasks
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
        return page.evaluate("seen") | {"transfer": sum(sizes) / 1000}


def blocking_by_cpu(browser: Browser, url: str) -> float:
    """Blocking in ms, from each task's processor time at full speed, which other work disturbs far less."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        throttle(page, slowdown=1)
        browser.start_tracing(page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
        page.goto(url, timeout=300_000)
        page.wait_for_function("seen.visible", polling=250, timeout=300_000)
        page.wait_for_timeout(1000)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    parsing = next(event for event in events if event["name"] == "ParseHTML" and url in str(event["args"]))
    tasks = (e for e in events if (e["name"], e["pid"], e["tid"]) == ("RunTask", parsing["pid"], parsing["tid"]))
    return sum(max(0, task.get("tdur", 0) / 1000 * CPU_SLOWDOWN - LONG_TASK_MS) for task in tasks)


def formulas_in(site: Path, page: str) -> int:
    return (site / page / "index.html").read_text("utf-8").count("<mjx-container")


def representatives(site: Path) -> list[str]:
    """The topics with the fewest formulas, nearest to 100 and with the most, and the lab with the most."""
    pages = [path.relative_to(site).with_suffix("").as_posix() for path in sorted(site.glob("*/*.ipynb"))]
    pages.sort(key=lambda page: formulas_in(site, page))
    topics = [page for page in pages if not page.startswith("labs/")]
    middling = min(topics, key=lambda page: abs(formulas_in(site, page) - 100))
    return [topics[0], middling, topics[-1], *[page for page in pages if page not in topics][-1:]]


def misses(formulas: int, figures: dict[str, Figures]) -> list[str]:
    ours, floor, katex, mathjax = (figures[name]["visible"] for name in ADDED)
    blocking, least = (figures[name]["blocking"] for name in ("Workings", "No typesetting"))
    targets = {
        "10 times sooner than MathJax": formulas < 100 or mathjax >= 10 * ours,
        "twice as soon as KaTeX": formulas < 100 or katex >= 2 * ours,
        "within 1.5 times no typesetting": formulas > 120 or ours <= 1.5 * floor,
        "blocking within 1.3 times no typesetting": formulas > 120 or blocking <= 1.3 * least,
        "layout shift under 0.02": figures["Workings"]["shift"] < 0.02,
    }
    return [target for target, met in targets.items() if not met]


def side_by_side(browser: Browser, site: Path, addresses: Addresses, repeats: int) -> int:
    missed = []
    print("| Page | Maths by | All maths visible | Against Workings | Blocking | Layout shift | Transfer |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: |")
    for page, urls in addresses.items():
        for url in urls.values():
            load(browser, url, throttled=False)  # so that the server has compressed everything
        rounds = [{name: load(browser, url) for name, url in urls.items()} for _ in range(repeats)]
        figures = {name: {key: median(each[name][key] for each in rounds) for key in rounds[0][name]} for name in urls}
        formulas = formulas_in(site, page)
        for name, row in figures.items():
            label = f"{page}, {formulas} formulas" if name == "Workings" else ""
            ratio = row["visible"] / figures["Workings"]["visible"]
            print(
                f"| {label} | {name} | {row['visible']:.2f} s | {ratio:.2f}"
                f" | {row['blocking']:,.0f} ms | {row['shift']:.3f} | {row['transfer']:.0f} kB |",
                flush=True,
            )
        missed += [f"{page} misses a target: {target}" for target in misses(formulas, figures)]
    print("", *missed or ["Every target is met."], sep="\n")
    return int(bool(missed))


def blocking_only(browser: Browser, addresses: Addresses, repeats: int) -> None:
    for page, urls in addresses.items():
        pair = urls["Workings"], urls["No typesetting"]
        rounds = [[blocking_by_cpu(browser, url) for url in pair] for _ in range(1 + repeats)]
        ours, least = map(median, zip(*rounds[1:], strict=True))  # the first round warms the server
        print(f"{page} blocks for {ours:.0f} ms, and for {least:.0f} ms with no typesetting", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", help="such as regression/lasso; by default, four representative pages")
    parser.add_argument("--site", type=Path, default=Path("site"), help="the built site")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--blocking", action="store_true", help="only estimate blocking, from processor time")
    arguments = parser.parse_args()
    if not (arguments.site / "index.html").exists():
        parser.error(f"{arguments.site} holds no site: run make site first")
    address, pages = serve(arguments.site), arguments.pages or representatives(arguments.site)
    addresses = {page: {name: f"{address}{page}/?{index}" for index, name in enumerate(ADDED)} for page in pages}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[NO_OTHER_HOST])
        if not arguments.blocking:
            return side_by_side(browser, arguments.site, addresses, arguments.repeats)
        blocking_only(browser, addresses, arguments.repeats)
        return 0


if __name__ == "__main__":
    raise SystemExit(main())
