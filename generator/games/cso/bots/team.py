"""Three bots around one screen."""

from generator.games.cso.bots.answers import choose
from generator.games.cso.bots.buying import commit, deploy
from generator.games.cso.bots.commander import Commander
from generator.games.cso.bots.operative import operate
from generator.games.cso.bots.scientist import Workday
from generator.games.cso.model import BotPlan
from generator.games.cso.play.actions import END, Action, Decision
from generator.games.cso.play.views import View
from generator.rules.chance import Chance


class Bots:
    def __init__(self, team: int, plan: BotPlan, chance: Chance, idle: str = "") -> None:
        """With `idle` as `operative` or `researcher`, that one never acts, and the team spends nothing on it."""
        self.team, self.plan, self.chance, self.idle = team, plan, chance, idle
        self.commander = Commander(plan, chance)

    def act(self, view: View) -> list[Action]:
        match view.step:
            case "commit":
                actions = commit(view, self.plan, self.idle)
            case "scientist":
                actions = Workday(view, self.plan, self.idle).actions()
            case "operative":
                actions = [] if self.idle == "operative" else operate(view)
            case "commander":
                return [self.commander.next_action(view)]
            case "deploy":
                actions = deploy(view)
        return [*actions, END]

    def answer(self, view: View, decision: Decision) -> int:
        return choose(view, self.team, decision, self.chance)
