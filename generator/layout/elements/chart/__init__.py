"""chart: columns, bars and lines, drawn from a list."""
