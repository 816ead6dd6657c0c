"""Reading files: only where a pack may look, only up to a size, and into values that know their place."""
