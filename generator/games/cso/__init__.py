"""Commander, Scientist, Operative: two teams of three, with hidden forces."""

from generator.games.cso.game import Cso

GAME = Cso
