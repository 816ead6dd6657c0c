"""Lengths, colours, shapes, Scenes and problems: what every other layer shares."""
