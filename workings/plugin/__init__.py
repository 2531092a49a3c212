"""The adapter to MkDocs. Only this package imports MkDocs, and only the command line imports this package."""
