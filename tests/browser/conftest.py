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


@pytest.fixture
def visit(browser, address):
    """Opens a page of the site. A script's error, or a request that leaves the site, fails the test."""
    contexts, errors = [], []

    def open_page(path, *, phone=False, clock=False, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(browser.new_context(permissions=permissions, **(PHONE if phone else {}), **options))
        if clock:  # before any script runs, since the false clock cannot cancel a timer that the real one started
            contexts[-1].clock.install()
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.requested, page.missing = [], []
        page.context.on("request", lambda request: page.requested.append(request.url))
        page.context.on("response", lambda response: response.status >= 400 and page.missing.append(response.url))
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.goto(address + path)
        return page

    yield open_page
    requested = [url for context in contexts for page in context.pages for url in getattr(page, "requested", [])]
    for context in contexts:
        context.close()
    assert not errors
    assert not [url for url in requested if not url.startswith((address, "data:", "blob:"))]
