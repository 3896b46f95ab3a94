"""The version, where the player's files are, and the licences of what the app is built on."""

import platform
from html import escape

from PySide6.QtCore import qVersion

from tictacdice import APP_NAME, __version__
from tictacdice.model.translation import tr
from tictacdice.resources import resource
from tictacdice.ui.navigator import Navigator
from tictacdice.ui.pages.reading import ReadingPage


class AboutPage(ReadingPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.frame, tr("About"), [("about", tr("About")), ("licences", tr("Licences"))])
        self._paths = navigator.session.paths

    def html(self) -> str:
        if self.topics and self.topics.value == "licences":
            return "".join(
                f"<h2>{escape(file.stem)}</h2><pre>{escape(file.read_text(encoding='utf-8', errors='replace'))}</pre>"
                for file in sorted(resource("licences").glob("*.txt"))
            )
        places = {
            tr("Matches"): self._paths.database,
            tr("Settings"): self._paths.settings,
            tr("Log"): self._paths.log,
        }
        built_on = tr(
            "It is built on Python {python}, NumPy, and Qt {qt} with PySide6, which are under the GNU LGPL, version 3."
            " The typeface is Inter, under the SIL Open Font License."
        )
        parts = [
            f'<p class="title">{APP_NAME} {__version__}</p>',
            f"<p>{tr('Tic-Tac-Toe Dice and Tic Tactician: two dice games, solved exactly.')}</p>",
            f"<p>{built_on.format(python=platform.python_version(), qt=qVersion())}</p>",
            f"<h2>{tr('Your files')}</h2><p>{tr('Nothing else is written, and nothing uses the network.')}</p>",
            *(
                f'<p><b>{label}</b><br><span class="dim">{escape(str(path))}</span></p>'
                for label, path in places.items()
            ),
        ]
        return "".join(parts)
