"""Finds text that does not fit."""

from tictacdice.ui.widgets import text
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache


def watch_for_cut_text(monkeypatch):
    """Returns a function that paints the window, or one widget, and lists what had to be cut."""
    cut = set()

    def watch(whole, *box, fit=text.fit_text):
        pixels, shown = fit(whole, *box)
        may_be_shortened = box[-1]
        if shown != whole and not may_be_shortened:
            cut.add(whole)
        return pixels, shown

    def paint(game, widget=None):
        game.settle()
        cut.clear()
        pixmap_cache.forget()
        (widget or game.window).grab()
        area = getattr(game.page, "area", None)
        if area and not widget:
            area.widget().grab()
            if area.widget().width() > area.viewport().width():
                cut.add("The page is wider than the window.")
        return set(cut)

    watch.cache_clear = text.fit_text.cache_clear
    monkeypatch.setattr(text, "fit_text", watch)
    return paint
