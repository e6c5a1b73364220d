"""Chances, by running a race many times. Only `compiled` imports Numba, and only when it is needed."""

COMPILER = "railbird-compiler"
"""The name of the thread that compiles the rules."""
