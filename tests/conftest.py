import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

PUBLISHED = {"SITE_URL": "https://example.org/workings/", "REPO_URL": "https://github.com/example/workings"}


def pytest_addoption(parser):
    parser.addoption("--about", action="append", type=Path, help="only tests of this file that need no built site")


def pytest_collection_modifyitems(config, items):
    """A test is about a file if it stands in that file, or has it for a parameter. `workings check` relies on this."""
    if about := {path.resolve() for path in config.option.about or ()}:

        def files_of(item):
            parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
            return {path.resolve() for path in (item.path, *parameters) if isinstance(path, Path)}

        items[:] = [
            item for item in items if about & files_of(item) and "site" not in getattr(item, "fixturenames", ())
        ]


@pytest.fixture(scope="session")
def site(pytestconfig, tmp_path_factory):
    """The whole site, built once for all test processes. WORKINGS_SITE names one that is already built."""
    if built := os.environ.get("WORKINGS_SITE"):
        return Path(built)
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    folder, failure = shared / "site", shared / "site.log"
    with FileLock(shared / "site.lock"):
        if not failure.exists():
            command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
            build = subprocess.run(command, cwd=pytestconfig.rootpath, env=os.environ | PUBLISHED, capture_output=True)
            failure.write_bytes(build.stderr if build.returncode else b"")
    if log := failure.read_text("utf-8", errors="replace"):
        pytest.fail(f"the site does not build:\n{log}", pytrace=False)
    return folder
