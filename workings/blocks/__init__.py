"""Runs the Python on a page, each block in isolation."""
