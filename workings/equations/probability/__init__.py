"""Distributions, random variables, processes and the questions asked of them, with their notation."""
