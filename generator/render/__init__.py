"""Scenes -> PDF, SVG, PNG and exports. Nothing is laid out here."""
