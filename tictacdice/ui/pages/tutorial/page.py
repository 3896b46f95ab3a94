"""Plays a tutorial's script, and then offers a match. Nothing done here is stored as one."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import cells_of
from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.last_setup import remember, with_people
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.boards.die import Die
from tictacdice.ui.desktop.keyboard import CellTyping
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Resume, To, Tutorial
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.pages.tutorial.parts import OpponentButton, PracticeTray, StepDots, Teacher
from tictacdice.ui.pages.tutorial.scripts import SCRIPTS, TEACHER, Slide
from tictacdice.ui.play.leaving import ask_before_leaving
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, place, place_all, rows, whole
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.repeats import is_held, is_repeated_click
from tictacdice.ui.words.characters import CHARACTERS


class TutorialPage(Page):
    has_header = False
    is_read_on_arrival = True

    def __init__(
        self, game: str, matches: OpenMatches, settings: Settings, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent, tr("How to play"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.game, self._rules, self._moments = game, GAMES[game].rules, SCRIPTS[game]()
        self._matches, self._settings, self._preferences = matches, settings, preferences
        self._pacer, self._typing = Pacer(settings, self), CellTyping(self._rules.cell_names)
        self._place = self._selection = 0
        self._confirms = not self._rules.shared_board

        self.progress, self.teacher = StepDots(self), Teacher(self, CHARACTERS[TEACHER]().face)
        self.grids = views_of(game).make_grids(self._rules, self)
        self.tray = PracticeTray(self)
        self.dice = [Die(self, number) for number in range(self._rules.dice)]
        self.roll_button = Button(self, key=tr("Space", "the key"), size=17)
        self.confirm_button = Button(self, tr("Confirm"), tr("Space", "the key"), 17, picture=icons.CONFIRM)
        strengths = {
            "chick": tr("Very easy", "an opponent"),
            "beginner": tr("Easy", "an opponent"),
            TEACHER: tr("Hard", "an opponent"),
        }
        self.opponents = {
            kind: OpponentButton(self, kind, CHARACTERS[kind](), text) for kind, text in strengths.items()
        }
        self.skip = Button(self, picture=icons.SKIP)

        for grid in self.grids:
            grid.picked.connect(self._pick)
        for button in self.opponents.values():
            button.clicked.connect(self._choose_opponent)
        self.roll_button.clicked.connect(self._go_on)
        self.confirm_button.clicked.connect(self._confirm)
        self.skip.clicked.connect(self._leave)

    @property
    def moment(self) -> Slide:
        return self._moments[min(self._place, len(self._moments) - 1)]

    @property
    def finished(self) -> bool:
        return self._place == len(self._moments)

    def open(self) -> None:
        self._place = self._selection = 0
        self._present()

    def read_out(self) -> str:
        """The eye sees which cells are meant."""
        names = ", ".join(self._rules.cell_names[cell] for cell in cells_of(self.moment.move & ~self._selection))
        keys = tr("Type {cells}, or press Space.").format(cells=names) if names else ""
        return " ".join(filter(None, [self.teacher.text(), self.tray.caption if not self.moment.roll else "", keys]))

    # Input

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape or is_held(event) or self.finished:
            return False
        if event.key() not in PRESS_KEYS:
            if (cell := self._typing.take(event)) is not None:
                self._pick(cell)
        elif missing := self.moment.move & ~self._selection:
            self._pick(cells_of(missing)[0])
        else:
            self._advance()
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_dice = self.tray.geometry().contains(event.position().toPoint())
        if on_dice and self.moment.to_roll and not is_repeated_click(event):
            self._advance()

    def _pick(self, cell: int) -> None:
        """Only the cells of the move count, so there is nothing to get wrong."""
        self._selection |= self.moment.move & 1 << cell
        if self._is_complete() and not self._confirms:
            self._advance()
        else:
            self._present()
            announce(self, self.read_out())

    def _go_on(self) -> None:
        if not self.moment.move:
            self._advance()

    def _confirm(self) -> None:
        if self._is_complete():
            self._advance()

    def _is_complete(self) -> bool:
        return self._selection == self.moment.move != 0

    def _advance(self) -> None:
        before, self._place, self._selection = self.moment, self._place + 1, 0
        moving = not self._settings.values.reduced_motion
        self._present(self._pacer.duration(Beat.MARK) if moving and before.move else 0)
        if self.finished:
            self.opponents["beginner"].setFocus()
            if self._preferences.is_new(Tutorial(self.game).prompt):
                self._preferences.note_prompt(Tutorial(self.game).prompt)
        announce(self, self.read_out())

    def _choose_opponent(self) -> None:
        if isinstance(button := self.sender(), OpponentButton):
            ask_before_leaving(self, self._matches, self._rules.family, partial(self._start_match, button.kind))

    def _start_match(self, opponent: str) -> None:
        setup = Setup(self.game, opponent, starter="first" if self._rules.shared_board else "chance")
        remember(setup, self._preferences)
        self.go.emit(Resume(new_entry(with_people(setup, self._preferences))))

    def _leave(self) -> None:
        self.go.emit(To.BACK)

    # Showing

    def _present(self, milliseconds: int = 0) -> None:
        moment, finished = self.moment, self.finished
        self.progress.present(moment.step, self._moments[-1].step + 1)
        if finished:
            self.teacher.setText(tr("You are ready! Who would you like to play?"))
        else:
            self.teacher.setText(tr("Now press Confirm.") if self._is_complete() else moment.sentence)
        for grid in self.grids:
            grid.present(replace(moment.scene, selection=moment.scene.selection | self._selection), milliseconds)
            grid.setVisible(grid.owner in (None, moment.scene.mover) and not finished)
        for number, die in enumerate(self.dice):
            die.show_face(moment.roll[number] if moment.roll else 0)
            die.setVisible(not moment.caption and not finished)
        total = str(sum(moment.roll)) if len(moment.roll) > 1 else ""
        self.tray.present("" if finished else moment.caption or total)
        rolling = moment.to_roll or moment.move
        self.roll_button.set_label(tr("Roll", "a button: throw the dice") if rolling else tr("Next", "a button: go on"))
        self.roll_button.set_picture(icons.ROLL if rolling else icons.NEXT)
        self.roll_button.set_state(available=not moment.move, primary=True)
        self.confirm_button.set_state(available=self._is_complete(), primary=True)
        self.skip.set_label(tr("Not now") if finished else tr("Skip", "a button: leave the tutorial"))
        for part in (self.tray, self.roll_button):
            part.setVisible(not finished)
        self.confirm_button.setVisible(self._confirms and not finished)
        for button in self.opponents.values():
            button.setVisible(finished)
        self.arrange()

    def arrange(self) -> None:
        box, gap, square = whole(self), look.gap, self._rules.shared_board
        button_height = max(look.target, look.line(48 if look.compact else 58))
        if look.low and not self.finished:
            board, box = columns(box, [min(box.height() * (1 if square else 0.7), box.width() / 2), REST], gap)
        top, body = rows(box, [look.target, REST], gap)
        place_all((self.progress, self.skip), columns(top, [REST, self.skip.sizeHint().width()], gap))
        if self.finished:
            self._arrange_offer(body)
            return
        if look.narrow:
            teacher, tray, board, bottom = rows(body, [look.line(84), look.px(76), REST, button_height], gap)
        elif look.low:
            teacher, tray, bottom = rows(body, [Share(1.2), REST, button_height], gap)
        else:
            body, bottom = rows(body, [REST, button_height], gap * 1.5)
            board_width = min(body.height() * (1 if square else 0.8), body.width() * 0.56)
            body = centred(body, min(body.width(), board_width + look.px(430)), body.height())
            board, side = columns(body, [board_width, REST], gap * 1.5)
            teacher, tray = rows(side, [look.line(150), REST], gap)
            bottom = centred(bottom, look.px(380), button_height)
        place_all((self.teacher, *self.grids), (teacher, *[board] * len(self.grids)))
        place_all((self.roll_button, self.confirm_button), columns(bottom, [REST, REST if self._confirms else 0], gap))
        self._arrange_tray(tray)
        for grid in self.grids:
            grid.arrange()

    def _arrange_tray(self, box: QRectF) -> None:
        inner = inset(box, look.px(8), look.px(4 if look.compact else 60))
        area, caption = columns(inner, [REST, REST]) if look.compact else rows(inner, [Share(1.5), REST])
        side = min(area.height(), area.width() / len(self.dice), look.px(130))
        row = centred(area, side * len(self.dice), side)
        place_all(self.dice, columns(row, [REST] * len(self.dice), mirror=False))
        self.tray.caption_box = inner if self.moment.caption else caption
        place(self.tray, box)

    def _arrange_offer(self, box: QRectF) -> None:
        height = min(box.height(), look.line(270 if look.compact else 380))
        teacher, choices = rows(centred(box, min(box.width(), look.px(660)), height), [REST, Share(2)], look.gap)
        place(self.teacher, teacher)
        place_all(list(self.opponents.values()), columns(choices, [REST] * len(self.opponents), look.gap))
