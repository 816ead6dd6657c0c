"""Fonts, shaping, markup and line breaking: the one place that measures text."""
