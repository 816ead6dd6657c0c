"""Lengths, Scenes, problems, chance and font metrics: what every other layer shares."""
