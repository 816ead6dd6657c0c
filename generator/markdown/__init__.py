"""Markdown files, read into blocks that know their lines."""
