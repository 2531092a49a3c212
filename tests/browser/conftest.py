"""The built site in Chromium, served under a subfolder as GitHub Pages serves it."""

import os
import shutil
import threading
from contextlib import ExitStack, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

FOLDER = "/workings/"
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
PATIENCE_MS = 60_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
expect.set_options(timeout=PATIENCE_MS)


class Pages(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(FOLDER) if path.startswith(FOLDER) else "/not-our-folder")

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        with open(f"{self.directory}/404.html", "rb") as page:  # noqa: PTH123
            self.copyfile(page, self.wfile)

    def handle(self):
        with suppress(ConnectionError):  # the browser closed the page
            super().handle()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve():
    """Serves a folder until the tests end, and gives its address."""
    with ExitStack() as servers:

        def start(folder):
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), partial(Pages, directory=folder)))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}{FOLDER}"

        yield start


@pytest.fixture(scope="session")
def address(serve, site):
    return serve(site)


@pytest.fixture(scope="package")
def launch():
    chromium = next(filter(None, map(shutil.which, ["chromium", "google-chrome", "chromium-browser"])), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=chromium, args=[NO_OTHER_HOST, *flags])


@pytest.fixture(scope="package")
def browser(launch):
    return launch()


def new_tab(browser, *, phone=False, clock=False, **options):
    """A page in a context of its own, which notes what is requested, what is missing and each script's error."""
    context = browser.new_context(
        permissions=["clipboard-read", "clipboard-write"], **(PHONE if phone else {}), **options
    )
    if clock:  # before any script runs, since the false clock cannot cancel a timer that the real one started
        context.clock.install()
    page = context.new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.requested, page.missing, page.errors = [], [], []
    context.on("request", lambda request: page.requested.append(request.url))
    context.on("response", lambda response: response.status >= 400 and page.missing.append(response.url))
    page.on("pageerror", lambda error: page.errors.append(error.stack or error.message))
    return page


def require_quiet(pages, address):
    """A script's error, or a request that leaves the site, fails the test."""
    assert not [error for page in pages for error in page.errors]
    assert not [url for page in pages for url in page.requested if not url.startswith((address, "data:", "blob:"))]


@pytest.fixture
def visit(browser, address):
    """Opens a page of the site, as a new reader."""
    pages = []

    def open_page(path, **options):
        pages.append(new_tab(browser, **options))
        pages[-1].goto(address + path)
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()
    require_quiet(pages, address)


@pytest.fixture(scope="module")
def kept_tabs():
    tabs = {}
    yield tabs
    for page in tabs.values():
        page.context.close()


@pytest.fixture
def browse(browser, address, kept_tabs):
    """As `visit`, but in a tab that the module's tests share, which takes half as long."""

    def open_page(path, **options):
        if (kind := repr(options)) not in kept_tabs:
            kept_tabs[kind] = new_tab(browser, **options)
        kept_tabs[kind].goto(address + path)
        return kept_tabs[kind]

    for page in kept_tabs.values():
        page.requested, page.missing, page.errors = [], [], []
    yield open_page
    require_quiet(kept_tabs.values(), address)
