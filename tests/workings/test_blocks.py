import os
import subprocess
import sys
import time

import psutil
import pytest

from workings.blocks.runner import Runner
from workings.cache import Cache
from workings.page import Block
from workings.scan import scan

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
forked_only = pytest.mark.parametrize("run", ["forked"], indirect=True)  # for what both ways share
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands orphans to the supervisor")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("blocks")


@pytest.fixture(scope="module", params=["forked", "fresh"])
def run(request, root):
    runner = Runner(root, 20, Cache(root / ".cache") if request.param == "forked" else None)

    def run(code, language="python", runner=runner):
        page = scan(root / "page.md", root, f"```{language}\n{code}\n```\n")
        return runner.run(page, page.all(Block)[0])

    yield run
    runner.close()


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("import os\nprint(__name__, os.listdir())", "__main__ []\n"),
        ("import sys\nprint(1)\nprint(2, file=sys.stderr)\nprint(3, end='')", "1\n2\n3"),
        ("import os\nos.write(1, b'raw \\xff')\nos._exit(0)", "raw \ufffd"),
        ("import subprocess, sys\nsubprocess.run([sys.executable, '-c', 'print(5)'])", "5\n"),
        ("import atexit, threading\natexit.register(print, 2)\nthreading.Timer(0.05, print, [1]).start()", "1\n2\n"),
        ("print('\\x1b[31mσ\\x1b[0m')", "σ\n"),
        ("print('10%\\r100%')", "100%\n"),
        ("import os\nos.write(1, b'kept\\r\\r\\n')", "kept\n"),
        ("import sys\nprint(repr(sys.stdin.read()))\nsys.stdout.close()", "''\n"),
        (
            "import dataclasses, pickle\n@dataclasses.dataclass\nclass A: x: int\nprint(pickle.loads(pickle.dumps(A(1))))",
            "A(x=1)\n",
        ),
    ],
)
def test_output_is_what_a_terminal_would_show(run, code, text):
    output = run(code)
    assert (output.text, output.faults) == (text, [])


@pytest.mark.parametrize(
    ("code", "line", "said"),
    [
        ("def f():\n    return 1 / 0\n\nf()", 3, "ZeroDivisionError"),
        ("x = 1\nx = (", 3, "SyntaxError"),
        ("raise SystemExit(3)", 2, "SystemExit: 3"),
        ("raise KeyboardInterrupt", 2, "KeyboardInterrupt"),
        ("import os\nos._exit(7)", 1, "status 7"),
        ("input()", 2, "no input"),
        ("def f(): f()\nf()", 2, "RecursionError"),
        ("import warnings\nwarnings.warn('old', DeprecationWarning)", 3, "DeprecationWarning: old"),
        ("import numpy as np\nnp.mean([])", 3, "RuntimeWarning"),
        ("import threading\nthreading.Thread(target=lambda: 1 / 0).start()", 3, "ZeroDivisionError"),
        ("import atexit\natexit.register(lambda: 1 / 0)", 3, "ZeroDivisionError"),
        ("while True: print('x' * 99)", 1, "printed more than"),
        ("import sys\nsys.stderr.write('x' * 30000)", 1, "printed more than"),
        pytest.param("import ctypes\nctypes.string_at(0)", 1, "killed", marks=posix),
    ],
)
def test_every_way_to_fail_is_a_fault_at_its_line(run, code, line, said):
    fault = run(code).faults[0]
    assert fault.line == line and said in fault.message


@posix
@forked_only
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import time\nx = b'x' * 2_300_000_000\ntime.sleep(30)", "memory"),
        ("import subprocess\nfor p in [subprocess.Popen(['sleep', '30']) for _ in range(40)]: p.wait()", "processes"),
    ],
)
def test_a_greedy_block_is_stopped(run, code, said):
    [fault] = run(code).faults
    assert fault.line == 1 and said in fault.message


