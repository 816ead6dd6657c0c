"""Scenes -> PDF, SVG and PNG. Nothing is laid out here."""
