"""What children take for the right label."""

from mazeart.drawing.text.shaping import characters, is_emoji
from mazeart.mazes.puzzles.alphabets import PICTURES, letters_like
from mazeart.mazes.puzzles.follow.lesson import Lesson, school
from mazeart.mazes.puzzles.follow.typed import WHOLE

_ENOUGH = 3


def mistakes(lesson: Lesson, steps: tuple[str, ...], due: int) -> list[str]:
    """For `steps[due]`. A likelier one is listed more often."""
    label = steps[due]
    if label in lesson.beside:
        return [lesson.beside[label]] * (len(lesson.wrong) // 2) + list(lesson.wrong)
    if lesson.wrong:
        return list(lesson.wrong)
    if lesson.form == "one" and (alike := _look_alikes(label)):
        return alike
    if all(map(WHOLE.fullmatch, lesson.right)):
        return _miscounts(lesson, int(label))
    if lesson.form == "one":
        others = list(PICTURES) if is_emoji(label) else letters_like(label, []) if len(characters(label)) == 1 else []
        return [other for other in others if other != label]
    # Skipping one or two, going back, or taking a letter for its like.
    alphabets = school()["alphabets"] if lesson.form == "alphabet" else ()
    order = next((each for each in alphabets if set(each).issuperset(lesson.right)), lesson.right)
    place = order.index(label)
    way = -1 if lesson.form == "alphabet" and order.index(steps[0]) > order.index(steps[1]) else 1
    near = [order[(place + way * by) % len(order)] for by in (1, 1, 1, 2, 2, 3, -2, -3)]
    return [other for other in near + _look_alikes(label) if other != label]


def _look_alikes(letter: str) -> list[str]:
    groups = [group for group in school()["look_alikes"].split() if letter in set(group)]
    return [other for group in groups[:1] * 2 + groups[1:] for other in group if other != letter]


def _miscounts(lesson: Lesson, number: int) -> list[str]:
    """One or two out, a ten lost or gained, digits swapped, and thirteen for thirty."""
    size = abs(lesson.step)
    unit = 10 ** (len(str(size)) - 2) if size >= 100 and size % 10 == 0 else 1
    near = [number + by * unit for by in (1, -1, 1, -1, 2, -2)]
    if size > 2 or number > 20:
        near += [number + 10, number - 10]
    if size % 10 == 0 and size:
        near += [number + size // 2, number - size // 2]
    if 11 < number < 100 and number % 10:
        near += [int(str(number)[::-1])]
    if 13 <= number <= 19 and size == 1:
        near += [number % 10 * 10]
    if number in range(30, 100, 10):
        near += [10 + number // 10]

    def is_wrong(other: int) -> bool:
        if other < min(number, 1) and number >= 0:
            return False
        # Counting by ones leaves no number out, so there the decoys are in the wrong place.
        return (
            other != number if size == 1 else bool((other - number) % size) if size else str(other) not in lesson.right
        )

    found = list(filter(is_wrong, near))
    if len(set(found)) < _ENOUGH:
        found += [other for other in range(number + 3, number + 8 + len(lesson.right)) if is_wrong(other)][:_ENOUGH]
    return list(map(str, found))
