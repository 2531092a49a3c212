"""One short visit in Firefox. Playwright drives only its own build of it, so this speaks Firefox's Marionette."""

import json
import os
import shutil
import socket
import subprocess
import time

import pytest

PATIENCE_S = 120
ENTER = "\ue007"
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Firefox:
    """Each message is its length, a colon and JSON."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.send("NewSession", timeouts={"implicit": PATIENCE_S * 1000})

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error
        return result.get("value", result)

    def on(self, selector, command, **parameters):
        [element] = self.send("FindElement", using="css selector", value=selector).values()
        return self.send(command, id=element, **parameters)


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs firefox-esr on PATH")
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()]
    (tmp_path / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}) as process:
        try:
            announced = tmp_path / "MarionetteActivePort"
            port = int(eventually(lambda: announced.exists() and announced.read_text()))
            with socket.create_connection(("127.0.0.1", port), 2 * PATIENCE_S) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()


def test_search_read_and_run(firefox, address):
    def output():
        firefox.on(".wk-run [data-action=run]", "ElementClick")
        firefox.on(".wk-run [data-action=run]:not([hidden])", "GetElementText")
        return firefox.on(".wk-run + .wk-output", "GetElementText")

    firefox.send("Navigate", url=address)
    firefox.on("[data-search]", "ElementClick")
    firefox.on(".wk-search input", "ElementSendKeys", text="law of total varaince")
    firefox.on(".wk-search ol[aria-busy=false] a[href*=expectation-and-variance]", "ElementClick")
    assert firefox.on("article .wk-found", "GetElementText").lower() in ("law", "total")

    drawing = firefox.on(".result mjx-container[display] svg path", "GetElementRect")
    assert drawing["width"] > 2 and drawing["height"] > 2
    firefox.on("details.answer > summary", "ElementClick")
    assert firefox.on("details.answer > p", "IsElementDisplayed")

    built = firefox.on(".wk-run + .wk-output", "GetElementText")
    assert output() == built
    assert firefox.on(".wk-run [role=status]", "GetElementText") == "Ran in your browser"
    firefox.on(".wk-run [data-action=edit]", "ElementClick")
    firefox.on(".wk-editor textarea", "ElementClear")
    code = f"import numpy as np{ENTER}if True:{ENTER}print(np.arange(1, 21).prod())"
    firefox.on(".wk-editor textarea", "ElementSendKeys", text=code)
    assert output() == "2432902008176640000"
