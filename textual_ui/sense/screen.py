"""The screen of Horse Sense."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from tabletop.errors import Mistake
from tabletop.scores import Score, score_of
from tabletop.store import Save
from tabletop.table import Step
from textual_ui.kit.background import worked_out
from textual_ui.kit.board_map import Piece
from textual_ui.kit.board_page import BoardPage, Option
from textual_ui.kit.dialogs import Notice
from textual_ui.kit.victory import VictoryScreen
from textual_ui.paper.cloths import SEAT_CLOTHS
from textual_ui.paper.layout import dotted, fitted
from textual_ui.sense.card import QuestionCard, answer_card
from textual_ui.sense.farm import FarmMap
from textual_ui.sense.ribbon import Ribbons
from trivia import memory
from trivia.actions import Answer, Die, Move, SenseAction
from trivia.bots import BOTS
from trivia.events import Answered, SenseEvent, Walked, WildDrawn
from trivia.game import NAME, SenseTable
from trivia.outlook import outlook
from trivia.setup import SenseSetup, pieces_needed
from trivia.state import Phase, Sense
from trivia.telling import prompt, told


class SenseScreen(BoardPage[SenseSetup, Sense, SenseAction, SenseEvent]):
    DEFAULT_CSS = """
    SenseScreen Ribbons { height: 6; }
    SenseScreen.-tall Ribbons { height: 11; }
    """
    HELP_PAGE = NAME
    heading = "Horse Sense"

    def __init__(self, table: SenseTable, save: Save) -> None:
        super().__init__(table, BOTS, save)
        self.map = FarmMap(table.setup.board)

    def aside(self) -> str:
        return dotted("? question  ∪ challenge  ⌂ barn", self.shown.die and f"rolled {self.shown.die}")

    def players(self, width: int) -> list[Text]:
        sense, lines = self.shown, []
        for seat, player in enumerate(sense.setup.players):
            colour, ink = SEAT_CLOTHS[seat]
            name = Text.assemble((f"♞{seat + 1}", f"bold {ink} on {colour}"), f" {player.name}")
            kept = "".join(f" +{category[0].upper()}" for category in sense.kept[seat])
            pieces = f"{len(sense.ribbons[seat])} of {pieces_needed(sense.setup)}{kept}"
            turn = ("▸" if seat == sense.turn else " ", "bold yellow")
            lines.append(
                Text.assemble(
                    turn, fitted(name, max(8, min(22, width - len(pieces) - 2))), " ", (pieces, "green")
                )
            )
        return lines

    def below(self) -> ComposeResult:
        yield Ribbons(lambda: self.shown)

    def redraw(self) -> None:
        self.map.pieces = [
            Piece(str(seat + 1), SEAT_CLOTHS[seat], space) for seat, space in enumerate(self.shown.spaces)
        ]
        self.query_one(Ribbons).refresh()
        super().redraw()

    async def show_step(self, step: Step[Sense, SenseAction, SenseEvent]) -> None:
        if isinstance(step.action, Die):
            await self.roll(step.action.face)
        for event in step.events:
            if isinstance(event, Walked):
                await self.walk(event.seat, event.path)
            elif isinstance(event, Answered):
                await self._show_answer(event)
            elif isinstance(event, WildDrawn):
                title = f"{'Good' if event.wild.good else 'Bad'} luck for {self.table.seats[event.seat].name}"
                await self.show_to_people(Notice(title, Text(event.wild.words)))
            await self.tell(event)

    def told(self, before: Sense, event: SenseEvent) -> str:
        return told(before, event)

    async def _show_answer(self, answered: Answered) -> None:
        seat = self.table.seats[answered.seat]
        try:
            await worked_out(
                partial(memory.note, answered.question, seat.name, answered.right if seat.is_person else None)
            )
        except Mistake as mistake:
            self.app.warn(mistake)
        title = f"{seat.name}: {answered.question.category}"
        await self.show_to_people(answer_card(title, answered.question, answered.options, answered.chosen))

    async def ask(self) -> None:
        sense = self.table.view(self.table.actor)
        choices = self.table.game.choices(sense)
        if sense.phase is Phase.ANSWER:
            self.offer(prompt(sense), [Option("See the question", choices)])
            self.action_choose()
        else:
            self.offer(prompt(sense), [self._option_for(sense, choice) for choice in choices])

    def _option_for(self, sense: Sense, action: SenseAction) -> Option[SenseAction]:
        label, sentence = outlook(sense, action)
        path = (sense.spaces[sense.turn], *action.path) if isinstance(action, Move) else ()
        return Option(label, [action], "" if sense.phase is Phase.START else sentence, path)

    async def narrow(self, actions: Sequence[SenseAction]) -> SenseAction | None:
        if not isinstance(actions[0], Answer) or not (asking := self.table.view(self.table.actor).asking):
            return actions[0]
        title = f"{self.table.seats[asking.seat].name}: {asking.category}, {asking.level}"
        option = await self.app.push_screen_wait(QuestionCard(title, asking.words, asking.options))
        return None if option is None else Answer(option)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action(action, parameters) and not (
            action == "hint" and self.shown.phase is Phase.ANSWER
        )

    def hinted(self) -> SenseAction:
        self.table.note_help()
        return self.table.ask(BOTS["expert"])

    def score(self) -> Score:
        sense = self.table.state
        return score_of(self.table, sense.setup.variation.value, [sense.winner or 0], sense.round)

    async def show_end(self) -> None:
        sense = self.table.state
        words = f"{self.table.seats[sense.winner or 0].name} is home in the barn with the ribbon!"
        await self.app.push_screen_wait(VictoryScreen(words, "", Ribbons(lambda: sense, sense.winner)))
        await self.leave()
