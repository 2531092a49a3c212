"""Numerical methods at any precision. Each gives an accurate answer or refuses."""
