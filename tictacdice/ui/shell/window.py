"""The main window. It hosts the pages and passes keys, files and requests on."""

import gc
import os
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from tictacdice import APP_NAME
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.messages.notices import NoticeButton, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.desktop.keyboard import letter_of
from tictacdice.ui.desktop.sound import Sounds
from tictacdice.ui.destinations import Destination, To
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.shell.commands import Commands
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.shell.page_host import PageHost
from tictacdice.ui.shell.presenter import Presenter
from tictacdice.ui.shell.routes import TABS
from tictacdice.ui.style.language import use_language
from tictacdice.ui.style.look import LOW, WIDE, look
from tictacdice.ui.style.theme import Theme
from tictacdice.ui.widgets.pixmap_cache import ROOM_FOR_A_MATCH, pixmap_cache
from tictacdice.ui.widgets.repeats import is_held, note_release

if TYPE_CHECKING:
    from tictacdice.ui.desktop.voice import Voice

_NARROWEST = 360
_LOWEST_NARROW = 600
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class _InputWatcher(QObject):
    """Sees the mouse's Back button, and a player's first key, before any widget can swallow them."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator = navigator

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and not look.keys_used:
            self._navigator.pages.session.preferences.update(uses_keys=True)
        if not isinstance(event, QMouseEvent) or event.button() != Qt.MouseButton.BackButton:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._navigator.back()
        return True


class Window(QMainWindow):
    first_painted = Signal()

    def __init__(self, session: Session, *, may_ask_who: bool = False) -> None:
        """`may_ask_who` is for a start with no file and no flag."""
        super().__init__()
        self.session = session
        self._may_close = False
        self.theme = Theme(session.settings, self)
        self.sounds = Sounds(session.settings, self)
        self.setMinimumSize(_NARROWEST, LOW[1])
        self.setAcceptDrops(True)
        self._restore_place()
        self._started = False
        # Queued, since the menu that changes the language goes with everything else.
        session.settings.changed.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)
        session.reseated.connect(self._follow_player, Qt.ConnectionType.QueuedConnection)
        self._build_pages(To.PLAYERS if may_ask_who and len(session.players.all) > 1 else To.PLAY)

    @cached_property
    def voice(self) -> "Voice":
        from tictacdice.ui.desktop.voice import Voice

        return Voice(self)

    def follow(self, request: LaunchRequest) -> None:
        """Does what a start of the app asked for, and comes to the front."""
        if isinstance(question := QApplication.activeModalWidget(), QWidget) and request != LaunchRequest():
            # Its answer would be about a match that is no longer in view.
            question.close()
        self.session.follow_flags(request)
        self._follow_player()
        if request.starts_match or request.player:
            self.navigator.play()
        if request.invite:
            self.navigator.pages.meeting.invite(
                request.game or "dice", request.invite, agreed=request.relay is not None
            )
        elif request.join:
            self.navigator.pages.meeting.join(request.join, agreed=request.relay is not None)
        if request.file:
            self.navigator.pages.records.open(Path(os.fsdecode(request.file)))
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def remember_place(self) -> None:
        self.session.settings.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def shut_down(self) -> None:
        self.sounds.stop()
        self.voice.close()
        self.session.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        page = self.host.page
        if event.text() != "?" and event.modifiers() & _COMMAND_KEYS:
            from tictacdice.ui.desktop.shortcuts import latin_shortcut

            shortcut = latin_shortcut(event)
            for action in self.actions():
                if shortcut in action.shortcuts() and not is_held(event):
                    action.trigger()
            return
        letters = {"h": self.commands.hint, "m": self.commands.toggle_mute, "p": self.commands.read_out}
        letters |= {"s": self.host.header.say.click} if self.host.header.say.isVisible() else {}
        command = self.commands.keys if event.text() == "?" else letters.get(letter_of(event))
        if command is None and page and not page.take_key(event) and event.key() == Qt.Key.Key_Escape:
            command = self.navigator.back
        if command and not is_held(event):
            command()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        note_release(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        before = look.style
        self._fit_look()
        self.setMinimumHeight(_LOWEST_NARROW if self.width() < LOW[0] else LOW[1])
        if before != look.style:
            self.menuBar().setVisible(not look.compact)
            self.host.restyle()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        self.navigator.pages.records.open_all([Path(name) for name in files])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.database.retry()
        if self.session.database.unsaved and not self._may_close:
            event.ignore()
            self._ask_before_losing_anything()
            return
        self.session.model.halt()
        self.remember_place()

    def _ask_before_losing_anything(self) -> None:
        from tictacdice.engine.cup import Cup
        from tictacdice.ui.widgets.dialogs import ask

        unsaved = self.session.database.unsaved
        matches = list({entry.uid: entry.match for entry in unsaved if isinstance(entry, Entry)}.values())
        details = []
        answers: dict[str, Callable[[], object]] = {}
        if matches:
            details.append(
                tr(
                    "%n match(es) could not be saved. Export keeps each in a file, in a place of your choice.",
                    "",
                    len(matches),
                )
            )
            answers[tr("Export…")] = partial(self.navigator.pages.records.export_all, matches, self._close_anyway)
        if any(isinstance(subject, Cup) for subject in unsaved):
            details.append(tr("The cup could not be saved."))
        if any(isinstance(subject, Player) for subject in unsaved):
            details.append(tr("A player’s name or choices could not be saved."))
        if not all(isinstance(subject, Entry | Cup | Player) for subject in unsaved):
            details.append(tr("Your latest answers under Learn could not be saved."))
        ask(self, tr("Quit without saving?"), " ".join(details), {**answers, tr("Quit"): self._close_anyway})

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def _fit_look(self) -> None:
        look.fit(self.width(), self.height(), self.session.preferences.values.text_size / 100)

    def _follow_text_size(self) -> None:
        before = look.style
        self._fit_look()
        if before != look.style:
            self.host.restyle()

    def _restore_place(self) -> None:
        """Qt moves a restored window onto a screen that still exists."""
        saved = self.session.settings.values.geometry
        if not (saved and self.restoreGeometry(QByteArray.fromBase64(saved.encode()))):
            room = self.screen().availableGeometry()
            self.resize(min(WIDE[0], room.width()), min(WIDE[1], room.height() - 40))

    def _build_pages(self, first_page: Destination) -> None:
        """Builds everything that holds text."""
        self._fit_look()
        self.session.preferences.changed.connect(self._follow_text_size, Qt.ConnectionType.UniqueConnection)
        # The titles are all that the first paint needs; the menus are filled straight after it.
        self._menu_titles = [QMenu(title, self) for title in (tr("&Game"), tr("&View"), tr("&Help"))]
        for menu in self._menu_titles:
            self.menuBar().addMenu(menu)
        self.menuBar().setVisible(not look.compact)
        self.host = PageHost(self.session, TABS, self)
        self.setCentralWidget(self.host)
        self.navigator = Navigator(self.session, self.host)
        self.commands = Commands(self.session, self.navigator)
        self._model_shown = self.session.model
        Presenter(self.session, self.navigator)
        self.navigator.pages.sounded.connect(self.sounds.play)

        header = self.host.header
        header.tabs.chosen.connect(self.commands.choose_tab)
        header.back.clicked.connect(self.navigator.back)
        header.new.clicked.connect(self.commands.new_match)
        header.history.clicked.connect(self.commands.history)
        header.player.clicked.connect(self.commands.shelf)
        header.undo.clicked.connect(self.commands.undo)
        header.hint.clicked.connect(self.commands.hint)
        self.theme.changed.connect(self.host.restyle)
        self.navigator.moved.connect(self._name_window)
        self.host.painted.connect(self._after_first_paint, Qt.ConnectionType.QueuedConnection)
        waiting_for_friend = first_page is To.PLAY and self.session.friend_matches.awaited
        self.navigator.open(To.FRIENDS if waiting_for_friend else first_page)

    def _after_first_paint(self) -> None:
        """What the first paint need not wait for."""
        from tictacdice.ui.shell.friend_desk import FriendDesk
        from tictacdice.ui.shell.menus import Menus
        from tictacdice.ui.shell.new_day import NewDayWatcher
        from tictacdice.ui.shell.read_aloud import ReadAloud
        from tictacdice.ui.widgets.touch import TouchInput

        FriendDesk(self.session, self.navigator)
        self.session.learn.changed.connect(self.host.flag_learn)
        self.host.flag_learn()
        self.windowHandle().installEventFilter(NewDayWatcher(self.session.learn, self.navigator))
        menus = Menus(self, self._menu_titles, self.navigator, self.commands)
        self.host.header.menu.clicked.connect(menus.pop_up)
        self.windowHandle().installEventFilter(_InputWatcher(self.navigator))
        if self.navigator.playing:
            self.navigator.pages.play.introduce()
        ReadAloud(self.session, self.navigator, self.voice)
        if not self._started:
            self._started = True
            TouchInput(self)
            pixmap_cache.room = ROOM_FOR_A_MATCH
            self.session.friends.start()
            self.session.database.check_integrity()
            if self.session.database_had_gone:
                sentence = tr("Your players and matches have gone from this computer, but there are copies of them.")
                self.session.notices.post(Topic.COPIES, sentence, NoticeButton(tr("Restore…"), self._show_copies))
            self.first_painted.emit()

    def _show_copies(self) -> None:
        self.session.notices.withdraw(Topic.COPIES)
        self.navigator.go(To.RESTORE)

    def _follow_language(self) -> None:
        if use_language(self.session.settings.values.language):
            self.rebuild(self.navigator.way_back)

    def _follow_player(self) -> None:
        if self._model_shown is not self.session.model:
            # The pages about all players stay open while those come and go.
            in_view = self.navigator.way_back
            self.rebuild(
                self.navigator.pages.after_switch or (in_view if in_view in (To.PLAYERS, To.CLASS) else To.PLAY)
            )

    def rebuild(self, first_page: Destination) -> None:
        """Makes the menus and every page anew."""
        self.takeCentralWidget()
        # At once, or two presenters would follow the session, each in its own way.
        for former in (*self._menu_titles, self.host):
            former.deleteLater()
            QApplication.sendPostedEvents(former, QEvent.Type.DeferredDelete)
        self._build_pages(first_page)
        self.host.show()
        self.host.setFocus()
        # The old pages refer to themselves, and would keep their pictures until a rare full collection.
        gc.collect()

    def _name_window(self) -> None:
        self.setWindowTitle(f"{titles_of(self.host.game_in_view).full} – {APP_NAME}")