@posix
@forked_only
def test_a_block_that_ignores_signals_is_stopped_in_time(run, root):
    hasty = Runner(root, 0.5, Cache(root / ".cache"))
    code = "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\nwhile True: pass"
    assert "0.5 seconds" in run(code, runner=hasty).faults[0].message
    hasty.close()


@linux
def test_nothing_outlives_a_block(run):
    output = run("import subprocess\nprint(subprocess.Popen(['sleep', '60'], start_new_session=True).pid)")
    assert not psutil.pid_exists(int(output.text))


def test_nothing_is_left_for_the_next_block(run):
    run(
        "import builtins, os, numpy\nbuiltins.left = 1\nos.environ['LEFT'] = '1'\nnumpy.left = 1\nopen('left', 'w').close()"
    )
    code = "import builtins, os, numpy\nprint(hasattr(builtins, 'left'), 'LEFT' in os.environ, hasattr(numpy, 'left'), os.listdir())"
    assert run(code).text == "False False False []\n"


def test_unseeded_randomness_is_not_hidden(run):
    assert len({run(f"import numpy as np\nprint(np.random.rand())  # {attempt}").text for attempt in range(2)}) == 2


@forked_only
def test_prepared_integrals_are_right(run):
    code = "import sympy\nx = sympy.Symbol('x')\nprint(sympy.integrate(x**3 * sympy.exp(-x), (x, 0, sympy.oo)))"
    assert run(code).text == "6\n"


def test_a_session_is_a_doctest(run):
    assert not run(">>> x = 2\n>>> x ** 3\n8", "pycon").faults
    [fault] = run(">>> x = 2\n>>> x ** 3\n6").faults
    assert fault.line == 3 and "'6', not '8'" in fault.message


def test_each_shown_figure_is_kept(run):
    output = run(
        "import matplotlib.pyplot as plt\nfor k in range(2):\n    plt.plot([0, k])\n    plt.show() if k else plt.gcf().show()"
    )
    assert not output.faults and len(set(output.figures)) == 2


def test_output_follows_what_was_imported_or_read_at_any_depth(run, root):
    (root / "outer.py").write_text(
        "from pathlib import Path\nfrom inner import n\nt = Path(__file__).with_name('t.txt').read_text()"
    )
    for n, t in [(1, "a"), (2, "a"), (2, "b")]:
        (root / "inner.py").write_text(f"n = {n}")
        (root / "t.txt").write_text(t)
        assert run("import outer\nprint(outer.n, outer.t)").text == f"{n} {t}\n"


def test_output_follows_a_module_that_was_missing(run, root):
    code = "try:\n    from late import n\nexcept ImportError:\n    n = 0\nprint(n)"
    name = root / "late.py"
    name.unlink(missing_ok=True)
    assert run(code).text == "0\n"
    name.write_text("n = 1")
    assert run(code).text == "1\n"


@forked_only
def test_the_cache_is_used_until_it_is_damaged(run, tmp_path):
    runner = Runner(tmp_path, 20, Cache(tmp_path))
    code = "import time\nprint(time.time_ns())"
    first = run(code, runner=runner).text
    assert run(code, runner=runner).text == first
    [entry] = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-3] + b"abc")
    time.sleep(0.02)
    assert int(run(code, runner=runner).text) > int(first)
    runner.close()


def test_a_lab_shares_variables_names_its_first_error_and_is_never_stale(tmp_path):
    runner = Runner(tmp_path, 30, Cache(tmp_path / ".cache"))
    page = scan(tmp_path / "lab.py", tmp_path, "# %%\nfrom helper import n\n\n# %%\n6 // n\n\n# %%\nprint(1 / n)\n")
    assert "ModuleNotFoundError" in next(iter(runner.run_lab(page).values())).faults[0].message
    (tmp_path / "helper.py").write_text("n = 2")
    assert [output.text for output in runner.run_lab(page).values()] == ["", "3\n", "0.5\n"]
    (tmp_path / "helper.py").write_text("n = 0")
    [fault] = [fault for output in runner.run_lab(page).values() for fault in output.faults]
    assert fault.line == 4 and "ZeroDivisionError" in fault.message
    runner.close()


