"""The feats, in words."""

from tictacdice.engine.feats import Feat
from tictacdice.model.messages.translation import tr


def feat_words(feat: Feat) -> tuple[str, str]:
    """Its name, and what it takes."""
    return {
        Feat.ONE_ROLL: (tr("One roll"), tr("A round won with your first move")),
        Feat.DOUBLE_LINE: (tr("Two at once", "the name of a feat"), tr("Two lines with one move")),
        Feat.SHUTOUT: (tr("Every round", "the name of a feat"), tr("A match won without losing a round")),
        Feat.COMEBACK: (tr("Comeback"), tr("A win from two rounds down")),
        Feat.GIANT_KILLER: (tr("Giant killer"), tr("A win against Perfect")),
        Feat.FLAWLESS: (
            tr("Best moves only", "the name of a feat"),
            tr("Five choices or more, and the best each time"),
        ),
    }[feat]
