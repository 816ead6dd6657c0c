"""A companion for burncycle's Ebbwall expansion: its building, new buildings with plans, and its security units."""

from generator.games.ebbwall.game import Ebbwall

GAME = Ebbwall
