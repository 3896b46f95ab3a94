"""The result card, beside the winning line where there is room."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.live_grades import LiveGrades
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.play.pacer import Beat
from tictacdice.model.play.rewards import hat_won_by
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.model.play.snapshot import Event, Snapshot
from tictacdice.model.play.standing import Standing
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import FIRST_RESULT, Preferences
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.sound import Sound
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Resume, Review
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.friends.other_games import OtherGames, offer_in
from tictacdice.ui.pages.result.final_board import FinalBoard
from tictacdice.ui.pages.result.offers import invitation_after
from tictacdice.ui.pages.result.podium import Podium
from tictacdice.ui.pages.result.rewards import NewHat, NewStar, Ribbon
from tictacdice.ui.pages.result.rounds import RoundBadges
from tictacdice.ui.pages.result.words import feat_text, headline, kind_word, margin_text
from tictacdice.ui.play.player_pictures import faces_at
from tictacdice.ui.play.remarks import remark_on
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.celebration import Celebration
from tictacdice.ui.widgets.label import Card, Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.link import Link
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.text import CENTRE
from tictacdice.ui.words.friends import reaction_text
from tictacdice.ui.words.titles import opponent_title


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
        self._hat_before: str | None = None

        self.board, card = FinalBoard(self), Card(self)
        self.headline = Label(card, 40, bold=True, align=CENTRE)
        self.rounds = RoundBadges(card)
        self.margin = Label(card, 15, dim=True, wrap=True, align=CENTRE)
        self.podium, self.star, self.hat = Podium(card), NewStar(card), NewHat(card)
        self.remark = self.podium.remark
        self.feat, self.kind_word = Ribbon(card, golden=True), Ribbon(card)
        self.invitation = Label(card, 14, wrap=True, align=CENTRE)
        self.review = Button(card, tr("Review", "a button: look back at the match"), "R", 16, picture=icons.REVIEW)
        self.accept = Button(card, "", "T", 16, picture=icons.NEXT)
        self.rematch = Button(card, tr("Rematch"), tr("Space", "the key"), 16, picture=icons.AGAIN)
        self.rematch.set_state(primary=True)
        self.our_offer, self.other_games = Label(card, 14, wrap=True, align=CENTRE), OtherGames(card)
        self.figures = Link(card, tr("Show the figures"))
        story = (
            (self.podium, 100),
            self.headline,
            self.rounds,
            self.margin,
            self.star,
            self.hat,
            self.feat,
            self.kind_word,
        )
        buttons = row((self.review, 1), (self.accept, 1), (self.rematch, 1), gap=10)
        offers = self.invitation, self.our_offer, buttons, self.other_games, row(None, self.figures, None)
        self._story = column(None, *story, None, *offers, gap=8, margin=18)
        card.setLayout(self._story)
        self._halves = row((self.board, 4), (card, 7), gap=16)
        self.setLayout(self._halves)
        self.celebration = Celebration(self)
        self.motion = self.celebration.motion

        self.review.clicked.connect(self._review)
        self.rematch.clicked.connect(self._rematch)
        self.accept.clicked.connect(self._accept_offer)
        self.hat.clicked.connect(self._change_hat)
        self.figures.clicked.connect(self._show_figures)
        grades.finished.connect(self._fill_late)
        model.changed.connect(self._hear_of_friend)

    def open(self) -> None:
        model, match = self._model, self._model.state.match
        words, winner = words_for(match), match.outcome.winner if match.outcome else None
        standing = Standing(self._archive, match.record.game)
        self.board.present(words)
        self.headline.player = winner if winner is not None and words.seating.local[winner] else None
        self.headline.setText(headline(words))
        self.margin.setText(margin_text(words))
        self.star.present(standing.star_for(model.entry), opponent_title(match.seating.opponent))
        self.rematch.set_label(tr("Back to the cup") if model.entry.in_cup else tr("Rematch"))
        self.rematch.set_picture(icons.NEXT if model.entry.in_cup else icons.AGAIN)
        if self._preferences.is_new(FIRST_RESULT):
            self._preferences.note_prompt(FIRST_RESULT)
        self._offer()
        self._present_hat()
        self._present_sides()
        self._fill()
        self.restyle()
        if self.star.stars:
            self.sounded.emit(Sound.STAR)
        milliseconds = 0 if self._settings.values.reduced_motion else model.pacer.duration(Beat.CELEBRATION)
        if self.headline.player is not None:
            self.celebration.start(milliseconds)
            self.podium.cheer.start(milliseconds)
            self.hat.arrival.start(milliseconds)

    def read_out(self) -> str:
        parts: list[Picture | Label | Ribbon | NewHat] = [
            self.headline,
            self.margin,
            self.star,
            self.hat,
            self.feat,
            self.kind_word,
            self.remark,
            self.invitation,
            self.our_offer,
        ]
        texts = (part.text() for part in parts if part.text())
        return " ".join(f"{text}." if text[-1].isalnum() else text for text in texts)

    def restyle(self) -> None:
        self.board.setVisible(not look.narrow)
        super().restyle()

    def arrange(self) -> None:
        """Where the card is too small for everything, what matters least is left out."""
        self.rounds.setVisible(self._model.state.match.rules.rounds > 1)
        for part in (self.kind_word, self.feat, self.margin):
            part.setVisible(bool(part.text()))
        width = self.width() if look.narrow else round(self.width() * 0.6)
        for spare in (self.rounds, self.kind_word, self.feat, self.margin):
            if self._story.totalMinimumHeightForWidth(width) > self.height():
                spare.hide()

    def take_key(self, event: QKeyEvent) -> bool:
        self._finish_motions()
        button = (
            self.rematch if event.key() in PRESS_KEYS else {"r": self.review, "t": self.accept}.get(letter_of(event))
        )
        if button and not is_held(event):
            button.click()
        return event.key() != Qt.Key.Key_Escape

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._finish_motions()

    def hideEvent(self, event: QHideEvent) -> None:
        self._finish_motions()

    def _finish_motions(self) -> None:
        for motion in (self.motion, self.podium.cheer, self.hat.arrival):
            motion.finish()

    def _present_sides(self) -> None:
        state = self._model.state
        words, (_, remark) = words_for(state.match), remark_on(state.match)
        remark = (remark or reaction_text(state)) if self._preferences.values.remarks else ""
        side, faces = 1 - words.seating.home, faces_at(self._model.entry, state, self._preferences)
        friendship = self._model.distant.friendship if self._model.distant else None
        offer, is_ours = (
            (offer_in(friendship, words.name(side)), friendship.rematch_offered[0]) if friendship else ("", False)
        )
        self.our_offer.say(offer if is_ours else "")
        self.other_games.present(friendship)
        self.podium.present(words, faces, offer if offer and not is_ours else remark)
        self.rounds.present(words, faces)

    def _hear_of_friend(self, state: Snapshot) -> None:
        if state.event is Event.HEARD and self.isVisible():
            before = self.remark.text(), self.our_offer.text()
            self._present_sides()
            announce(self, " ".join(part.text() for part in (self.remark, self.our_offer) if part.text() not in before))

    def _fill(self) -> None:
        live, words = self._grades, words_for(self._model.state.match)
        players = [side for side in (0, 1) if self._preferences.person_at(self._model.entry, side)]
        self.feat.say(feat_text(words, live.grades if live.done else (), players))
        self.kind_word.say(kind_word(words, live.grades) if live.done else "")

    def _fill_late(self) -> None:
        if self.isVisible():
            self._fill()
            self.arrange()
            announce(self, f"{self.feat.text()} {self.kind_word.text()}".strip())

    def _offer(self) -> None:
        """It is only ever an offer."""
        entry, preferences = self._model.entry, self._preferences
        invitation = invitation_after(entry, self._archive, preferences)
        self._offered = invitation.setup if invitation else None
        self.invitation.say(invitation.question if invitation else "")
        self.accept.set_label(invitation.button if invitation else "")
        self.accept.setVisible(invitation is not None)
        self.figures.setVisible(not (preferences.shows_figures or preferences.another_keeps_it_simple(entry)))

    def _present_hat(self) -> None:
        """Someone with a bare head has it put on for them."""
        hat = hat_won_by(self._model.entry, self._archive)
        if hat and not self._preferences.values.hat:
            self._preferences.update(hat=hat)
        self._hat_before = self._preferences.values.hat
        self.hat.present(hat, worn=hat == self._hat_before)

    def _change_hat(self) -> None:
        other = None if self._hat_before == self.hat.hat else self._hat_before
        self._preferences.update(hat=self.hat.hat if self.hat.isChecked() else other)
        self._present_sides()

    def _show_figures(self) -> None:
        """They are in the review, and so is the switch to hide them again."""
        self._preferences.update(simple=False)
        self.figures.hide()
        self._review()

    def _accept_offer(self) -> None:
        if self._offered:
            self.go.emit(Resume(new_entry(self._offered)))

    def _review(self) -> None:
        self.go.emit(Review(self._model.kept_entry))

    def _rematch(self) -> None:
        self._model.go_on()
