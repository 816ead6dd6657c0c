"""The rows that layouts draw."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from generator.games.cso.matchups import duels, equal_fights, jobs, unit_prices
from generator.games.cso.model import CONVERTS, Bill, Formula, Rules, Start, named
from generator.games.cso.referee import referee
from generator.games.cso.situations import Situation
from generator.games.protocol import Data, Json
from generator.rules.text_tables import square_map


def _plain(data: Data, table: str) -> list[Json]:
    return [row.fields() for row in data.rows(table)]


def _amounts(rules: Rules, bill: Bill) -> str:
    """'2 :ferrium: 1 :titium:'."""
    return "  ".join(f"{amount} :{rules.resources[key].icon}:" for key, amount in bill.items())


def _icons(rules: Rules, bill: Bill) -> list[str]:
    return [rules.resources[key].icon for key, amount in bill.items() for _ in range(amount)]


def _words(rules: Rules, bill: Bill) -> str:
    return " + ".join(f"{amount}\N{NO-BREAK SPACE}{rules.resources[key].name}" for key, amount in bill.items())


def _formula(rules: Rules, formula: Formula) -> Json:
    row: Json = {"building": formula.building}
    for side, bill in (("takes", formula.takes), ("gives", formula.gives)):
        row |= {side: _icons(rules, bill), f"{side}_text": _amounts(rules, bill), f"{side}_words": _words(rules, bill)}
    return row


def pack_facts(rules: Rules, data: Data, examples: Mapping[str, Situation]) -> Json:
    """What is the same for every seed."""
    teams, board = _plain(data, "teams"), rules.board
    pieces = [
        row
        | {key: getattr(piece, key) for key in ("damage", "toughness", "move", "dash", "fire", "fights", "in_stacks")}
        | {"icon": row.get("icon") or piece.id, "cost_text": _amounts(rules, piece.cost)}
        | {"cost_words": _words(rules, piece.cost), "plural": piece.plural}
        | {"deploys": piece.deploys and rules.pieces[piece.deploys].name}
        for row, piece in zip(_plain(data, "pieces"), rules.pieces.values(), strict=True)
    ]

    def counters(team: Json, wanted: Sequence[Json]) -> list[Json]:
        return [{"name": f"{team['name']} {p['id']}", "p": p, "team": team, "copies": p["counters"]} for p in wanted]

    facts: Json = {}
    for team, side in zip(teams, "ab", strict=True):
        facts[f"stacks_{side}"] = counters(team, [p for p in pieces if p["in_stacks"]])
        facts[f"spies_{side}"] = counters(team, [p for p in pieces if p["hidden"] and not p["in_stacks"]])
    supply = [
        {"name": f"{row['name']} {amount}", "resource": row, "amount": amount, "copies": row[column]}
        for row in _plain(data, "resources")
        for amount, column in ((1, "ones"), (3, "threes"))
    ]
    seals = range(1, data.values["seals"].integer() + 1)
    roles = ("commander", "scientist", "operative")
    return facts | {
        "board": {"columns": board.columns, "rows": board.rows},
        "spaces": [{"name": s.name, "opposite": board.opposite(s).name} for s in board.spaces],
        "piece": {p["id"]: p for p in pieces},
        "pieces": pieces,
        "cards": [{"name": p["id"], "p": p, "copies": len(teams)} for p in pieces],
        "counters": [row for team in teams for row in counters(team, [p for p in pieces if not p["hidden"]])],
        "seals": [{"name": f"{team['name']} {n}", "team": team, "number": n} for team in teams for n in seals],
        "mats": [{"name": f"{team['name']} {role}", "team": team, "role": role} for team in teams for role in roles],
        **{
            f"{kind}s": [row for row in supply if row["resource"]["kind"] == kind]
            for kind in ("ore", "mineral", "part")
        },
        "known": [_formula(rules, formula) for formula in rules.known],
        "duels": duels(rules),
        "fights": equal_fights(rules),
        "jobs": jobs(rules),
        "prices": {key: round(price, 1) for key, price in unit_prices(rules).items()},
        "examples": [_example(rules, title, situation) for title, situation in examples.items()],
    }


def _example(rules: Rules, title: str, situation: Situation) -> Json:
    answer, defender = referee(rules, situation), situation.defender

    def marked(keys: list[str], left: list[str]) -> list[Json]:
        """Losses come off the front."""
        lost, rows = Counter(keys) - Counter(left), []
        for key in keys:
            rows.append({"id": key, "lost": lost[key] > 0})
            lost[key] -= 1
        return rows

    others = [{"id": unit.id, "lost": unit.id in answer["eliminated"]} for unit in defender.others]
    theirs = [piece.id for piece in (*defender.units, *defender.buildings)]
    return {
        "title": title,
        "kind": situation.kind,
        "attackers": marked([unit.id for unit in situation.attacker.units], answer["attacker"]["survivors"]),
        "defenders": marked(theirs, answer["defender"]["survivors"] + answer["buildings_standing"]) + others,
        "steps": answer["steps"],
    }


def start_facts(rules: Rules, start: Start) -> Json:
    """The decks are listed by number, and never in the order in which they are drawn."""
    cards = sorted(start.surveys, key=lambda card: card.pair)
    surveys = [
        {"name": f"{card.pair}{' twin' if twin else ''}", "pair": card.pair, "twin": twin}
        | {"ore": _icons(rules, card.ore), "ore_words": _words(rules, card.ore)}
        for twin, own in ((False, cards[::2]), (True, cards[1::2]))
        for card in own
    ]
    facts: Json = {
        "survey_deck": [row for row in surveys if not row["twin"]],
        "twins": [row for row in surveys if row["twin"]],
        "formula_copies": [],
    }
    for building in CONVERTS:
        deck = sorted((f for f in start.formulas if f.building == building), key=_scrambled)
        rows = [{"name": f"{building[0].upper()}{n}", **_formula(rules, f)} for n, f in enumerate(deck, 1)]
        facts[f"{building}_formulas"] = [row | {"copy": False} for row in rows]
        facts["formula_copies"] += [row | {"copy": True} for row in rows]
    return facts | {"start": public_start(rules, start)}


def _scrambled(formula: Formula) -> str:
    """An order that owes nothing to the deck's."""
    return repr((formula.gives, formula.takes))[::-1]


