"""The built-in kits, plain and with the options that cost most: with an empty cache, and then again."""

from tests.bench.art import PNPKIT, cost_of

CASES = (
    "ai-v-ai",
    "ai-v-ai difficulty=hard turns=480 boxes=yes",
    "cso",
    "cso boxes=yes",
    "cyber-cycles",
    "cyber-cycles style=brutal",
    "cyber-cycles rival=yes",
    "cyber-cycles style=brutal rival=yes players=8 cards=yes boxes=yes",
    "ebbwall",
    "ebbwall building=remix",
    "ebbwall building=remix tiles=yes",
    "ebbwall building=remix mat=yes",
    "ebbwall building=remix mat=yes tiles=yes space=50 blanks=90 boxes=yes",
)


def kits(arguments, folder):
    print("\n| Kit | Cold | Warm |\n| --- | --- | --- |")
    for case in CASES:
        game, *options = case.split()
        command = [PNPKIT, "kit", game, "--seed=42", "--paper=a4", *(f"--set={option}" for option in options)]
        cold = min(cost_of(command, folder, cold=True) for _ in range(min(arguments.runs, 2)))
        warm = min(cost_of(command, folder, cold=False) for _ in range(min(arguments.runs, 3)))
        print(f"| `{case}` | {cold.seconds:.2f} s | {warm.seconds:.2f} s |", flush=True)
