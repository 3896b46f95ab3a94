"""The pages built so far, and what a route needs to build another."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from tictacdice.model.session import Session
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import (
    Destination,
    Review,
)
from tictacdice.ui.games.registry import titles_of, views_of
from tictacdice.ui.play.page import PlayModels, PlayPage
from tictacdice.ui.shell.page_host import PageHost
from tictacdice.ui.widgets.page import Page

if TYPE_CHECKING:
    from tictacdice.model.play.cups import Cups
    from tictacdice.ui.pages.friends.meeting import Meeting
    from tictacdice.ui.shell.backup_dialogs import BackupDialogs
    from tictacdice.ui.shell.file_dialogs import FileDialogs
    from tictacdice.ui.shell.record_dialogs import RecordDialogs

P = TypeVar("P", bound=Page)
Parts = ParamSpec("Parts")


class Pages(QObject):
    go = Signal(object)
    game_changed = Signal()
    sounded = Signal(object)

    def __init__(self, session: Session, host: PageHost) -> None:
        super().__init__(host)
        self.session, self.host = session, host
        self.trail: dict[Page, Destination] = {}
        """The navigator's way from the play page to the one in view, and what each was opened for."""
        self.after_switch: Destination | None = None
        """Where the next player's pages open, if a route has said."""
        self._built: dict[object, Page] = {}

    def once(self, make: Callable[Parts, P], *parts: Parts.args, **named: Parts.kwargs) -> P:
        return self.keep(make, lambda: make(*parts, **named))

    @property
    def play(self) -> PlayPage:
        rules = self.session.model.state.match.rules
        views, titles = views_of(rules.name), titles_of(rules.name)
        models = PlayModels(self.session.model, self.session.hints, self.session.settings, self.session.preferences)
        return self.keep(rules.name, lambda: views.make_page(models, rules, views, titles, self.host))

    @property
    def entry_in_view(self) -> Entry:
        """The match that Export and the fair dice page are about."""
        return next((to.entry for to in self.trail.values() if isinstance(to, Review)), self.session.model.entry)

    @cached_property
    def files(self) -> "FileDialogs":
        from tictacdice.ui.shell.file_dialogs import FileDialogs

        return FileDialogs(self.session.settings, self.host)

    @cached_property
    def backups(self) -> "BackupDialogs":
        from tictacdice.ui.shell.backup_dialogs import BackupDialogs

        dialogs = BackupDialogs(self.session, self.files, self.host)
        dialogs.go.connect(self.go)
        return dialogs

    @cached_property
    def records(self) -> "RecordDialogs":
        from tictacdice.ui.shell.record_dialogs import RecordDialogs

        dialogs = RecordDialogs(self.session, self.files, self.host)
        dialogs.go.connect(self.go)
        return dialogs

    @cached_property
    def cups(self) -> "Cups":
        from tictacdice.model.play.cups import Cups

        return Cups(self.session.archive, self.session.players)

    @cached_property
    def meeting(self) -> "Meeting":
        from tictacdice.ui.pages.friends.meeting import Meeting

        session = self.session
        meeting = Meeting(
            session.friends, session.friend_matches, session.settings, session.preferences, session.notices, self.host
        )
        meeting.go.connect(self.go)
        return meeting

    def keep(self, key: object, make: Callable[[], P]) -> P:
        if key not in self._built:
            page = self._built[key] = make()
            page.go.connect(self.go)
            page.game_changed.connect(self.game_changed)
            page.sounded.connect(self.sounded)
        return cast(P, self._built[key])
