"""Plants small mistakes in the pages' formulas, and counts those that the checker catches."""
