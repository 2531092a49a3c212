version: 2
updates:
  - package-ecosystem: uv
    directory: /
    schedule: {interval: monthly}
    groups:
      python: {patterns: ["*"]}
    ignore:
      # MkDocs 2 has no plugins.
      - {dependency-name: mkdocs, versions: [">=2"]}
  - package-ecosystem: npm
    directories: ["/workings/**", "/tests/**", "/benchmarks/**"]
    schedule: {interval: monthly}
    groups:
      npm: {patterns: ["*"]}
  - package-ecosystem: github-actions
    directory: /
    schedule: {interval: monthly}
    groups:
      actions: {patterns: ["*"]}
