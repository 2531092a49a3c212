"""Walks a page: its Given lines, its definitions and its claims."""
