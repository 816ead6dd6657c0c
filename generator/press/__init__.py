"""Pieces -> pages: packing, backs, marks and posters."""
