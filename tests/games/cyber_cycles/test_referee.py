import pytest

from tests.support import write


@pytest.fixture
def resolve(cli):
    def run(*flags, command="resolve", **situation):
        write({"s.json": {"game": "cyber-cycles", **situation}})
        return cli(command, "s.json", *flags)

    return run


def lane(**terrains):
    """Forty spaces of Speed, which changes no move, but for these: `s3="jump"`."""
    return [terrains.get(f"s{at}", "speed") for at in range(1, 41)]


FACE = "JS:2 JS:3 JS:4"
ANY = f"AH:2 4D:5 7C:8 {FACE}"


@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        *[(name, ANY) for name in ("clear", "blocking", "speed", "narrow", "steal", "burn", "team", "free")],
        *[(name, ANY) for name in ("slick", "key", "nexus")],
        ("red", "AH:2 4D:5"),
        ("black", f"7C:8 {FACE}"),
        ("face", FACE),
        ("odd", "AH:2 7C:8"),
        ("even", "4D:5"),
        ("jump", "AH:3 4D:9 7C:15 JS:3 JS:5 JS:7"),
        ("tactical", f"AH:2 AH:3 AH:4 AH:5 4D:5 4D:6 4D:7 4D:8 7C:8 7C:9 7C:10 7C:11 {FACE} JS:5 JS:6 JS:7"),
        ("slowdown", "4D:2 4D:3 4D:4 7C:5 7C:6 7C:7 JS:2 JS:3"),
    ],
)
def test_leaving_each_terrain(resolve, terrain, expected):
    moves = resolve("--json", track=lane(s1=terrain), at=1, hand=["AH", "4D", "7C", "JS"]).json["moves"]
    assert " ".join(f"{move['card']}:{move['to']}" for move in moves) == expected


@pytest.mark.parametrize(
    ("track", "at", "card", "expected"),
    [
        (lane(), 0, "KH", "1 2 3 10king"),
        (lane(s1="jump"), 1, "KH", "3 5 7 21king"),
        (lane(s1="slowdown"), 1, "KH", "2 3 8king 9king 10king"),
        (lane(s1="even"), 1, "KH", ""),
        (lane(s4="obstacle"), 0, "4S", ""),
        (lane(s4="obstacle"), 0, "5S", "5"),
        (lane(s2="blocking", s4="obstacle"), 0, "4S", "2"),
        (lane(s1="nexus", s3="blocking", s20="key", s21="clear"), 1, "9S", "3 20nexus"),
        (lane(), 38, "10S", "41"),
        (lane(), 38, "2S", "40"),
        (lane(s40="blocking"), 38, "10S", "40"),
    ],
)
def test_rulings_on_moves(resolve, track, at, card, expected):
    moves = resolve("--json", track=track, at=at, hand=[card, card]).json["moves"]
    assert " ".join(f"{move['to']}{move['via'].replace('card', '')}" for move in moves) == expected


def test_a_used_king_is_an_ordinary_face_card(resolve):
    moves = resolve("--json", track=lane(), at=0, hand=["k♥"], king_used=True).json["moves"]
    assert moves == [{"card": "KH", "to": to, "via": "card"} for to in (1, 2, 3)]


def test_the_terminal_says_why_a_card_fails(resolve):
    out = resolve(track=lane(s1="red", s5="obstacle"), at=1, hand=["4H", "4S"]).out
    assert "Obstacle, at 5" in out and "Red doesn't let it leave" in out


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"hand": ["1H"]}, "unknown-card"),
        ({"at": 41}, "out-of-range"),
        ({"at": 4}, "bad-value"),
        ({"track": []}, "track-length"),
        ({"track": ["jmup"]}, "unknown-terrain"),
        ({"hand": None}, "missing-value"),
        ({"hands": []}, "unknown-key"),
        ({"hand": ["2S"] * 3}, "too-many-cards"),
    ],
)
def test_bad_situations(resolve, change, code):
    situation = {"track": lane(s4="obstacle"), "at": 0, "hand": ["2S"]} | change
    assert resolve("--json", command="check", **situation).codes == [code]


def test_equal_totals_go_to_the_better_best_place(resolve):
    answer = resolve("--json", kind="score", order=list("BBAAAABB")).json
    assert answer == {
        "winner": "B",
        "teams": [
            {"team": "B", "points": 66, "places": [1, 2, 7, 8]},
            {"team": "A", "points": 66, "places": [3, 4, 5, 6]},
        ],
    }


def test_places_past_twenty_score_nothing(resolve):
    teams = resolve("--json", order=[team for team in "ABCDEF" for _ in range(4)]).json["teams"]
    assert [team["points"] for team in teams] == [74, 58, 42, 26, 10, 0]


@pytest.mark.parametrize(
    ("order", "code"), [("AAAAA", "too-many-cycles"), ("AAAAB", "missing-cycles"), ("", "missing-value")]
)
def test_bad_orders(resolve, order, code):
    assert resolve("--json", command="check", order=list(order)).codes == [code]
