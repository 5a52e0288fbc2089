"""Drawn calls with the library's answers, for the package to be compared with.

A module of cases has a function `calls(rules, rng)`, which yields a `functools.partial` of a public
function for each call. Name the module in `__main__.py`.
"""
