"""The allow-listed language of layouts and rules, and its budget."""
