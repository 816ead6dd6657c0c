"""From an element's text to Scene items: its looks, its fitting to a box, and its lines."""
