"""From LaTeX to expression trees."""
