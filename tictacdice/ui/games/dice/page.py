"""The play page of Tic-Tac-Toe Dice: a grid for each side, with the score and the dice between them."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games.number_grid import sum_of
from tictacdice.engine.rules import RoundEnd, Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Adding, Choosing, Dropped, Event, Misfit, Refusal, Snapshot
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.boards.views import GameViews, Titles
from tictacdice.ui.desktop.key_labels import labels_of_last_three
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.dice.flight import Flight
from tictacdice.ui.games.dice.grid import NumberGrid
from tictacdice.ui.games.dice.number_line import NumberLine
from tictacdice.ui.games.dice.scoreboard import Scoreboard, round_title
from tictacdice.ui.games.dice.threat_strip import ThreatStrip
from tictacdice.ui.games.dice.words import NumberGridWords
from tictacdice.ui.play.page import Offer, PlayModels, PlayPage
from tictacdice.ui.play.prompts import Prompt
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, place, place_all, rows
from tictacdice.ui.widgets.button import PlayButton
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.status import Status

# Four rows of cells that a finger can hit, under a heading.
_TOUCHABLE_GRID = 4 * TOUCH_TARGET + 66


class DicePage(PlayPage):
    confirms = True

    def __init__(self, models: PlayModels, rules: Rules, views: GameViews, titles: Titles, parent: QWidget) -> None:
        super().__init__(models, rules, views, titles, parent)
        self._grids = cast(list[NumberGrid], self.grids)
        self.scoreboard = Scoreboard(self)
        self.strips = [ThreatStrip(self, player) for player in (0, 1)]
        self.total_pad = NumberLine(self)
        self.flight = Flight(self, self.scoreboard.hold_back)
        self.confirm_button = PlayButton(self, tr("Confirm"), tr("Space", "the key"), 17, picture=icons.CONFIRM)
        self.setTabOrder(self.clear_button, self.confirm_button)
        self.confirm_button.clicked.connect(self.controls.confirm)
        self.total_pad.given.connect(self.controls.give_number)
        self._buttons = (self.roll_button, self.clear_button, self.confirm_button)
        self._labels: Sequence[str] = ()
        self._flown: RoundEnd | None = None

    def title(self) -> str:
        """The narrow layout shows its scoreboard only between rounds."""
        return round_title(self.model.state)

    def present(self, state: Snapshot, *, animate: bool = True) -> None:
        # Asked once a turn, since the layout can change at any time.
        if state.choosing and state.event not in (Event.SELECTED, Event.REFUSED, Event.NOTHING):
            self._labels = [""] * 9 + labels_of_last_three()
        super().present(state, animate=animate)

    def key_labels(self, state: Snapshot) -> Sequence[str]:
        return self._labels if state.choosing else ()

    def grid_notes(self, state: Snapshot, words: Words, scene: Scene) -> tuple[str, str]:
        if not look.narrow:
            winner = state.ended.winner if state.ended else None
            shown = self.shown.figures
            first, second = (note if shown and side != winner else "" for side, note in enumerate(scene.notes))
            return first, second
        standings = (cast(NumberGridWords, words).standing(state.match.position, player) for player in (0, 1))
        first, second = map(str, standings)
        return first, second

    def threats_prompt(self, scene: Scene) -> Prompt | None:
        return "lit-totals", tr("A lit number under a grid is a roll that would win the round.")

    def status_now(self, state: Snapshot, words: Words) -> Status:
        status = super().status_now(state, words)
        wrong_try = isinstance(state.feedback, Misfit | Dropped) or state.feedback is Refusal.INCOMPLETE
        return Status(status.main, _the_rest(state)) if wrong_try and _the_rest(state) else status

    def offer(self, state: Snapshot) -> Offer | None:
        if _the_rest(state):
            return Offer(tr("Tell me", "a button: say how many more are needed"), "T", icons.HINT, self._tell_the_rest)
        return super().offer(state)

    def present_own(self, state: Snapshot, words: Words, scene: Scene, milliseconds: int) -> None:
        words = cast(NumberGridWords, words)
        self._present_tray(state, words)
        self.scoreboard.present(state, words, [portrait.face for portrait in self.portraits])
        for player, strip in enumerate(self.strips):
            strip.present(None if state.ended else scene.marks[player], words)
            strip.setVisible(self.shown.threats)
            self._grids[player].set_speaking(player != words.seating.home and bool(self.speech.text()))
        self.show_keeping_focus(self.total_pad, isinstance(state.phase, Adding))
        for button in self._buttons:
            self.show_keeping_focus(button, self.total_pad.isHidden())
        if isinstance(state.phase, Adding):
            for total, key in self.total_pad.keys.items():
                key.set_state(available=total not in state.phase.wrong_totals)
        self.confirm_button.set_key(
            tr("Enter", "the key") if self.controls.cursor.place and state.choosing else tr("Space", "the key")
        )
        self.confirm_button.set_state(available=state.move_to_confirm is not None, primary=True)
        if state.ended is not self._flown:
            self._flown = state.ended
            self.flight.motion.finish()
            if state.ended and any(state.ended.penalties) and milliseconds:
                self.arrange()
                self._fly(state.ended, milliseconds)

    def finish_motions(self) -> None:
        super().finish_motions()
        self.flight.motion.finish()

    def arrange_parts(self, box: QRectF) -> None:
        state = self.model.state
        home, threats = state.match.seating.home, self.shown.threats
        for grid in self._grids:
            grid.has_portrait = True
            grid.footer = ThreatStrip.wanted_height() if threats else 0
        between_rounds = look.narrow and state.ended is not None
        self.moves.setVisible(self.lists_moves)
        self.scoreboard.setVisible(between_rounds or not look.narrow)
        for widget in (self.tray, *self.dice):
            widget.setVisible(not between_rounds)
        if look.narrow:
            self._arrange_narrow(box, state)
        else:
            (self._arrange_low if look.low else self._arrange_wide)(box, (self._grids[home], self._grids[1 - home]))
        for grid, strip in zip(self._grids, self.strips, strict=True):
            if grid.footer:
                self._place_over(strip, grid, grid.parts()[2])
        other = self._grids[1 - home]
        for grid, portrait in zip(self._grids, self.portraits, strict=True):
            self._place_over(portrait, grid, grid.heading_parts()[0])
        self._place_over(self.speech, other, inset(other.heading_parts()[2], 0, look.px(6)))
        self.flight.setGeometry(self.rect())

    def _arrange_wide(self, box: QRectF, grids: Sequence[NumberGrid]) -> None:
        boards, status, bottom = rows(box, [REST, look.line(60), max(look.target, look.line(58))], look.px(4))
        left, middle, right = columns(boards, [Share(342), Share(312), Share(342)], look.px(18))
        score, tray, moves = rows(middle, [Share(156 * look.enlarged), Share(184), Share(116)], look.gap)
        place_all((*grids, self.scoreboard, self.moves, self.status), (left, right, score, moves, status))
        self._place_tray(tray if self.lists_moves else tray.united(moves))
        place(self.total_pad, centred(bottom, min(bottom.width(), look.px(840)), bottom.height()))
        self.status.sizes = (18, 14)
        _, *three, side = columns(bottom, [REST, *[look.px(160)] * 3, REST], look.px(12))
        place_all(self._buttons, three)
        place(self.offer_button, columns(side, [REST, look.px(160)])[1])

    def _arrange_low(self, box: QRectF, grids: Sequence[NumberGrid]) -> None:
        boards, bottom = rows(box, [REST, look.target], look.px(4))
        left, middle, right = columns(boards, [REST, Share(1.14), REST], look.px(6))
        typing = not self.face_pad.isHidden()
        score, tray, status = rows(middle, [look.px(72), look.px(96) if typing else REST, Share(1.5)], look.px(4))
        place_all((*grids, self.scoreboard, self.status), (left, right, score, status))
        self._place_tray(tray)
        self.status.sizes = (14, 12)
        three, side = columns(bottom, [Share(1.35), REST], look.px(6))
        place_all(self._buttons, columns(three, [REST] * 3, look.px(6)))
        offer_width = 0 if self.offer_button.isHidden() else side.width() / 2
        place(self.offer_button, columns(side, [REST, offer_width])[1])
        place(self.total_pad, columns(bottom, [REST, offer_width])[0])

    def _arrange_narrow(self, box: QRectF, state: Snapshot) -> None:
        mover = self._grids[0].scene.mover
        front = mover if state.match.seating.local[mover] else 1 - mover
        strip_height, self._grids[1 - front].footer = self._grids[front].footer, 0
        button_height = max(look.target, look.px(48))
        below = self.narrow_status_height() + button_height
        line_height = NumberLine.lines_in(box.width()) * look.target
        if any(self.preferences.adds_up(self.model.entry, side) for side in (0, 1)):
            # The room is kept all along, so that the grid stays put.
            below = max(below, look.line(44) + max(line_height, button_height + look.px(32)))
        last = button_height if self.total_pad.isHidden() else line_height
        boards, status, bottom = rows(box, [REST, below - last, last], look.px(4))
        large_height = max(boards.height() * 0.6, _TOUCHABLE_GRID + strip_height + look.line(18) - 22)
        top, strip, large = rows(boards, [REST, strip_height, large_height], look.px(4))
        small, tray = columns(top, [REST, REST], look.gap)
        place_all((self._grids[front], self._grids[1 - front], self.scoreboard), (large, small, tray))
        place(self.total_pad, bottom)
        place(self.strips[1 - front], inset(strip, look.px(10), 0))
        self._place_tray(tray)
        self.place_status_and_offer(status)
        place_all(self._buttons, columns(bottom, [REST] * 3, look.gap))

    def _place_tray(self, box: QRectF) -> None:
        inner = inset(box, box.width() * 0.03, box.height() * 0.05)
        area, caption = columns(inner, [Share(1.6), REST]) if look.low else rows(inner, [Share(2.5), REST])
        side = min(area.height(), area.width() / 2, look.px(118))
        self.tray.caption_box = caption
        self.place_tutorial_button(caption)
        place(self.tray, box)
        place_all(self.dice, columns(centred(area, 2 * side, side), [REST, REST], mirror=False))
        fits_below = caption.width() >= 6 * TOUCH_TARGET + 4 and caption.height() >= TOUCH_TARGET + 4
        place(self.face_pad, caption if fits_below else box)

    def _place_over(self, widget: QWidget, grid: NumberGrid, box: QRectF) -> None:
        place(widget, box.translated(grid.pos().toPointF()))

    def _present_tray(self, state: Snapshot, words: Words) -> None:
        outcome, ended = state.match.outcome, state.ended
        winner = outcome.winner if outcome else ended.winner if ended else None
        if outcome:
            caption = words.result()
        elif winner is not None:
            caption = words.about(
                winner, tr("You win round {round}"), tr("{name} wins round {round}"), round=state.round
            )
        elif isinstance(state.phase, Adding):
            caption = "?"
        else:
            caption = str(sum(state.roll)) if state.roll and not state.tumbling and not state.faces else ""
        self.tray.present(caption if not (look.low and ended) else "", winner, self.dice_text())

    def _tell_the_rest(self) -> None:
        state = self.model.state
        self.remark(_the_rest(state))
        announce(self, _the_rest(state))

    def _fly(self, ended: RoundEnd, milliseconds: int) -> None:
        loser = ended.penalties.index(max(ended.penalties))
        self.flight.start(loser, self._grids[loser], self.scoreboard.landing_place(loser), milliseconds)


def _the_rest(state: Snapshot) -> str:
    """What a person who adds up has yet to pick, if they have begun. They are left to find it first."""
    choice = state.phase
    if not (isinstance(choice, Choosing) and choice.added_up and choice.selection) or choice.selection in choice.moves:
        return ""
    so_far, roll = sum_of(choice.selection), sum(choice.roll)
    return tr("{sum} and {lack} more make {roll}.").format(sum=so_far, lack=roll - so_far, roll=roll)
