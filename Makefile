PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
# Material's notice about MkDocs 2 does not concern a project that stays below it.
export NO_MKDOCS_2_WARNING := true

.PHONY: serve site test record lint lock clean

serve: $(READY)
	$(BIN)/mkdocs serve --livereload

site: $(READY)
	$(BIN)/mkdocs build --strict

test: $(READY)
	$(BIN)/pytest -n auto --dist loadfile

# Write down what every block and lab prints now.
record: $(READY)
	rm -rf tests/outputs
	$(BIN)/pytest -q -n auto --record docs tests/site/test_labs.py::test_each_lab_prints_what_is_recorded

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv.
lock:
	uv pip compile pyproject.toml --extra test --universal --python-version 3.11 --no-annotate -o requirements.txt

clean:
	rm -rf .cache site

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("Workings needs Python 3.11 or newer: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@
