"""One function for each command, and the plumbing that joins packs, games, layouts, the press and renderers."""
