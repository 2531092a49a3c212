"""Practice: questions that mark an answer, the page that asks them, and the files that it fetches."""
