"""SVG files as Scenes. Whatever a file asks for is drawn, is known to change nothing, or is reported."""