@pytest.mark.parametrize(
    ("code", "name", "before", "after"),
    [
        ("print((HERE / 'new.txt').exists())", "new.txt", "False", "True"),
        ("import os\nprint(os.path.isdir(HERE / 'data'))", "data/new.txt", "False", "True"),
        ("import plain\nprint(plain.n)", "plain/__init__.py", "1", "2"),
        ("import loose.part\nprint(getattr(loose, 'n', 1))", "loose/__init__.py", "1", "2"),
        ("import tqdm\nprint(getattr(tqdm, 'n', 1))", "tqdm.py", "1", "2"),
        (
            "import importlib.util, sys\nsys.path.append(str(HERE / 'loose'))\nprint(bool(importlib.util.find_spec('x')))",
            "loose/x.py",
            "False",
            "True",
        ),
    ],
)
def test_output_follows_a_file_that_was_only_looked_for(tmp_path, code, name, before, after):
    def write(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    write("here.py", "from pathlib import Path\nHERE = Path(__file__).parent")
    write("plain.py", "n = 1")
    write("loose/part.py", "")
    runner = Runner(tmp_path, 20, Cache(tmp_path / ".cache"))
    page = scan(tmp_path / "page.md", tmp_path, f"```python\nfrom here import HERE\n{code}\n```\n")
    first = runner.run(page, page.all(Block)[0])
    write(name, "n = 2")
    assert (first.text, first.volatile) == (before + "\n", False)
    assert runner.run(page, page.all(Block)[0]).text == after + "\n"
    runner.close()


@forked_only
def test_a_database_or_a_server_is_asked_every_time(run, root):
    assert run(f"import sqlite3\nsqlite3.connect({str(root / 'a.db')!r}).close()").volatile
    assert not run("import sqlite3\nsqlite3.connect(':memory:').close()").volatile
    own_server = "import socket\nwith socket.create_server(('127.0.0.1', 0)) as server:\n"
    assert run(own_server + "    socket.create_connection(server.getsockname()).close()").volatile


def test_a_lab_is_cached_unless_it_lists_a_folder(tmp_path):
    runner = Runner(tmp_path, 30, Cache(tmp_path / ".cache"))
    (data := tmp_path / "data").mkdir()

    def printed(code):
        [output] = runner.run_lab(scan(tmp_path / "labs/a.py", tmp_path, f"# %%\n{code}\n")).values()
        return output.text

    clock = "import time, matplotlib.pyplot as plt\nplt.plot([0, 1])\nprint(time.time_ns())"
    assert printed(clock) == printed(clock) != ""
    listing = f"import os\nos.listdir({str(data)!r})"
    assert printed(listing) == "[]\n"
    (data / "new").touch()
    assert printed(listing) == "['new']\n"
    runner.close()


def test_the_authors_own_matplotlib_settings_do_not_change_the_page(tmp_path, monkeypatch):
    (tmp_path / "matplotlibrc").write_text("lines.linewidth: 9")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MATPLOTLIBRC", str(tmp_path))
    runner = Runner(tmp_path, 20, Cache(tmp_path / ".cache"))
    page = scan(
        tmp_path / "a.md", tmp_path, "```py\nimport matplotlib\nprint(matplotlib.rcParams['lines.linewidth'])\n```"
    )
    assert runner.run(page, page.all(Block)[0]).text == "1.5\n"
    runner.close()


def test_a_library_installed_again_from_a_folder_is_a_new_version(tmp_path):
    (info := tmp_path / "mine-1.0.dist-info").mkdir()
    (info / "direct_url.json").write_text("{}")

    def version(record):
        (info / "RECORD").write_text(record)
        code = "import sys, workings.cache as cache; sys.path.append(sys.argv[1]); print(cache.version_of([]))"
        return subprocess.check_output([sys.executable, "-c", code, tmp_path])

    assert version("mine.py,a\n") == version("mine.py,a\nmine-1.0.dist-info/date,1\n") != version("mine.py,b\n")
