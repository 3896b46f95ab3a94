"""The part of a play page that is the same in every game."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.hints import Hints
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.pacer import Beat
from tictacdice.model.play.snapshot import Choosing, Event, Left, MatchOver, RoundOver, Snapshot, ToRoll, Watching
from tictacdice.model.storage.preferences import Preferences, Shown
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.boards.die import Die
from tictacdice.ui.boards.move_list import MoveList
from tictacdice.ui.boards.roll_picture import RollPicture
from tictacdice.ui.boards.scene import Scene, live_scene, position_shown
from tictacdice.ui.boards.throw import Throw
from tictacdice.ui.boards.views import GameViews, Titles
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.speech import say_aloud
from tictacdice.ui.destinations import TAUGHT_GAMES, Review, Tutorial
from tictacdice.ui.play.controls import Controls
from tictacdice.ui.play.narrator import Narrator
from tictacdice.ui.play.panels import ChancesBar, StatusLine, Tray
from tictacdice.ui.play.player_pictures import faces_at
from tictacdice.ui.play.prompts import Prompt, Prompts
from tictacdice.ui.play.remarks import mood_and_remark, mood_of_person
from tictacdice.ui.play.sounds import sounds_for
from tictacdice.ui.play.speech_bubble import SpeechBubble
from tictacdice.ui.play.status_reader import StatusReader
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.boxes import REST, centred, columns, place, rows, whole
from tictacdice.ui.widgets.button import Button, PlayButton
from tictacdice.ui.widgets.keypad import Keypad
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.repeats import is_repeated_click
from tictacdice.ui.widgets.text import CENTRE
from tictacdice.ui.words.friends import presence_text, reaction_text, rematch_text
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.status import Status, status_of


class PlayModels(Struct, frozen=True):
    """What a play page shows."""

    model: MatchModel
    hints: Hints
    settings: Settings
    preferences: Preferences


class Offer(NamedTuple):
    """What the button that comes and goes does at the moment."""

    label: str
    key: str
    picture: icons.Icon
    accept: Callable[[], None]


class PlayPage(Page):
    of_live_match = True
    confirms = False
    """Whether a complete move waits for Confirm."""

    def __init__(self, models: PlayModels, rules: Rules, views: GameViews, titles: Titles, parent: QWidget) -> None:
        super().__init__(parent, titles.full)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.model, self._hints = models.model, models.hints
        self._settings, self.preferences = models.settings, models.preferences
        self._views, self._titles = views, titles
        # It is built in the look of the moment, so being shown need not style it again.
        self._styled_for = look.style
        self._prompts = Prompts(self.preferences)
        self._narrator = Narrator(self)
        self._layout_key: object = None
        self._remark = ""

        self.tray = Tray(self)
        self.grids = views.make_grids(rules, self)
        self.dice = [Die(self, number) for number in range(rules.dice)]
        self.throw = Throw(self, self.dice)
        self.face_pad = Keypad(self, tr("What the die shows"), range(1, 7), as_dice=True)
        self.status = StatusLine(self)
        self._reader = StatusReader(self.status, self._hints)
        self.chances = ChancesBar(self)
        self.roll_button = PlayButton(self, tr("Roll", "a button: throw the dice"), tr("Space", "the key"), 17)
        self.clear_button = PlayButton(self, tr("Clear"), tr("Esc"), 17, picture=icons.CLEAR)
        self.offer_button = Button(self)
        self.tutorial_button = Button(self, tr("Show me how", "a button: teach me the game"), picture=icons.PLAY)
        self.moves = MoveList(self)
        self.portraits = [Portrait(self) for _ in range(2)]
        self.speech = SpeechBubble(self)
        for earlier, later in pairwise(
            (
                self,
                self.roll_button,
                self.clear_button,
                self.offer_button,
                self.tutorial_button,
                self.status,
                self.status.speaker,
                self.tray,
            )
        ):
            self.setTabOrder(earlier, later)

        self.controls = Controls(self, self.model, rules, self.grids, confirms=self.confirms)
        self.controls.touched.connect(self.finish_motions)
        self.controls.cursor_moved.connect(self.refresh)
        self.controls.remarked.connect(self.remark)
        self.face_pad.given.connect(self.controls.give_number)
        self.roll_button.clicked.connect(self.controls.go_on)
        self.clear_button.clicked.connect(self.controls.clear)
        self.offer_button.clicked.connect(self._accept_offer)
        self.tutorial_button.clicked.connect(self._show_how)

    @property
    def shown(self) -> Shown:
        return self.preferences.shown_in(self.model.entry)

    # For each game to fill in

    def arrange_parts(self, box: QRectF) -> None:
        raise NotImplementedError

    def present_own(self, state: Snapshot, words: Words, scene: Scene, milliseconds: int) -> None:
        raise NotImplementedError

    def key_labels(self, state: Snapshot) -> Sequence[str]:
        return ()

    def grid_notes(self, state: Snapshot, words: Words, scene: Scene) -> tuple[str, str]:
        return scene.notes

    def traced_lines(self, state: Snapshot) -> tuple[tuple[int, int], ...]:
        return ()

    def threats_prompt(self, scene: Scene) -> Prompt | None:
        """Explains the warnings of what wins next, once one is in view."""
        return None

    def status_now(self, state: Snapshot, words: Words) -> Status:
        return status_of(state, self._hints.advice, words, figures=self.shown.figures)

    def offer(self, state: Snapshot) -> Offer | None:
        if isinstance(state.phase, MatchOver):
            return Offer(tr("Review", "a button: look back at the match"), "R", icons.REVIEW, self._review)
        if state.coached:
            return Offer(
                tr("Take it back", "a button: undo the move that the coach has stopped"),
                tr("Backspace"),
                icons.UNDO,
                self.model.undo,
            )
        if state.certain_winner is not None and self.model.help_allowed:
            return Offer(tr("Finish now"), "F", icons.SKIP, self.model.finish_now)
        return None

    # Showing

    def present(self, state: Snapshot, *, animate: bool = True) -> None:
        """Shows a new snapshot."""
        moving = animate and state.event is not Event.OPENED and not self._settings.values.reduced_motion
        duration = self.model.pacer.duration
        if state.event not in (Event.SELECTED, Event.REFUSED, Event.NOTHING, Event.HEARD):
            self.controls.cursor.hide()
        if state.event not in (Event.SETTLED, Event.NOTHING, Event.HEARD):
            self.controls.typing.forget()
        for die in self.dice:
            die.present(state, duration(Beat.ROLL) if moving else 0)
        self.throw.present(state, duration(Beat.ROLL) if moving else 0)
        for sound in sounds_for(state) if animate else ():
            self.sounded.emit(sound)
        self.refresh(duration(Beat.RESULT if state.ended else Beat.MARK) if moving else 0)
        if state.ended and not state.busy:
            self.finish_motions()

    def speak(self, state: Snapshot) -> None:
        words, threats = self._views.make_words(state.match), self.shown.threats
        self._narrator.tell(state, self.status.status, words, self._asides(), threats=threats)
        self._reader.tell(state, words)

    def spoken(self) -> str:
        return self._reader.all_that_holds(self.model.state)

    def introduce(self) -> None:
        self.speak(replace(self.model.state, event=Event.OPENED))

    def speak_asides(self) -> None:
        self._narrator.add(self._asides())
        self._reader.add_hint(self.model.state)

    def remark(self, sentence: str) -> None:
        """Takes over the status line until the next thing happens."""
        self.status.present(Status(sentence, self.status.status.detail))

    def refresh(self, milliseconds: int = 0) -> None:
        state = self.model.state
        words = self._views.make_words(state.match)
        scene, status = self._scene(state, words), self.status_now(state, words)
        traced, captions = status.reason.traced or scene.traced, status.reason.captions
        scene = replace(scene, notes=self.grid_notes(state, words, scene), traced=traced, captions=captions)
        for grid in self.grids:
            grid.present(scene, milliseconds)
        self.status.present(status)
        self.tray.show_picture(self._roll_picture(state, scene))
        self.moves.present(words)
        self.chances.present(self._hints.advice.chances, words)
        self.chances.setVisible(self.shown.chances_bar and self.model.help_allowed)
        self._present_buttons(state)
        self._present_portraits(state, words, scene, milliseconds)
        self._present_asides(state, words, scene)
        self.show_keeping_focus(self.face_pad, state.faces is not None)
        self.present_own(state, words, scene, milliseconds)
        parts = (self.chances, self.face_pad, self.offer_button, self.tutorial_button, self.roll_button)
        layout_key = (
            *(part.isHidden() for part in parts),
            self.model.entry.uid,
            self.shown,
            scene.names,
            words.seating,
            look.narrow and (scene.mover, scene.ended),
        )
        if layout_key != self._layout_key:
            self._layout_key = layout_key
            self.arrange()

    def restyle(self) -> None:
        self.moves.restyle()
        self.refresh()
        self.arrange()

    def arrange(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return  # It has yet to be given its room.
        bar, box = rows(whole(self), [0 if self.chances.isHidden() else look.line(16), REST], look.gap / 2)
        place(self.chances, bar)
        self.arrange_parts(box)
        for grid in self.grids:
            grid.arrange()

    def narrow_status_height(self) -> float:
        return look.line(34 if self.model.state.coached else 20) + look.px(42 if self.offer_button.isHidden() else 56)

    @property
    def lists_moves(self) -> bool:
        return self.shown.figures and not look.compact

    def place_tutorial_button(self, box: QRectF) -> None:
        width = min(box.width(), self.tutorial_button.sizeHint().width() + look.px(30))
        place(self.tutorial_button, centred(box, width, look.target))

    def place_status_and_offer(self, box: QRectF) -> None:
        """Side by side, for the compact layouts."""
        width = 0 if self.offer_button.isHidden() else min(self.offer_button.sizeHint().width(), box.width() * 0.3)
        status, offer = columns(box, [REST, width], look.gap)
        place(self.status, status)
        place(self.offer_button, centred(offer, width, look.target))
        self.status.sizes, self.status.align = (15, 12.5), CENTRE

    def show_keeping_focus(self, widget: QWidget, shown: bool) -> None:
        """Qt would pass the focus of a hidden control to its neighbour, where Space means something else."""
        if not shown and (widget.hasFocus() or widget.isAncestorOf(self.window().focusWidget() or self)):
            self.setFocus()
        widget.setVisible(shown)

    def dice_text(self) -> str:
        return ". ".join(die.text() for die in self.dice)

    def read_out(self) -> str:
        state = self.model.state
        dice = f"{self.dice_text()}." if state.rolled else ""
        board = self._views.make_words(state.match).board(position_shown(state))
        return " ".join(filter(None, [board, dice, self.status.text()]))

    def finish_motions(self) -> None:
        for grid in self.grids:
            grid.motion.finish()
        for portrait in self.portraits:
            portrait.cheer.finish()

    def _asides(self) -> list[str]:
        hint = self.status.status.detail if self._hints.advice.hint else ""
        state = self.model.state
        words = self._views.make_words(state.match)
        friend = (
            [rematch_text(state, words), presence_text(state.friend, words.name(1 - words.seating.home))]
            if state.friend
            else []
        )
        return [self._remark, self.status.tip, hint, *friend]

    def _scene(self, state: Snapshot, words: Words) -> Scene:
        hint = self._hints.advice.hint if state.choosing else state.coached.ranked if state.coached else ()
        return replace(
            live_scene(state, words),
            best=hint[0].move if hint else 0,
            best_was_missed=state.coached is not None,
            traced=self.traced_lines(state),
            cursor=self.controls.cursor.place,
            keys=tuple(self.key_labels(state)),
        )

    def _roll_picture(self, state: Snapshot, scene: Scene) -> RollPicture | None:
        """A person who adds up would read the answer off it."""
        shown = isinstance(state.phase, Watching) or (isinstance(state.phase, Choosing) and not state.phase.added_up)
        return self._views.roll_picture(scene, state.roll) if shown and self._views.roll_picture else None

    def _present_portraits(self, state: Snapshot, words: Words, scene: Scene, milliseconds: int) -> None:
        faces, outcome = faces_at(self.model.entry, state, self.preferences), state.match.outcome
        ahead = outcome.winner if outcome else state.match.position.leader
        for side, portrait in enumerate(self.portraits):
            mood = mood_and_remark(state)[0] if words.seating.is_computer(side) else mood_of_person(state, side)
            portrait.present(faces[side], words.name(side), mood, side, lit=scene.in_front == side)
            portrait.set_medal(side == ahead)
            if milliseconds and state.ended and state.ended.winner == side:
                portrait.cheer.start(milliseconds)

    def _present_asides(self, state: Snapshot, words: Words, scene: Scene) -> None:
        side, (_, remark) = 1 - words.seating.home, mood_and_remark(state)
        preferences = self.preferences
        remark = (remark or reaction_text(state)) if preferences.values.remarks else ""
        self._remark = remark and tr("{name} says: {remark}").format(name=words.name(side), remark=remark)
        # After a round, the detail only repeats what the button says.
        pausing = isinstance(state.phase, RoundOver) and state.certain_winner is None and not state.feedback
        tip = self._prompts.current(
            state,
            words.prompt(state),
            self.threats_prompt(scene) if self.shown.threats else None,
            assisted=self.model.entry.match.record.assisted,
            has_room=pausing or not self.status.status.detail,
        )
        # In a small window a bubble would cover the speaker's name.
        self.speech.say("" if look.compact else remark, side)
        occupied = tip or state.feedback or self._hints.advice.hint
        self.status.present_asides(tip, self._remark if look.compact and not occupied else "", side)
        untaught = state.match.record.game in TAUGHT_GAMES and preferences.is_new(
            Tutorial(state.match.rules.family).prompt
        )
        new_here = preferences.is_newcomer or preferences.is_new(f"{state.match.rules.family}-goal")
        table_is_bare = isinstance(state.phase, ToRoll) and not state.roll and state.faces is None
        self.show_keeping_focus(self.tutorial_button, untaught and new_here and table_is_bare)

    def _present_buttons(self, state: Snapshot) -> None:
        after = tr("Next", "a button: to the next step") if state.in_cup else tr("Rematch")
        labels: dict[type, str] = {RoundOver: tr("Next round"), MatchOver: after, Left: tr("Rematch")}
        label = (
            tr("Keep it", "a button: keep the move that the coach has stopped")
            if state.coached
            else labels.get(type(state.phase))
        )
        self.roll_button.set_label(label or tr("Roll", "a button: throw the dice"))
        over = isinstance(state.phase, MatchOver | Left)
        self.roll_button.set_picture(icons.AGAIN if over and not state.in_cup else icons.NEXT if label else icons.ROLL)
        roll_known = not state.friend or state.friend.roll_known
        to_roll = isinstance(state.phase, ToRoll) and state.phase.faces is None and roll_known
        self.roll_button.set_state(available=to_roll or bool(label), primary=True)
        self.clear_button.set_state(available=bool(state.faces or (state.choosing and state.selection)))
        for die in self.dice:
            die.setCursor(Qt.CursorShape.PointingHandCursor if to_roll else Qt.CursorShape.ArrowCursor)
        if offer := self.offer(state):
            self.offer_button.set_label(offer.label)
            self.offer_button.set_picture(offer.picture)
        self.offer_button.set_key(offer.key if offer else "")
        self.show_keeping_focus(self.offer_button, offer is not None)

    # Input

    def take_key(self, event: QKeyEvent) -> bool:
        if self.controls.is_press(event):
            takes_back = event.key() == Qt.Key.Key_Backspace and self.model.state.coached
            if takes_back or (letter_of(event).upper() or None) == self.offer_button.key:
                self._accept_offer()
            else:
                self.controls.take_key(event)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or is_repeated_click(event):
            return
        self.controls.note_click()
        on_dice = self.tray.isVisible() and self.tray.geometry().contains(event.position().toPoint())
        if on_dice and isinstance(self.model.state.phase, ToRoll):
            self.model.go_on()
        elif not self.model.hurry():
            self.refresh()
            if self.status.geometry().contains(event.position().toPoint()):
                say_aloud(self, self.spoken())

    def _accept_offer(self) -> None:
        state = self.model.state
        self.finish_motions()
        if (offer := self.offer(state)) and not (state.ended and self.model.hurry()):
            offer.accept()

    def _review(self) -> None:
        self.go.emit(Review(self.model.kept_entry))

    def _show_how(self) -> None:
        self.go.emit(Tutorial(self.model.state.match.rules.family))


class PlayViews(GameViews, frozen=True, kw_only=True):
    make_page: Callable[[PlayModels, Rules, GameViews, Titles, QWidget], PlayPage]
