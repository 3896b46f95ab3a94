"""The result card, over a faint picture of the final board."""

from itertools import zip_longest

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from tictacdice.engine.registry import games_of
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.live_grades import LiveGrades
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.pacer import Beat
from tictacdice.model.play.setup import new_entry, rematch
from tictacdice.model.play.snapshot import Event, Snapshot
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.progress import mistakes_in
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.pages.friends.other_games import OtherGames, offer_in
from tictacdice.ui.pages.result.rounds import RoundBadges
from tictacdice.ui.pages.result.words import feat_tile, headline, lesson, luck_tile, play_tile, worth_a_look
from tictacdice.ui.play.destinations import Resume, Review, To
from tictacdice.ui.play.friend_words import face_of, reaction_text
from tictacdice.ui.play.remarks import remark_on
from tictacdice.ui.play.speech_bubble import SpeechBubble
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import whole
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.charts import Figure
from tictacdice.ui.widgets.confetti import Confetti
from tictacdice.ui.widgets.label import Card, Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.shapes import draw_ground, smooth_painter
from tictacdice.ui.widgets.text import CENTRE, LEFT

_MATCHES_BEFORE_INVITING = 3
_FAINT = 0.2


class ResultPage(Page):
    of_live_match = is_read_on_arrival = True

    def __init__(
        self,
        model: MatchModel,
        grades: LiveGrades,
        archive: Archive,
        settings: Settings,
        preferences: Preferences,
        parent: QWidget,
    ) -> None:
        super().__init__(parent, tr("Result"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._model, self._grades = model, grades
        self._archive, self._preferences = archive, preferences
        self._settings = settings
        self._board: Page | None = None
        self._backdrop: QPixmap | None = None
        self._confetti, self._littered = Confetti(), QRegion()
        self._invited_to = ""
        self.motion = Motion(self, self._scatter)

        card = self.card = Card(self)
        self.headline = Label(card, 44, bold=True, align=CENTRE)
        self.margin = Label(card, 16, dim=True, wrap=True, align=CENTRE)
        self.rounds = RoundBadges(card)
        self.tiles = [Figure(card, tile=True) for _ in range(3)]
        self.portrait, self.remark = Portrait(card), SpeechBubble(card, 14, LEFT)
        self.portrait.least = self.remark.least = (46, 46)
        self.lesson = Label(card, 13.5, dim=True, wrap=True, align=CENTRE)
        self.waiting = Label(card, 13.5, dim=True, wrap=True, align=CENTRE)
        self.invitation = Label(card, 13.5, wrap=True)
        self.accept = Button(card, tr("Try it"))
        self.our_offer = Label(card, 14, wrap=True, align=CENTRE)
        self.see_board = Button(card, tr("See the board"), tr("Esc"), 16)
        self.review = Button(card, tr("Review", "a button: look back at the match"), "R", 16)
        self.rematch = Button(card, tr("Rematch"), tr("Space"), 16)
        self.rematch.set_state(primary=True)
        self.other_games = OtherGames(card)
        parts = (
            column(self.headline, self.margin, gap=2),
            self.rounds,
            row(*((tile, 1) for tile in self.tiles), gap=10),
            row(self.portrait, (self.remark, 1), gap=6),
            column(self.lesson, self.waiting, gap=0),
            row((self.invitation, 1), self.accept),
            self.our_offer,
            column(row((self.see_board, 1), (self.review, 1), (self.rematch, 1), gap=10), self.other_games, gap=10),
        )
        card.setLayout(column(*parts, gap=14, margin=22))
        self.setLayout(column(None, row(None, card, None, gap=0), None, gap=0))

        self.see_board.clicked.connect(self._see_board)
        self.review.clicked.connect(self._review)
        self.rematch.clicked.connect(self._rematch)
        self.accept.clicked.connect(self._accept_invitation)
        grades.finished.connect(self._fill_late)
        model.changed.connect(self._hear_of_friend)

    def open(self, board: Page) -> None:
        model, values = self._model, self._settings.values
        match = model.state.match
        words, winner = words_for(match), match.outcome.winner if match.outcome else None
        self._board, self._backdrop = board, None
        self.headline.player = winner if winner is not None and words.seating.local[winner] else None
        self.headline.setText(headline(words))
        self.margin.setText(words.margin())
        self.rounds.present(words)
        self._invite()
        self._present_opponent()
        self._fill()
        self.restyle()
        if self.headline.player is not None and not values.reduced_motion:
            self.motion.start(model.pacer.duration(Beat.CELEBRATION))

    def read_out(self) -> str:
        parts: list[Picture | Label | Figure] = [
            self.headline,
            self.margin,
            *self.tiles,
            self.lesson,
            self.waiting,
            self.remark,
            self.invitation,
            self.our_offer,
        ]
        texts = (part.text() for part in parts if part.text() and not part.isHidden())
        return " ".join(f"{text}." if text[-1].isalnum() or text[-1] == "%" else text for text in texts)

    def restyle(self) -> None:
        self.rounds.setVisible(self._model.state.match.rules.rounds > 1 and not look.low)
        super().restyle()

    def arrange(self) -> None:
        self._backdrop = None
        self.card.setFixedWidth(round(min(self.width(), look.line(580 if look.low else 500))))

    def take_key(self, event: QKeyEvent) -> bool:
        self.motion.finish()
        if event.key() in PRESS_KEYS and not is_held(event):
            self._rematch()
        elif letter_of(event) == "r" and not is_held(event):
            self._review()
        return event.key() != Qt.Key.Key_Escape

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.motion.finish()

    def hideEvent(self, event: QHideEvent) -> None:
        self.motion.finish()
        self._backdrop = None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._faint_board()
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            if self.motion.progress < 1:
                self._confetti.paint(painter, whole(self), self.motion.progress)

    def _faint_board(self) -> QPixmap:
        """A still picture, so that a frame of confetti paints none of the board's cells."""
        veil = QColor(look.colours.page)
        if self._board is None or look.colours.outlined:
            picture = QPixmap(self.size())
            picture.fill(veil)
            return picture
        self._board.resize(self.size())
        self._board.follow_look()
        picture = self._board.grab()
        veil.setAlphaF(1 - _FAINT)
        with QPainter(picture) as painter:
            draw_ground(painter, whole(self), veil.name(QColor.NameFormat.HexArgb))
        return picture

    def _scatter(self) -> None:
        before, self._littered = self._littered, self._confetti.region(whole(self), self.motion.progress)
        self.update((before + self._littered).subtracted(QRegion(self.card.geometry())))

    def _present_opponent(self) -> None:
        state = self._model.state
        words, (mood, remark) = words_for(state.match), remark_on(state.match)
        remark = (remark or reaction_text(state)) if self._preferences.values.remarks else ""
        side = 1 - words.seating.home
        self.portrait.present(face_of(state), words.name(side), mood, side)
        friendship = self._model.distant.friendship if self._model.distant else None
        offer, is_ours = (
            (offer_in(friendship, words.name(side)), friendship.rematch_offered[0]) if friendship else ("", False)
        )
        self.our_offer.say(offer if is_ours else "")
        self.other_games.present(friendship)
        self.remark.say(offer if offer and not is_ours else ("" if self._invited_to else remark), side)
        self.portrait.setVisible(not self.remark.isHidden())

    def _hear_of_friend(self, state: Snapshot) -> None:
        if state.event is Event.HEARD and self.isVisible():
            before = self.remark.text(), self.our_offer.text()
            self._present_opponent()
            announce(self, " ".join(part.text() for part in (self.remark, self.our_offer) if part.text() not in before))

    def _fill(self) -> None:
        live, words = self._grades, words_for(self._model.state.match)
        grades, home = live.grades if live.done else None, words.seating.home
        feat = feat_tile(words, grades)
        graded = [] if live.failed else [play_tile(words, home, grades), luck_tile(words, grades)]
        other = play_tile(words, 1 - home, grades) if graded and not words.seating.against_computer else None
        for figure, tile in zip_longest(self.tiles, filter(None, [*graded, other or feat])):
            figure.setVisible(tile is not None)
            if tile:
                figure.present(*tile, golden=tile is feat)
        self.lesson.setText("" if grades is None else lesson(words, grades))
        slips = len(mistakes_in(self._model.entry, grades or ()))
        self.waiting.say(tr("%n position(s) to try again under Learn.", "", slips) if slips and not look.low else "")

    def _fill_late(self) -> None:
        if self.isVisible():
            self._fill()
            announce(self, ". ".join([*(tile.text() for tile in self.tiles if tile.isVisible()), self.lesson.text()]))

    def _invite(self) -> None:
        """Once, after a few matches, to a game of this family that has not been tried."""
        match = self._model.state.match
        self._invited_to = ""
        for game in () if match.seating.distant else games_of(match.rules.family):
            name, reason = f"invited-{game}", titles_of(game).invitation
            if not reason or name in self._preferences.values.prompts_seen:
                continue
            due = self._archive.counts(self._model.entry).finished >= _MATCHES_BEFORE_INVITING
            if due or game == match.record.game:
                self._preferences.note_prompt(name)
                self._invited_to = "" if game == match.record.game else game
        self.invitation.say(titles_of(self._invited_to).invitation if self._invited_to else "")
        self.accept.setVisible(bool(self._invited_to))

    def _accept_invitation(self) -> None:
        setup = replace(rematch(self._model.entry, self._preferences), game=self._invited_to, head_start=None)
        self.go.emit(Resume(new_entry(setup)))

    def _see_board(self) -> None:
        self.go.emit(To.PLAY)

    def _review(self) -> None:
        live, entry = self._grades, self._model.kept_entry
        self.go.emit(Review(entry, worth_a_look(words_for(entry.match), live.grades) if live.done else None))

    def _rematch(self) -> None:
        self._model.go_on()
