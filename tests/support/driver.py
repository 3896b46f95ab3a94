"""Plays the window through real clicks and keys."""

from random import Random

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from tictacdice.engine.bits import cells_of, mask_of
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import MatchOver
from tictacdice.model.session import Session
from tictacdice.ui.desktop.sound import Sound
from tictacdice.ui.shell.window import Window
from tictacdice.ui.style.language import LANGUAGES, use_language

NO_MODIFIER = Qt.KeyboardModifier.NoModifier


def note_sound(sounds, sound):
    """Stands in for `Sounds.play`."""
    if sound is not Sound.SILENCE:
        sounds.played.append(sound.name.lower())


class Driver:
    def __init__(self, qtbot, paths, size=(1080, 720), speed="instant", may_ask_who=False, **flags):
        self.qtbot = qtbot
        self.session = Session(paths, use_language)
        self.session.follow_flags(LaunchRequest(speed=speed, **flags))
        self.window = Window(self.session, may_ask_who=may_ask_who)
        self.sounds = self.window.sounds.played = []
        self._real_dice = Random(0)
        if size:
            self.window.resize(*size)
        with qtbot.waitSignal(self.window.first_painted):
            self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def quit(self):
        self.window._may_close = True
        self.window.close()
        self.window.shut_down()
        use_language("")
        self.window.deleteLater()
        self.session.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def model(self):
        return self.session.model

    @property
    def header(self):
        return self.window.host.header

    @property
    def page(self):
        return self.window.host.page

    @property
    def state(self):
        return self.model.state

    @property
    def match(self):
        return self.model.state.match

    @property
    def helped(self):
        return self.model.entry.match.record.assisted

    @property
    def status(self):
        return self.page.status.text()

    @property
    def notice(self):
        return self.session.notices.newest

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())

    def raw_key(self, key, text="", code=0, modifiers=NO_MODIFIER, repeat=False):
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, code, 0, 0, text, repeat)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def spot(self, widget):
        assert widget.isVisible()
        return widget.mapTo(self.window, QPoint(widget.width() // 2, widget.height() // 2))

    def click(self, *widgets):
        for widget in widgets:
            self._scroll_to(widget)
            QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, NO_MODIFIER, self.spot(widget))

    def _scroll_to(self, widget):
        if area := getattr(self.page, "area", None):
            self.settle()
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget, 0, 0)

    def tap(self, *widgets):
        handle = self.window.windowHandle()
        touch = QTest.touchEvent(handle, QTest.createTouchDevice(), False)
        for widget in widgets:
            touch.press(0, self.spot(widget), handle).commit()
            touch.release(0, self.spot(widget), handle).commit()

    def double_click(self, widget):
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, NO_MODIFIER, self.spot(widget))

    def cell(self, name, owner=None):
        owner = self.match.position.mover if owner is None else owner
        grid = next(grid for grid in self.page.grids if grid.owner in (None, owner))
        return next(cell for cell in grid.cells if cell.name == str(name))

    def pick_people(self, *names):
        """Under New match, in place of those who are picked. A name that no tile has is typed in for a guest."""
        people = self.page.people
        tiles = {tile.label: tile for tile in people.faces.tiles}
        guest = tiles.pop(tr("Guest"))
        while guest.isChecked():
            self.click(people.guest_rows[0].remove)
        self.click(*[tile for tile in tiles.values() if tile.isChecked()])
        for name in names:
            self.click(tiles.get(name, guest))
            if name not in tiles:
                self.window.focusWidget().insert(name)

    def answer(self, label):
        box = QApplication.activeModalWidget()
        assert isinstance(box, QMessageBox)
        QTest.mouseClick(next(b for b in box.buttons() if b.text() == label), Qt.MouseButton.LeftButton)
        if self.window.isVisible() and not QApplication.activeModalWidget():
            self.activate()

    def drop(self, path, data=None):
        if data is not None:
            path.write_bytes(data)
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path)])
        details = (Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, NO_MODIFIER)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(9, 99), *details))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(9, 99), *details))

    def name_file(self, path):
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit).setText(str(path))
        dialog.accept()
        self.settle()
        if self.window.isVisible() and not QApplication.activeModalWidget():
            self.activate()

    def menu(self, title):
        next(action for action in self.window.actions() if action.text().replace("&", "").startswith(title)).trigger()

    def choose_language(self, code):
        host = self.window.host
        self.menu(LANGUAGES[code])
        self.wait(lambda: self.window.host is not host and self.window.actions())
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def settle(self):
        """Each nested layout takes a pass of the event loop."""
        for _ in range(10):
            QApplication.processEvents()

    def tick(self):
        """Lets the delay that is running elapse."""
        timer = self.model.pacer._timer
        assert timer.isActive()
        timer.timeout.emit()

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def step(self, by="keys", move=None):
        """Rolls, moves or goes on, as the moment asks."""
        self.wait(lambda: not self.state.watching)
        if isinstance(self.state.phase, MatchOver):
            return
        if self.state.faces is not None:
            face = self._real_dice.randint(1, 6)
            self.keys(str(face)) if by == "keys" else self.click(self.page.face_pad.keys[face])
            return
        if not self.state.choosing:
            self.keys("Space") if by == "keys" else self.click(self.page.roll_button)
            return
        for cell in cells_of(move or self.state.moves[0]):
            name = self.match.rules.cell_names[cell]
            if by == "mouse":
                self.click(self.cell(name))
            else:
                self.keys(*(["1234567890-="[cell]] if name.isdigit() else name))
        if self.window.navigator.pages.play.confirms:
            self.keys("Return") if by == "keys" else self.click(self.page.confirm_button)

    def play_until(self, condition, by="keys"):
        for _ in range(600):
            if condition():
                return
            self.step(by)
        raise AssertionError("the match is stuck")

    def finish(self, by="keys"):
        self.play_until(lambda: isinstance(self.state.phase, MatchOver), by)

    def show_result(self):
        self.finish()
        self.tick()
        self.wait(lambda: self.session.live_grades.done or self.session.live_grades.failed)
        return self.page

    def moves_listed(self):
        self.wait(lambda: self.page.moves.view)
        turns = self.page.moves.view.model()
        return [turns.index(row).data() for row in range(turns.rowCount())]

    def marks_on_screen(self):
        cells = [cell for grid in self.page.grids for cell in grid.cells]
        return tuple(mask_of(cell.index for cell in cells if cell.face.holder == side) for side in (0, 1))
