"""Packs, tables and setup files, read into values that know their file, line and column."""
