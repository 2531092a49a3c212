"""One module a chapter, each with a list `CASES` of `benchmarks.snippets.timing.Case`."""
