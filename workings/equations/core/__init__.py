"""Trees, values, scope and evaluation: what every notation stands on."""
