"""Checks the equations of a page as they are printed."""
