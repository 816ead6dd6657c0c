"""Cyber Cycles: a hover-cycle race, driven by playing cards."""

from generator.games.cyber_cycles.game import CyberCycles

GAME = CyberCycles
