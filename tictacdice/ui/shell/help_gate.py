"""Decides whether a page that gives away the best move may open, and marks the matches that it helps."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.play.destinations import Analyse, Destination, Review


class HelpGate:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window

    def admit(self, destination: Destination, go_on: Callable[[], None]) -> None:
        """Calls `go_on` at once, after a question, or not at all."""
        session = self._session
        match destination:
            case Review(entry) if session.friend_matches.is_being_played(entry.match):
                session.notices.post(Topic.NEWS, tr("A match with a friend can be reviewed once it has ended."))
            case Review(entry):
                session.note_review(entry)
                go_on()
            case Analyse() if session.friend_matches.is_being_played():
                sentence = tr("The analysis board is closed until your match with a friend ends.")
                session.notices.post(Topic.NEWS, sentence)
            case Analyse() if unfinished := session.archive.unassisted_against_computer():
                from tictacdice.ui.widgets.dialogs import ask

                def agree() -> None:
                    for entry in unfinished:
                        session.assist(entry)
                    go_on()

                count = len(unfinished)
                detail = tr("%n unfinished match(es) against the computer will then count as assisted.", "", count)
                answers = {tr("Open", "a button: open this page"): agree}
                ask(self._window, tr("Open the analysis board?"), detail, answers)
            case _:
                go_on()
