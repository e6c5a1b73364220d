"""The close view, which follows the field lane by lane and block by block."""

from textual import events
from textual.message import Message

from textual_ui.art import colours
from textual_ui.art.canvas import Canvas, blend
from textual_ui.art.cloths import cloth
from textual_ui.art.horses.racehorse import DRIVEN, RIDDEN, draw_horse, type_horse
from textual_ui.racing.track.choice import Choice
from textual_ui.racing.track.director import RaceOnView
from textual_ui.racing.track.lens import SPACE_WIDTHS, Lens
from textual_ui.racing.track.playback import TrackPoint
from textual_ui.racing.track.track_art import block_at, paint_track
from textual_ui.widgets.picture import Picture

_REACHABLE = "#bfe6ff"


class CloseView(Picture):
    class Pointed(Message):
        """The mouse is over a reachable space, or has clicked one."""

        def __init__(self, cell: int, clicked: bool) -> None:
            super().__init__()
            self.cell, self.clicked = cell, clicked

    def __init__(self, on_view: RaceOnView) -> None:
        super().__init__()
        self._on_view, self._setup = on_view, on_view.playback.history.setup
        self.lane_rows = 1
        self._left = -3.0
        self._track: tuple[object, Canvas] | None = None

    @property
    def lens(self) -> Lens:
        width: float = SPACE_WIDTHS[self.lane_rows]
        if choice := self._on_view.choice:  # pull back until every reachable space is in view
            width = min(width, self.size.width / (self._reach(choice) - self._run(choice.race.leg.cell) + 3))
        scenery = self.size.height - self._setup.course.lanes * self.lane_rows
        return Lens(
            self.lane_rows, max(width, 1), self._left, max(1, scenery - scenery // 3 - (scenery == 2))
        )

    def _run(self, cell: int) -> float:
        return self._setup.course.progress[cell] / self._setup.course.unit

    def _reach(self, choice: Choice) -> float:
        return max(map(self._run, choice.rides))

    def follow(self, seconds: float) -> bool:
        """Ease the view toward the action. True if it moved."""
        span = self.size.width / self.lens.space_width
        playback, choice = self._on_view.playback, self._on_view.choice
        spots, race = playback.spots(), playback.race
        runs = [spot.run for post, spot in spots.items() if race.runner(post).is_running]
        # Keep the leader in view and as much of the field as fits, but the mover above all.
        front = max(runs) if runs else max(spot.run for spot in spots.values())
        target = max(min(runs, default=0) - 3, front + 3 - span)
        if race.at_wire:
            target = min(target, self._setup.card.spaces - span / 2)
        if choice:
            target = min(max(target, self._reach(choice) + 1 - span), self._run(race.leg.cell) - 2)
        elif not playback.animated:
            target = self._cut(target, span)
        elif race.waiting:
            mover = spots[race.mover].run
            target = min(max(target, mover + 5 - span), mover - 4)
        target = max(target, -3)
        if abs(target - self._left) < 0.1:
            return False
        glides = playback.animated and abs(target - self._left) <= 2 * span
        self._left += (target - self._left) * (min(1, seconds * 9) if glides else 1)
        return True

    def _cut(self, field: float, span: float) -> float:
        """A view that cannot glide shows the last move, and stays put for as long as it can."""
        playback = self._on_view.playback
        if trail := playback.trail:
            run = self._run(trail[-1])
            in_view = self._left + 2 <= run <= self._left + span - 1
            return self._left if in_view else min(max(field, run + 5 - span), run - 4)
        return self._left if playback.race.turn and playback.is_resting else field

    def paint(self, width: int, rows: int) -> Canvas:
        lens, race = self.lens, self._on_view.playback.race
        view = (lens._replace(left=lens.x(0)), width, rows)
        if not self._track or self._track[0] != view:
            self._track = view, paint_track(self._setup, lens, width, rows)
        canvas = self._track[1].copy()
        if choice := self._on_view.choice:
            self._light_up(canvas, lens, choice)
        else:
            for cell in self._on_view.playback.trail[:-1]:
                self._write_on(canvas, lens, cell, "›")
        spots = self._on_view.playback.spots()
        for post in sorted(spots, key=lambda post: (race.waiting[:1] == (post,), -spots[post].run)):
            if not race.runner(post).fell:
                self._paint_horse(canvas, lens, post, spots[post])
        if choice:
            self._mark(canvas, lens, choice)
        return canvas

    def _paint_horse(self, canvas: Canvas, lens: Lens, post: int, spot: TrackPoint) -> None:
        card = self._setup.card
        sprite = (DRIVEN if card.discipline.traits.stride else RIDDEN)[lens.lane_rows]
        nose, row, silks = lens.x(spot.run), lens.row(spot.lane), cloth(card, post)
        nose += int(sprite.width - lens.space_width) // 2  # a sprite is longer than its space
        if nose < sprite.width * 3 // 4:
            canvas.write(0, row + lens.lane_rows // 2, f"◂{post}", f"bold {silks.ink}", silks.colour)
        elif nose > canvas.width + sprite.width // 3:
            canvas.write(
                canvas.width - len(f"{post}▸"),
                row + lens.lane_rows // 2,
                f"{post}▸",
                f"bold {silks.ink}",
                silks.colour,
            )
        elif self.app.is_plain:
            type_horse(canvas, lens.x(spot.run) + 1, row, lens.lane_rows, post, silks, spot.stride)
        else:
            if spot.stride is not None and lens.lane_rows > 1:
                for puff in (1, 3, 4):
                    y = 2 * (row + lens.lane_rows) - 1 - (spot.stride + puff) % 2
                    canvas.pixel(nose - sprite.width - puff, y, "#ead9bb")
            row -= spot.leaping and lens.lane_rows > 1
            draw_horse(canvas, sprite, nose, row, post, silks, card.horse(post).coat, spot.stride)

    def _light_up(self, canvas: Canvas, lens: Lens, choice: Choice) -> None:
        course = self._setup.course
        for cell in choice.rides:
            x, row, width = block_at(self._setup, lens, cell)
            paper = colours.GOLD if cell == choice.cell else _REACHABLE
            pattern = "▒" if course.obstacle[cell] else "╱" if course.passing[cell] else " "
            canvas.fill(x, row, width, lens.lane_rows, paper, pattern, blend(paper, colours.INK, 0.35))

    def _mark(self, canvas: Canvas, lens: Lens, choice: Choice) -> None:
        """Mark the spaces on offer. This goes over the horses, whose tails reach into the space behind."""
        marks: dict[int, tuple[str, str | None]] = dict.fromkeys(choice.path, ("●", None))
        marks |= dict.fromkeys(choice.rides, ("○", _REACHABLE)) | {choice.cell: ("[◆]", colours.GOLD)}
        for cell, chance in (hint := self._on_view.hint or {}).items():
            figure = f"{100 * chance:.0f}" + "★" * (chance == max(hint.values()) > 0)
            marks[cell] = f"[{figure}]" if cell == choice.cell else figure, marks[cell][1]
        for cell, (mark, paper) in marks.items():
            self._write_on(canvas, lens, cell, mark, paper)

    def _write_on(self, canvas: Canvas, lens: Lens, cell: int, mark: str, paper: str | None = None) -> None:
        x, row, width = block_at(self._setup, lens, cell)
        canvas.write(
            x + (width - len(mark)) // 2, row + lens.lane_rows // 2, mark, f"bold {colours.INK}", paper
        )

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event, clicked=False)

    def on_click(self, event: events.Click) -> None:
        self._point(event, clicked=True)

    def _point(self, event: events.MouseEvent, clicked: bool) -> None:
        lens, choice = self.lens, self._on_view.choice
        for cell in choice.rides if choice else ():
            x, row, width = block_at(self._setup, lens, cell)
            if x <= event.x < x + width and row <= event.y < row + lens.lane_rows:
                self.post_message(self.Pointed(cell, clicked))