def public_start(rules: Rules, start: Start) -> Json:
    """What both teams may see: face-down counters are only counted, and the decks are left out."""
    sites, laid = [], {card.space: card for card in start.surveys if card.space}
    for index, (team, own) in enumerate(start.pieces.items()):
        for space in dict.fromkeys(space for _, space in own):
            here = [rules.pieces[key] for key, where in own if where == space]
            sites.append(
                {
                    "team": index,
                    "team_name": rules.teams[team],
                    "space": space.name,
                    "buildings": [piece.id for piece in here if piece.is_building],
                    "units": [piece.id for piece in here if not (piece.is_building or piece.hidden)],
                    "open": named(piece for piece in here if not piece.hidden),
                    "stack": sum(piece.in_stacks for piece in here),
                    "spies": sum(piece.hidden and not piece.in_stacks for piece in here),
                }
            )
    team = next(iter(rules.teams))
    hidden = [rules.pieces[key] for key, _ in start.pieces[team] if rules.pieces[key].hidden]
    return {
        "first": rules.teams[start.first],
        "apart": rules.board.apart(start.base(team)),
        "sites": sites,
        "surveys": [{"space": s.name, "pair": card.pair, "ore": _amounts(rules, card.ore)} for s, card in laid.items()],
        "stock": _words(rules, start.stocks[team]),
        "stack_units": named(sorted((p for p in hidden if p.in_stacks), key=lambda piece: piece.id)),
        "spy_units": named(sorted((p for p in hidden if not p.in_stacks), key=lambda piece: piece.id)),
    }


def describe(rules: Rules, start: Start) -> Iterator[str]:
    public = public_start(rules, start)
    yield f"{public['first']} goes first. The Headquarters are {public['apart']} moves apart."
    signs = {}
    for team, own in start.pieces.items():
        initial = rules.teams[team][:1]
        for placed in own:
            signs[placed.space] = initial.lower()
        signs[start.base(team)] = initial.upper()
    yield from square_map(rules.board.area, signs, margin=3, cell=2, blank=".")
    for site in public["sites"]:
        down = [f"{site['stack']} in a stack"] if site["stack"] else []
        down += [f"{site['spies']} as spies"] if site["spies"] else []
        hidden = f"; face down, {' and '.join(down)}" if down else ""
        yield f"{site['team_name']} {site['space']}: {site['open']}{hidden}"
    yield from (f"Survey {card['pair']} lies on {card['space']}." for card in public["surveys"])
    yield from [f"Each team starts with {public['stock']}."] if public["stock"] else []
    yield f"Hidden, in the setup file: {len(start.survey_deck)} pairs of surveys and {len(start.formulas)} formulas."
