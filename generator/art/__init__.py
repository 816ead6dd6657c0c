"""Bitmaps, SVG drawings and icons, as Scene items."""
