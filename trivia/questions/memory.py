"""Which questions have been met on this computer, and how each person last did on them."""

from attrs import frozen

from tabletop.inputs.files import made_folder, user_folder
from tabletop.storage.database import Database, Schema, sound_rows
from trivia.questions.question import Question

# REPLACE gives a row the next number, so the numbers are the order of events.
_SCHEMA = Schema(
    "Railbird's history of questions",
    0x52425351,
    [
        [
            "CREATE TABLE seen (number INTEGER PRIMARY KEY AUTOINCREMENT, question TEXT NOT NULL UNIQUE)",
            "CREATE TABLE answers (player TEXT NOT NULL, question TEXT NOT NULL, correct INT NOT NULL, "
            "number INT NOT NULL, PRIMARY KEY (player, question))",
        ]
    ],
)


@frozen
class LastAnswer:
    right: bool
    since: int
    """How many answers the player has given after it."""


def _history() -> Database:
    return Database(made_folder(user_folder()) / "questions.sqlite", _SCHEMA)


def _person(player: str) -> str:
    return player.strip().casefold()


def seen() -> list[str]:
    """The keys of the questions met so far, the one met longest ago first."""
    with _history().reading() as file:
        return [key for (key,) in sound_rows(file.execute("SELECT question FROM seen ORDER BY number"), str)]


def note(question: Question, player: str, right: bool | None) -> None:
    """Record that a question was met, and how the player did. `right` is None if only seen, as a bot's is."""
    with _history().writing() as file:
        file.execute("REPLACE INTO seen (question) VALUES (?)", (question.key,))
        if right is not None:
            file.execute(
                "REPLACE INTO answers SELECT :player, :key, :right, coalesce(max(number), 0) + 1 "
                "FROM answers WHERE player = :player",
                {"player": _person(player), "key": question.key, "right": right},
            )


def answers(player: str) -> dict[str, LastAnswer]:
    """The player's last answer to each question, by its key, oldest first."""
    with _history().reading() as file:
        query = "SELECT question, correct, number FROM answers WHERE player = ? ORDER BY number"
        rows = sound_rows(file.execute(query, (_person(player),)), str, int, int)
    return {key: LastAnswer(bool(right), rows[-1][2] - number) for key, right, number in rows}
