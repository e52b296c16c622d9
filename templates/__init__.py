"""Jinja2 pages. A package, so that they are installed with the code."""
