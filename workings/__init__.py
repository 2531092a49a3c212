"""The build: scan pages, run their blocks, check and typeset their formulas."""
