"""The adapter to MkDocs. Nothing outside this package imports it."""
