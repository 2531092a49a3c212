"""From LaTeX to tokens, to clauses and statements, and to syntax trees."""
