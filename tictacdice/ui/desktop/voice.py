"""The system's voice, on a thread of its own: starting one can take seconds."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QLocale, QLoggingCategory, QMetaObject, QObject, Qt, QThread, Signal

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

ENGINE = ""
"""Empty for the system's own."""
_PATIENCE_MS = 5000
# At full volume, a voice and the sounds together could clip.
_VOLUME = 0.7
# Qt would give eSpeak NG's Caribbean English and European Portuguese, and files its Chinese under no language.
_ESPEAK_VOICES = {
    "en_US": "English (America)",
    "pt_BR": "Portuguese (Brazil)",
    "zh_CN": "Chinese (Mandarin, latin as Pinyin)",
}
# eSpeak NG knows only kana, and says "Chinese letter" for each kanji.
_ESPEAK_UNFIT = "Japanese"


class _VoiceFinder(QObject):
    found = Signal(bool)

    def __init__(self, engine: "QTextToSpeech") -> None:
        super().__init__(engine)
        self._engine = engine

    def find(self, wanted: QLocale) -> None:
        """The player's own region comes first, then the language's usual one, then any."""
        engine, usual = self._engine, QLocale(wanted.language(), wanted.script(), QLocale.Country.AnyTerritory)
        offered = engine.availableLocales()
        fitting = [each for each in offered if each.language() == wanted.language()]
        locale = min(fitting, key=lambda each: (each != wanted, each != usual, each.name()), default=QLocale.c())
        voices = []
        if locale in offered:
            engine.setVolume(_VOLUME)
            engine.setLocale(locale)
            usable = [each for each in engine.availableVoices() if each.name().partition("+")[0] != _ESPEAK_UNFIT]
            name = _ESPEAK_VOICES.get((locale if fitting else usual).name())
            voices = [each for each in usable if each.name() == name] or (usable if fitting else [])
        if voices and engine.voice() not in voices:
            engine.setVoice(voices[0])
        self.found.emit(bool(voices))


class Voice(QObject):
    """The engine's slots are only ever called through Qt's queue. A call from Python would hold the interpreter."""

    lost = Signal()
    """There is no voice for the language, or it has stopped working."""
    _find_wanted = Signal(QLocale)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.missing = False
        self._thread = QThread(self)
        self._engine: QTextToSpeech | None = None
        self._locale: QLocale | None = None
        self._searches = 0
        """Those that are under way."""
        self._waiting: list[str] = []
        self._has_spoken = False

    def start(self, *, retry: bool = False) -> None:
        """Finds a voice for the window's language. `retry` looks again for one that was missing."""
        if self._locale == QLocale() and not (retry and self.missing):
            return
        if self.missing:
            self.close()
        self._locale, self.missing = QLocale(), False
        if not self._engine:
            try:
                self._engine = self._make_engine()
            except ImportError:
                self._lose()
                return
            self._call("setEngine", ENGINE)
        self._searches += 1
        self._find_wanted.emit(self._locale)

    def add(self, sentence: str) -> None:
        """After whatever is being said."""
        if self._searches:
            self._waiting.append(sentence)
        elif self._engine and not self.missing:
            self._has_spoken = True
            self._call("enqueue", sentence)

    def hush(self) -> None:
        self._waiting.clear()
        # On Linux this stops the speech of other programs too, so it is not done for nothing.
        if self._has_spoken:
            self._has_spoken = False
            self._call("stop")

    def close(self) -> None:
        self.hush()
        if self._engine:
            self._engine.deleteLater()
            if not self._thread.wait(_PATIENCE_MS):
                self._thread.terminate()
                self._thread.wait()
            self._engine = None

    def _make_engine(self) -> "QTextToSpeech":
        # As it loads, Qt Multimedia lists the sound servers that it has not found.
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")
        from PySide6.QtTextToSpeech import QTextToSpeech

        engine = QTextToSpeech("none")
        finder = _VoiceFinder(engine)
        engine.moveToThread(self._thread)
        self._find_wanted.connect(finder.find)
        finder.found.connect(self._take_result)
        engine.errorOccurred.connect(self._take_error)
        engine.destroyed.connect(self._thread.quit, Qt.ConnectionType.DirectConnection)
        self._thread.start()
        return engine

    def _call(self, slot: str, *text: str) -> None:
        if self._engine:
            arguments = (Q_ARG(str, each) for each in text)
            QMetaObject.invokeMethod(self._engine, slot, Qt.ConnectionType.QueuedConnection, *arguments)

    def _take_result(self, found: bool) -> None:
        self._searches -= 1
        if not (found or self._searches):
            self._lose()
        waiting, self._waiting = self._waiting, []
        for sentence in waiting:
            self.add(sentence)

    def _take_error(self) -> None:
        if not self._searches:
            self._lose()

    def _lose(self) -> None:
        self.missing, self._has_spoken = True, False
        self.lost.emit()
