"""Layout + row -> Scene: expressions, text fitting, elements and flowing documents."""
