"""Comparing formulas with the project's own Python: definitions with snippets, and claims with their stories."""
