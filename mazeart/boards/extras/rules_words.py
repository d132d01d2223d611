"""What the rules card says about one board. These are the rules that the analysis follows."""

from mazeart.boards.events.deck import suit_of
from mazeart.boards.extras.stationery import Bilingual
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Track

_FINISH: dict[str, Bilingual] = {
    "pass": (
        "The first to reach the goal wins. You do not need an exact roll.",
        "さいしょに あがった人の かち。ぴったりで なくても あがれます。",
    ),
    "exact": (
        "The first to land exactly on the goal wins. If you roll too many, stay where you are.",
        "さいしょに ぴったりの目で あがった人の かち。多すぎたら うごきません。",
    ),
    "bounce": (
        "The first to land exactly on the goal wins. If you roll too many, walk back the rest.",
        "さいしょに ぴったりの目で あがった人の かち。多すぎた ぶんは もどります。",
    ),
}
_FINE_POINTS: dict[str, Bilingual] = {
    "stop": ("Such a move jumps over stops.", "とちゅうの ストップは とびこえます。"),
    "fork": ("At a fork it takes the road without letters.", "わかれみちは すうじだけの みちへ。"),
    "goal": ("If it reaches the goal, you win.", "あがりに とどいたら かちです。"),
}
# Each names its kind, as a theme without colours has only blank swatches.
MEANINGS: dict[str, Bilingual] = {
    "forward": ("Forward: move on as it says.", "すすむ：かいてある とおりに"),
    "back": ("Back: go back as it says.", "もどる：かいてある とおりに"),
    "skip": ("Miss: rest while others play.", "やすみ：じゅんばんを とばす"),
    "again": ("Again: roll straight away.", "もう1回：つづけて ふる"),
    "stop": ("Stop: even with steps left.", "ストップ：かならず とまる"),
    "task": ("Task: read it out, and do it!", "おだい：よんで やってみよう"),
}
IDEAS: list[Bilingual] = [
    ("Forward 2", "2マス すすむ"),
    ("Back 3", "3マス もどる"),
    ("Miss a turn", "1回 やすみ"),
    ("Roll again", "もう1回 ふる"),
    ("Sing a song", "うたを うたう"),
    ("Name three animals", "どうぶつを 3つ いう"),
]


def steps_of_play(track: Track) -> list[Bilingual]:
    kinds = {square.effect.kind for square in track.squares if square.effect}
    steps: list[Bilingual] = []
    if any(square.writable for square in track.squares):
        steps.append(
            (
                "Before you play, write your own events in the empty squares.",
                "あそぶ まえに、あいている マスに すきな ことを かきましょう。",
            )
        )
    steps.append(
        (
            "Put the pawns on the start. The youngest player goes first.",
            "コマを ふりだしに おいて、じゅんばんを きめます。",
        )
    )
    if track.rules.dice == 1:
        steps.append(
            (
                "On your turn, roll the die and move that many squares.",
                "サイコロを ふって、でた目の かずだけ すすみます。",
            )
        )
    else:
        steps.append(
            (
                "On your turn, roll the dice, add them up and move that many squares.",
                "サイコロを ふって、でた目を たした かずだけ すすみます。",
            )
        )
    if track.forks:
        steps.append(("Where the road divides, choose your way.", "わかれみちでは、すきな みちを えらべます。"))
    if kinds & {"forward", "back", "goto"}:
        moved = (
            "Do what your square says. If it moves you, ignore the new square.",
            "とまった マスの しじに したがいます。うごいた さきの しじには したがいません。",
        )
        english, japanese = zip(moved, *_fine_points(track), strict=True)
        steps.append((" ".join(english), "".join(japanese)))
    else:
        steps.append(("Do what your square says.", "とまった マスの しじに したがいます。"))
    return [*steps, _FINISH[track.rules.finish]]


def _fine_points(track: Track) -> list[Bilingual]:
    """What the analysis assumes about moves made by a square, where this board lets the question arise."""
    roads, points = Roads.of(track), set()
    stops = {at for at, square in enumerate(track.squares) if square.effect and square.effect.kind == "stop"}
    for at, square in enumerate(track.squares):
        if not (effect := square.effect) or effect.to is None:
            continue
        if effect.to == track.goal and track.rules.finish != "pass":
            points.add("goal")
        if effect.kind != "goto":
            forward = effect.kind == "forward"
            along, steps = roads.ahead if forward else roads.behind, roads.steps_to(at, effect.to, forward) or 0
            left = {along(at, step) for step in range(steps)}
            points |= {"stop"} if left & stops else set()
            points |= {"fork" for fork in track.forks if (fork.leaves if forward else fork.rejoins) in left}
    return [phrase for point, phrase in _FINE_POINTS.items() if point in points]


def examples(track: Track) -> dict[str, int]:
    """A square for each kind of event that the board has."""
    roads, found = Roads.of(track), {}
    for number, square in reversed(list(enumerate(track.squares))):
        if number not in (0, track.goal) and (square.effect or square.text):
            suit = suit_of(square.effect, number, roads)
            found[{"shortcut": "forward", "setback": "back"}.get(suit, suit)] = number
    return {kind: found[kind] for kind in MEANINGS if kind in found}
