"""What a puzzle's page says: what to do, and what the answer is."""

from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.kinds import puzzle_kind

# The picture shows the rest.
_LONGEST_ANSWER = 200


def instruction_of(maze: Maze, word: str, asked: str | None, lang: str, solved: bool) -> str | None:
    """The user's line, or else the puzzle's own. On a solved page, the answer takes the place of its own."""
    if word and asked is None:
        from mazeart.mazes.puzzles.word import word_instruction

        return answer_of(maze, word, lang) if solved else word_instruction(word).worded(lang)
    if not maze.rule:
        return asked
    if solved and (answer := answer_of(maze, "", lang)):
        return f"{asked}\n{answer}" if asked else answer
    return puzzle_kind(maze.rule.kind).instruction(maze).worded(lang) if asked is None else asked


def answer_of(maze: Maze, word: str, lang: str) -> str:
    if word:
        from mazeart.mazes.puzzles.word import word_answer

        return word_answer(word).worded(lang)
    phrase = puzzle_kind(maze.rule.kind).answer(maze) if maze.rule else None
    text = phrase.worded(lang) if phrase else ""
    return text if len(text) <= _LONGEST_ANSWER else text[:_LONGEST_ANSWER].rsplit(" ", 1)[0] + " …"
