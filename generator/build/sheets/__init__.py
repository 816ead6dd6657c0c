"""From the chosen designs to planned sheets, and the bytes of their files."""
