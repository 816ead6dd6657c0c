"""A folder of finished cards, with no pack around it."""
