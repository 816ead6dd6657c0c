"""The checks on a finished Scene."""
