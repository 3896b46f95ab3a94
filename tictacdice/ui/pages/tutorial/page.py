"""Plays a tutorial's script, and then offers a match. Nothing done here is stored as one."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import cells_of
from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.last_setup import remember, with_people
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.boards.die import Die
from tictacdice.ui.boards.throw import Throw
from tictacdice.ui.desktop.keyboard import CellTyping
from tictacdice.ui.desktop.sound import Sound
from tictacdice.ui.desktop.speech import announce, say_aloud
from tictacdice.ui.destinations import Resume, To, Tutorial
from tictacdice.ui.games.dice.flight import Flight
from tictacdice.ui.games.registry import views_of
from tictacdice.ui.pages.tutorial.parts import OpponentButton, PenaltyCard, PracticeTray, StepDots, Teacher
from tictacdice.ui.pages.tutorial.pointer import Pointer
from tictacdice.ui.pages.tutorial.scripts import SCRIPTS, TEACHER, Slide
from tictacdice.ui.play.player_pictures import face_of_player
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, place, place_all, rows, whole
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.repeats import is_held, is_repeated_click
from tictacdice.ui.widgets.speaker import SpeakerButton
from tictacdice.ui.words.characters import CHARACTERS
from tictacdice.ui.words.titles import listed


class TutorialPage(Page):
    has_header = False
    is_read_on_arrival = True

    def __init__(self, game: str, settings: Settings, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent, tr("How to play"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.game, self._rules, self._moments = game, GAMES[game].rules, SCRIPTS[game]()
        self._settings, self._preferences = settings, preferences
        self._pacer, self._typing = Pacer(settings, self), CellTyping(self._rules.cell_names)
        self._place = self._selection = 0
        self._rolling = False
        self._confirms = not self._rules.shared_board

        self.progress, self.teacher = StepDots(self), Teacher(self, CHARACTERS[TEACHER]().face)
        self.grids = views_of(game).make_grids(self._rules, self)
        self.tray = PracticeTray(self)
        self.dice = [Die(self, number) for number in range(self._rules.dice)]
        self.throw = Throw(self, self.dice)
        self.penalties = PenaltyCard(self, (face_of_player(preferences.player), CHARACTERS[TEACHER]().face))
        self.flight = Flight(self, self.penalties.hold_back)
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
        self.speaker, self.skip = SpeakerButton(self), Button(self, picture=icons.SKIP)
        self.pointer = Pointer(self)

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

    def spoken(self) -> str:
        return self.teacher.text()

    def hideEvent(self, event: QHideEvent) -> None:
        self.throw.land(quietly=True)
        self._hurry()

    def read_out(self) -> str:
        """The eye sees which cells are meant."""
        names = listed([self._rules.cell_names[cell] for cell in cells_of(self.moment.move & ~self._selection)])
        keys = tr("Type {cells}, or press Space.").format(cells=names) if names else ""
        return " ".join(filter(None, [self.teacher.text(), "" if self.finished else self.moment.sum_up, keys]))

    # Input

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape or is_held(event) or self.finished:
            return False
        self._hurry()
        if event.key() not in PRESS_KEYS:
            if (cell := self._typing.take(event)) is not None:
                self._pick(cell)
        elif missing := self.moment.move & ~self._selection:
            self._pick(cells_of(missing)[0])
        else:
            self._advance()
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hurry()
        place = event.position().toPoint()
        if self.teacher.geometry().contains(place):
            say_aloud(self, self.spoken())
        elif self.tray.geometry().contains(place) and self.moment.to_roll and not is_repeated_click(event):
            self._advance()

    def _hurry(self) -> None:
        self._pacer.finish()
        self.flight.motion.finish()
        for grid in self.grids:
            grid.motion.finish()

    def _pick(self, cell: int) -> None:
        """Only the cells of the move count, so there is nothing to get wrong."""
        self._hurry()
        picked = self.moment.move & ~self._selection & 1 << cell
        self._selection |= picked
        if picked:
            self.sounded.emit(Sound.PICK)
        if self._is_complete() and not self._confirms:
            self._advance()
        else:
            self._present()
            # Between two taps of one move, its sentence can run on.
            self._tell(aloud=not picked or self._is_complete())

    def _go_on(self) -> None:
        self._hurry()
        if not self.moment.move:
            self._advance()

    def _confirm(self) -> None:
        self._hurry()
        if self._is_complete():
            self._advance()

    def _is_complete(self) -> bool:
        return self._selection == self.moment.move != 0

    def _advance(self) -> None:
        before, self._place, self._selection = self.moment, self._place + 1, 0
        moment = self.moment
        if before.to_roll:
            self._rolling = True
            self._present()
            say_aloud(self, "")
            self.throw.start(moment.roll, self._duration(Beat.ROLL))
            self._pacer.after(Beat.ROLL, self._settle)
            return
        self._present(self._duration(Beat.RESULT if moment.scene.ended else Beat.MARK) if before.move else 0)
        if before.move and self._confirms:
            self.sounded.emit(Sound.CROSS)
        if before.move and moment.scene.ended:
            self.sounded.emit(Sound.WIN)
        if self.finished:
            self._suggested().setFocus()
            if self._preferences.is_new(Tutorial(self.game).prompt):
                self._preferences.note_prompt(Tutorial(self.game).prompt)
        elif moment.sum_up:
            self.flight.start(1, self.grids[1], self.penalties.landing_place(), self._duration(Beat.CELEBRATION))
        self._tell()

    def _settle(self) -> None:
        self._rolling = False
        self.throw.land()
        self._present()
        self._tell()

    def _tell(self, *, aloud: bool = True) -> None:
        announce(self, self.read_out(), aloud="")
        if aloud:
            say_aloud(self, self.spoken())

    def _duration(self, beat: int) -> int:
        return 0 if self._settings.values.reduced_motion else self._pacer.duration(beat)

    def _suggested(self) -> OpponentButton:
        return self.opponents.get(self._preferences.values.level or "", self.opponents["beginner"])

    def _choose_opponent(self) -> None:
        if isinstance(button := self.sender(), OpponentButton):
            self._start_match(button.kind)

    def _start_match(self, opponent: str) -> None:
        setup = Setup(self.game, opponent, starter="first" if self._rules.shared_board else "chance")
        remember(setup, self._preferences)
        self.go.emit(Resume(new_entry(with_people(setup, self._preferences))))

    def _leave(self) -> None:
        self.go.emit(To.BACK)

    # Showing

    def _present(self, milliseconds: int = 0) -> None:
        # While the dice tumble, the slide before stays, so that nothing gives the roll away.
        moment, finished = self._moments[self._place - 1] if self._rolling else self.moment, self.finished
        scene = replace(moment.scene, selection=self._selection)
        self.progress.present(moment.step, self._moments[-1].step + 1)
        if finished:
            self.teacher.setText(tr("You are ready! Who would you like to play?"))
        else:
            self.teacher.setText(tr("Now press Confirm.") if self._is_complete() else moment.sentence)
        for grid in self.grids:
            grid.present(scene, milliseconds)
            grid.setVisible(grid.owner in (None, scene.mover) and not finished)
        faces = self.moment.roll if moment.roll or self._duration(Beat.ROLL) else ()
        for number, die in enumerate(self.dice):
            die.show_face(faces[number] if faces else 0, settled=not self._rolling)
        make_picture = views_of(self.game).roll_picture
        picture = make_picture(scene, moment.roll) if make_picture and moment.move else None
        self.tray.present(str(sum(moment.roll)) if len(moment.roll) > 1 and moment.move else "", picture)
        self.penalties.present(moment.sum_up, scene.ended.penalties[1] if scene.ended else 0)
        self.penalties.setVisible(bool(moment.sum_up) and not finished)
        for part in (self.tray, *self.dice):
            part.setVisible(not moment.sum_up and not finished)
        rolling = moment.to_roll or moment.move
        self.roll_button.set_label(
            tr("Roll", "a button: throw the dice") if rolling else tr("Next", "a button: to the next step")
        )
        self.roll_button.set_picture(icons.ROLL if rolling else icons.NEXT)
        self.roll_button.set_state(available=not moment.move, primary=True)
        self.confirm_button.set_state(available=self._is_complete(), primary=True)
        self.skip.set_label(tr("Not now") if finished else tr("Skip", "a button: leave the tutorial"))
        self.roll_button.setVisible(not finished)
        self.confirm_button.setVisible(self._confirms and not finished)
        for button in self.opponents.values():
            button.setVisible(finished)
        self.arrange()
        self.pointer.point_at(self._next_to_press(), self._duration(Beat.ROLL))

    def _next_to_press(self) -> QWidget | None:
        if self.finished or self._rolling:
            return self._suggested() if self.finished else None
        if missing := self.moment.move & ~self._selection:
            return self.grids[0].cells[cells_of(missing)[0]]
        return self.confirm_button if self.moment.move else self.roll_button

    def arrange(self) -> None:
        self._arrange_parts()
        self.flight.setGeometry(self.rect())
        self.pointer.arrange()

    def _arrange_parts(self) -> None:
        box, gap, square = whole(self), look.gap, self._rules.shared_board
        button_height = max(look.target, look.line(48 if look.compact else 58))
        if look.low and not self.finished:
            board, box = columns(box, [min(box.height() * (1 if square else 0.7), box.width() / 2), REST], gap)
        top, body = rows(box, [look.target, REST], gap)
        widths = [REST, look.target, self.skip.sizeHint().width()]
        place_all((self.progress, self.speaker, self.skip), columns(top, widths, gap / 2))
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
        self.tray.caption_box = caption
        place_all((self.tray, self.penalties), (box, box))

    def _arrange_offer(self, box: QRectF) -> None:
        height = min(box.height(), look.line(270 if look.compact else 380))
        teacher, choices = rows(centred(box, min(box.width(), look.px(660)), height), [REST, Share(2)], look.gap)
        place(self.teacher, teacher)
        place_all(list(self.opponents.values()), columns(choices, [REST] * len(self.opponents), look.gap))
