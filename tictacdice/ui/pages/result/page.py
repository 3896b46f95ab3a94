"""The result card, beside the winning line."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.registry import games_of
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.live_grades import LiveGrades
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.pacer import Beat
from tictacdice.model.play.setup import Setup, new_entry, rematch
from tictacdice.model.play.snapshot import Event, Snapshot
from tictacdice.model.play.standing import Standing
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Resume, Review
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.pages.friends.other_games import OtherGames, offer_in
from tictacdice.ui.pages.result.final_board import FinalBoard
from tictacdice.ui.pages.result.rewards import NewStar, Ribbon
from tictacdice.ui.pages.result.rounds import RoundBadges
from tictacdice.ui.pages.result.words import feat_text, headline, kind_word
from tictacdice.ui.play.remarks import remark_on
from tictacdice.ui.play.speech_bubble import SpeechBubble
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.celebration import Celebration
from tictacdice.ui.widgets.label import Card, Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.text import CENTRE, LEFT
from tictacdice.ui.words.friends import face_of, reaction_text
from tictacdice.ui.words.titles import opponent_title

_MATCHES_BEFORE_INVITING = 3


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
        self._model, self._grades = model, grades
        self._archive, self._preferences = archive, preferences
        self._settings = settings
        self._offered: Setup | None = None

        self.board, card = FinalBoard(self), Card(self)
        self.headline = Label(card, 48, bold=True, align=CENTRE)
        self.rounds = RoundBadges(card)
        self.margin = Label(card, 15, dim=True, wrap=True, align=CENTRE)
        self.portrait, self.star, self.remark = Portrait(card), NewStar(card), SpeechBubble(card, 14, LEFT)
        self.feat, self.kind_word = Ribbon(card, golden=True), Ribbon(card)
        self.invitation = Label(card, 14, wrap=True, align=CENTRE)
        self.review = Button(card, tr("Review", "a button: look back at the match"), "R", 16, picture=icons.REVIEW)
        self.accept = Button(card, "", "T", 16, picture=icons.NEXT)
        self.rematch = Button(card, tr("Rematch"), tr("Space", "the key"), 16, picture=icons.AGAIN)
        self.rematch.set_state(primary=True)
        self.our_offer, self.other_games = Label(card, 14, wrap=True, align=CENTRE), OtherGames(card)
        speaker = row(None, self.portrait, (self.star, 4), (self.remark, 4), None, gap=8)
        story = column(self.headline, self.rounds, self.margin, speaker, self.feat, self.kind_word, gap=10)
        buttons = row((self.review, 1), (self.accept, 1), (self.rematch, 1), gap=10)
        card.setLayout(
            column(None, story, None, self.invitation, self.our_offer, buttons, self.other_games, gap=8, margin=22)
        )
        self._halves = row(self.board, card, gap=16, folds=True)
        self.setLayout(self._halves)
        self.celebration = Celebration(self)
        self.motion = self.celebration.motion

        self.review.clicked.connect(self._review)
        self.rematch.clicked.connect(self._rematch)
        self.accept.clicked.connect(self._accept_offer)
        grades.finished.connect(self._fill_late)
        model.changed.connect(self._hear_of_friend)

    def open(self) -> None:
        model, match = self._model, self._model.state.match
        words, winner = words_for(match), match.outcome.winner if match.outcome else None
        standing = Standing(self._archive.database, self._archive.player, match.record.game)
        self.board.present(words)
        self.headline.player = winner if winner is not None and words.seating.local[winner] else None
        self.headline.setText(headline(words))
        self.margin.setText(words.margin())
        self.rounds.present(words)
        self.star.present(standing.star_for(model.entry), opponent_title(match.seating.opponent))
        self.rematch.set_label(tr("Back to the cup") if model.entry.in_cup else tr("Rematch"))
        self.rematch.set_picture(icons.NEXT if model.entry.in_cup else icons.AGAIN)
        self._offer(standing)
        self._present_opponent()
        self._fill()
        self.restyle()
        if self.headline.player is not None and not self._settings.values.reduced_motion:
            self.celebration.start(model.pacer.duration(Beat.CELEBRATION))

    def read_out(self) -> str:
        parts: list[Picture | Label | Ribbon] = [
            self.headline,
            self.margin,
            self.star,
            self.feat,
            self.kind_word,
            self.remark,
            self.invitation,
            self.our_offer,
        ]
        texts = (part.text() for part in parts if part.text() and not part.isHidden())
        return " ".join(f"{text}." if text[-1].isalnum() else text for text in texts)

    def restyle(self) -> None:
        self.rounds.setVisible(self._model.state.match.rules.rounds > 1 and not look.low)
        self.portrait.least = (44, 44) if look.compact else (64, 64)
        self.remark.least = (240 if look.narrow else 200, 48 if look.compact else 64)
        for place, stretch in enumerate((1, 0) if look.narrow else (4, 7)):
            self._halves.setStretch(place, stretch)
        super().restyle()

    def take_key(self, event: QKeyEvent) -> bool:
        self.motion.finish()
        button = (
            self.rematch if event.key() in PRESS_KEYS else {"r": self.review, "t": self.accept}.get(letter_of(event))
        )
        if button and not is_held(event):
            button.click()
        return event.key() != Qt.Key.Key_Escape

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.motion.finish()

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
        self.remark.say(offer if offer and not is_ours else ("" if self.star.stars else remark), side)
        self.portrait.setVisible(bool(self.remark.text() or self.star.stars))

    def _hear_of_friend(self, state: Snapshot) -> None:
        if state.event is Event.HEARD and self.isVisible():
            before = self.remark.text(), self.our_offer.text()
            self._present_opponent()
            announce(self, " ".join(part.text() for part in (self.remark, self.our_offer) if part.text() not in before))

    def _fill(self) -> None:
        live, words = self._grades, words_for(self._model.state.match)
        self.feat.say(feat_text(words, live.grades if live.done else ()))
        self.kind_word.say(kind_word(words, live.grades) if live.done else "")

    def _fill_late(self) -> None:
        if self.isVisible():
            self._fill()
            announce(self, f"{self.feat.text()} {self.kind_word.text()}".strip())

    def _offer(self, standing: Standing) -> None:
        """Another opponent or another game. It is only ever an offer."""
        entry, reason, name = self._model.entry, "", ""
        again, self._offered = replace(rematch(entry, self._preferences), head_start=None), None
        if not entry.in_cup and (rung := standing.next_to_try(entry)):
            self._offered, name = replace(again, opponent=rung), opponent_title(rung)
            harder, easier = tr("Ready for a harder opponent?"), tr("Would you like an easier opponent?")
            reason = easier if self.headline.player is None else harder
        elif not entry.in_cup and (game := self._game_to_invite_to()):
            self._offered, name, reason = replace(again, game=game), titles_of(game).short, titles_of(game).invitation
        self.invitation.say(reason)
        self.accept.set_label(tr("Try {name}", "a button: an opponent or a game").format(name=name))
        self.accept.setVisible(self._offered is not None)

    def _game_to_invite_to(self) -> str:
        """Once, after a few matches, a game of this family that has not been tried."""
        match, invited = self._model.state.match, ""
        for game in () if match.seating.distant else games_of(match.rules.family):
            name = f"invited-{game}"
            if not titles_of(game).invitation or name in self._preferences.values.prompts_seen:
                continue
            due = self._archive.counts(self._model.entry).finished >= _MATCHES_BEFORE_INVITING
            if due or game == match.record.game:
                self._preferences.note_prompt(name)
                invited = "" if game == match.record.game else game
        return invited

    def _accept_offer(self) -> None:
        if self._offered:
            self.go.emit(Resume(new_entry(self._offered)))

    def _review(self) -> None:
        self.go.emit(Review(self._model.kept_entry))

    def _rematch(self) -> None:
        self._model.go_on()
