"""The version, where the player's files are, and the licences of what the app is built on."""

import platform
from html import escape

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtWidgets import QWidget

from tictacdice import APP_NAME, __version__
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.paths import Paths
from tictacdice.resources import resource
from tictacdice.ui.pages.reading.page import ReadingPage
from tictacdice.ui.widgets.text import unmirrored


class AboutPage(ReadingPage):
    def __init__(self, paths: Paths, parent: QWidget) -> None:
        super().__init__(parent, tr("About"), [("about", tr("About")), ("licences", tr("Licences"))])
        self._paths = paths
        self._licences = sorted(resource("licences").glob("*.txt"), key=lambda file: file.stem.lower())
        self._open: int | None = None
        self.browser.anchorClicked.connect(self._follow)

    def html(self) -> str:
        if self.topics.value == "licences":
            return self._licence_html()
        places = {
            tr("Matches and friends"): self._paths.database,
            tr("Settings"): self._paths.settings,
            tr("Log"): self._paths.log,
        }
        built_on = tr(
            "It is built on Python {python}, NumPy, Qt {qt} and PySide6. The last two are under the GNU LGPL 3."
            " The typeface is Inter, under the SIL Open Font License."
        )
        parts = [
            f'<p class="title">{APP_NAME} {__version__}</p>',
            f"<p>{tr('Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.')}</p>",
            f"<p>{built_on.format(python=platform.python_version(), qt=qVersion())}</p>",
            f"<p>{tr('The translations were made by a language model, and no native speaker has checked them.')}</p>",
            f"<p>{tr('The network is used only to play a friend elsewhere, through a relay that you agree to.')}</p>",
            f"<h2>{tr('Your files')}</h2>",
            *(
                f'<p><b>{label}</b><br><span class="dim">{unmirrored(escape(str(path)))}</span></p>'
                for label, path in places.items()
            ),
        ]
        return "".join(parts)

    def _follow(self, link: QUrl) -> None:
        self._open = int(link.path()) if link.path().isdigit() else None
        self.reload()

    def _licence_html(self) -> str:
        if self._open is None:
            links = (f'<p><a href="{index}">{escape(file.stem)}</a></p>' for index, file in enumerate(self._licences))
            return f'<p class="title">{tr("Licences")}</p>' + "".join(links)
        file = self._licences[self._open]
        text = escape(file.read_text(encoding="utf-8", errors="replace"))
        back = f'<p><a href="all">{tr("All licences")}</a></p>'
        return f'{back}<h2>{escape(file.stem)}</h2><pre class="licence">{text}</pre>'
