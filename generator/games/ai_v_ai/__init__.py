"""AI v AI: a solo dice duel between programmed war bots."""

from generator.games.ai_v_ai.game import AiVAi

GAME = AiVAi
