"""The menus and their shortcuts."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction, QActionGroup, QInputDevice, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from tictacdice.engine.registry import families
from tictacdice.model.launch_request import Speed, ThemeName
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import speech
from tictacdice.ui.destinations import Destination, SwitchGame, To
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.shell.commands import Commands
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.shell.routes import TABS
from tictacdice.ui.style.language import LANGUAGES, language_in_use
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet

Key = QKeySequence.StandardKey
T = TypeVar("T")


class Menus(QObject):
    def __init__(self, window: QMainWindow, menus: list[QMenu], navigator: Navigator, commands: Commands) -> None:
        super().__init__(navigator)
        self._window, self._menus, self._navigator = window, menus, navigator
        self._session, self._commands = navigator.pages.session, commands
        self._switches: dict[QAction, tuple[Callable[[], bool], Callable[[bool], None]]] = {}
        settings, preferences = self._session.settings, self._session.preferences
        self._links: dict[QObject, Destination] = {}
        self._compact: QMenu | None = None
        game, view, about = menus

        self._add(game, tr("&New match…"), commands.new_match, Key.New)
        tabs: list[tuple[str, Destination]] = [(titles_of(family).full, SwitchGame(family)) for family in families()]
        tabs += [(tab.menu_title(), to) for to, tab in TABS.items()]
        self._tabs = [self._add_link(game, *tab, f"Ctrl+{number}") for number, tab in enumerate(tabs, 1)]
        game.addSeparator()
        self._undo = self._add(game, tr("&Undo"), commands.undo, Key.Undo)
        self._redo = self._add(game, tr("Re&do"), commands.redo, Key.Redo)
        game.addSeparator()
        self._add(game, tr("Histor&y"), commands.history, "Ctrl+L")
        self._first_rare = self._add(game, tr("&Open…"), commands.open_file, Key.Open)
        self._advanced = [self._first_rare, self._add(game, tr("&Export…"), commands.export, Key.Save)]
        """These are folded away by Keep it simple."""
        self._add_link(game, tr("&Print…"), To.PRINT, "Ctrl+P")
        self._add(game, tr("&Reset the counts…"), commands.reset_counts)
        game.addSeparator()
        self._add_link(game, tr("&Who is playing?"), To.PLAYERS, "Ctrl+U")
        self._add_link(game, tr("&Back up…"), To.BACK_UP)
        self._add_link(game, tr("Re&store…"), To.RESTORE)
        game.addSeparator()
        self._add(game, tr("&Quit"), window.close, Key.Quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        themes: dict[ThemeName, str] = {
            "system": tr("As the &system"),
            "light": tr("&Light"),
            "dark": tr("&Dark"),
            "contrast": tr("&High contrast"),
        }
        self._add_choice(
            view, tr("&Theme"), themes, lambda: settings.values.theme, lambda to: settings.update(theme=to)
        )
        text_size = QMenu(tr("Te&xt size"), view)
        view.addMenu(text_size)
        self._add(text_size, tr("&Larger", "text"), commands.enlarge_text, Key.ZoomIn, "Ctrl+=")
        self._add(text_size, tr("&Smaller", "text"), commands.reduce_text, Key.ZoomOut)
        speeds: dict[Speed, str] = {
            "slow": tr("&Slow"),
            "normal": tr("&Normal"),
            "fast": tr("&Fast"),
            "instant": tr("&Instant"),
        }
        self._add_choice(view, tr("&Speed"), speeds, lambda: settings.speed, lambda to: settings.update(speed=to))
        # Whoever has picked a language that they cannot read must find the way back.
        title = tr("&Language") + ("" if language_in_use() == "en" else " / Language")
        languages = {"": tr("As the &system"), **LANGUAGES}
        self._add_choice(
            view, title, languages, lambda: settings.values.language, lambda to: settings.update(language=to)
        )
        self._add_switch(
            view,
            tr("Reduced &motion"),
            lambda: settings.values.reduced_motion,
            lambda on: settings.update(reduced_motion=on),
        )
        self._add_switch(view, tr("M&ute") + "\tM", lambda: settings.values.muted, lambda on: settings.update(muted=on))
        view.addSeparator()
        self._add_switch(
            view,
            tr("&Keep it simple", "a setting: hide percentages and other figures"),
            lambda: not preferences.shows_figures,
            lambda on: preferences.update(simple=on),
        )
        threats = self._add_switch(
            view,
            tr("Show what &wins next"),
            lambda: preferences.values.threats,
            lambda on: preferences.update(threats=on),
        )
        self._add_switch(
            view, tr("&Opponents talk"), lambda: preferences.values.remarks, lambda on: preferences.update(remarks=on)
        )
        chances = self._add_switch(
            view,
            tr("Chances &bar"),
            lambda: preferences.values.chances_bar,
            lambda on: preferences.update(chances_bar=on),
        )
        self._advanced += [threats, chances]
        self._add_switch(view, tr("&Coach"), lambda: preferences.values.coach, lambda on: preferences.update(coach=on))
        view.addSeparator()
        self._add_switch(
            view, tr("&Read aloud"), lambda: speech().is_on, lambda _: speech().switch_pressed.emit()
        ).setShortcut("Ctrl+R")
        self._add(view, tr("&Full screen"), commands.toggle_full_screen, Key.FullScreen, "F11")

        self._add(about, tr("&How to play"), commands.help, "F1", Key.HelpContents)
        self._add(about, tr("Show me how", "a button: teach me the game"), commands.show_how)
        self._add_link(about, tr("Are the dice &fair?"), To.FAIR_DICE)
        self._add_link(about, tr("&About tictacdice"), To.ABOUT).setMenuRole(QAction.MenuRole.AboutRole)
        for menu in menus:
            menu.aboutToShow.connect(self._prepare)
            menu.aboutToHide.connect(self._enable_all)

    def pop_up(self) -> None:
        """The menu bar as one menu, for the compact layouts."""
        if self._compact is None:
            self._compact = QMenu(self._navigator.host)
            game, *others = self._menus
            # Folded away, the rare ones leave View and Help within a small screen.
            actions, more = (
                game.actions()[:-2],
                QMenu(tr("&More", "a submenu: files, players and backups"), self._compact),
            )
            self._compact.addActions(actions[: actions.index(self._first_rare)])
            more.addActions(actions[actions.index(self._first_rare) :])
            for menu in (*others, more):
                self._compact.addMenu(menu)
            self._compact.aboutToHide.connect(self._enable_all)
        self._prepare()
        below = self._navigator.host.header.menu
        self._compact.popup(below.mapToGlobal(below.rect().bottomRight()) - QPoint(self._compact.sizeHint().width(), 0))

    def _add(self, menu: QMenu, title: str, slot: Callable[[], object], *keys: Key | str) -> QAction:
        # PySide never frees its wrapper of an action or a menu that Qt has made.
        action = QAction(title, menu)
        menu.addAction(action)
        sequences = [
            s for key in keys for s in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        ]
        # The same shortcut twice would be ambiguous, and do nothing.
        action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
        action.setAutoRepeat(False)
        action.triggered.connect(slot)
        # Shortcuts must work while the menu bar is hidden.
        self._window.addAction(action)
        return action

    def _add_link(self, menu: QMenu, title: str, destination: Destination, *keys: str) -> QAction:
        action = self._add(menu, title, self._follow_link, *keys)
        self._links[action] = destination
        return action

    def _add_switch(self, menu: QMenu, title: str, is_on: Callable[[], bool], turn: Callable[[bool], None]) -> QAction:
        action = self._add(menu, title, self._toggle_switch)
        action.setCheckable(True)
        self._switches[action] = is_on, turn
        return action

    def _add_choice(
        self, parent: QMenu, heading: str, titles: dict[T, str], current: Callable[[], T], choose: Callable[[T], None]
    ) -> None:
        menu = QMenu(heading, parent)
        parent.addMenu(menu)
        group = QActionGroup(menu)

        def add(value: T, title: str) -> None:
            group.addAction(self._add_switch(menu, title, lambda: current() == value, lambda _: choose(value)))

        for value, title in titles.items():
            add(value, title)

    def _toggle_switch(self) -> None:
        is_on, turn = next(switch for action, switch in self._switches.items() if action is self.sender())
        turn(not is_on())

    def _follow_link(self) -> None:
        self._navigator.go(self._links[self.sender()])

    def _prepare(self) -> None:
        model, playing = self._session.model, self._commands.at_live_match
        self._undo.setEnabled(playing and model.can_undo)
        self._redo.setEnabled(playing and model.can_redo)
        for action in self._advanced:
            action.setVisible(self._session.preferences.shows_figures)
        for action in self._tabs:
            action.setVisible(look.compact)
        for action, (is_on, _) in self._switches.items():
            action.setChecked(is_on())
        touch = any(device.type() == QInputDevice.DeviceType.TouchScreen for device in QInputDevice.devices())
        sheet = style_sheet(roomy=touch or look.compact)
        for menu in filter(None, (*self._menus, self._compact)):
            if menu.styleSheet() != sheet:
                menu.setStyleSheet(sheet)

    def _enable_all(self) -> None:
        """Outside the menu, a shortcut that cannot count should say why, and that of a hidden item still works."""
        for action in (self._undo, self._redo, *self._advanced, *self._tabs):
            action.setVisible(True)
            action.setEnabled(True)
