name: Test and publish

on:
  pull_request:
  push:
    branches: [main]

# Jobs that run the repository's code can only read. The job that can publish runs none of it.
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has Chromium as an ordinary package.
    container: python:3.11-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Find the site's address
        env:
          CUSTOM_URL: ${{ vars.SITE_URL }}
        shell: bash
        run: |
          host="${GITHUB_REPOSITORY_OWNER,,}.github.io"
          name="${GITHUB_REPOSITORY#*/}"
          if [ "${name,,}" = "$host" ]; then url="https://$host/"; else url="https://$host/$name/"; fi
          echo "SITE_URL=${CUSTOM_URL:-$url}" >> "$GITHUB_ENV"
          echo "REPO_URL=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" >> "$GITHUB_ENV"
      - name: Build
        run: make site && test -s site/index.html
      - name: Attach the site for review
        if: github.event_name == 'pull_request'
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
          retention-days: 14
      - name: Lint and test
        run: bash .ci/run
      - name: Hand the site to the publishing job
        if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    concurrency:
      group: pages
      cancel-in-progress: false
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  # Publishing does not wait for these two.
  windows:
    runs-on: windows-latest
    continue-on-error: true
    timeout-minutes: 60
    defaults:
      run:
        shell: cmd
    env:
      PY_PYTHON: "3.12"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # The README's lines, which a test compares with these. A step each, since cmd reports only its last status.
      - run: py -m venv .venv
      - run: .venv\Scripts\python -m pip install -r requirements.txt -e .
      - run: .venv\Scripts\mkdocs build --strict
      - run: .venv\Scripts\pytest -n auto --dist loadfile
        env:
          PYTEST_ADDOPTS: --ignore tests/browser

  macos:
    runs-on: macos-latest
    continue-on-error: true
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: make site
      - run: make test
        env:
          PYTEST_ADDOPTS: --ignore tests/browser
